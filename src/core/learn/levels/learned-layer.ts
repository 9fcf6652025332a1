/** Adds one layer to a learned tileset: its tiles, sockets, subset and examples. */
import { DEFAULT_MAP, DEFAULT_PATTERNS } from '../../document/defaults';
import { layerOf } from '../../document/layers';
import { toKept } from '../../document/maps/layout';
import type { Count, Layer, PatternSettings, Socket, Tile, Tileset } from '../../document/model';
import { blocksAnyCell, variantName } from '../../document/tiles/variants';
import { checkLimits } from '../../edits/update';
import { tilingOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { uniqueNamer } from '../../words';
import { socketLabeller } from './learned-sockets';
import type { LayerLesson } from './lessons';
import { markPairs, spreadMarks } from './marking';
import { isNamed, linksByName } from './objects';
import { allPairs } from './pairs';
import type { Neighbours } from './pairs';
import { NOTHING } from './study';

/** Which tiles may touch: as marked, as seen, as their likes were seen, any, or as in the patterns. */
export type LayerModel = 'marks' | 'seen' | 'widened' | 'free' | Partial<PatternSettings>;

export interface LearnedLayer {
  /** The new layer is the top one of its first map. */
  readonly tileset: Tileset;
  /** By motif: the name of its variant. */
  readonly names: readonly string[];
}

/** Of a tile that the levels lack, against one that they have once. */
const UNSEEN_WEIGHT = 0.05;

export function withLearnedLayer(
  tileset: Tileset,
  levels: Tileset,
  lesson: LayerLesson,
  model: LayerModel,
): LearnedLayer {
  const { layer, cellType, motifs, counts, grids } = lesson;
  const tileId = uniqueNamer(tileset.tiles.map(({ id }) => id));
  const ids = motifs.map(({ tile }) => tileId(tile.id));
  const names = ids.map((id) => variantName(id, 0));

  const labeller = socketLabeller(tileset, levels, lesson);
  const given = model === 'marks' ? spreadMarks(lesson, lesson.seen) : [];
  const marking = markPairs(cellType, pairsOf(lesson, model), given, lesson.borders, labeller);

  const tiles = motifs.flatMap(({ tile }, motif): Tile | never[] => {
    if (motif === NOTHING && counts[NOTHING] === 0) return [];
    const tags = [
      ...new Set([lesson.terrains[motif], lesson.grounds[motif], ...(tile.tags ?? [])]),
    ];
    const [weight, on] = [counts[motif] || UNSEEN_WEIGHT, lesson.footings[motif]];
    return {
      ...tile,
      id: ids[motif],
      weight,
      tags,
      edges: marking.edges[motif],
      ...(on && { on }),
    };
  });
  const isUsed = new Set([
    ...tiles.flatMap(({ edges }) => cellType.allSegments(edges)),
    ...Object.values(marking.border),
  ]);
  const had = new Set(tileset.sockets.map(({ id }) => id));
  // Where some tiles are solid, the others are there to be walked on.
  const walkable = tileset.maps[0].layers.length === 0 && levels.tiles.some(blocksAnyCell);
  const sockets = [
    ...levels.sockets.filter(({ id }) => !had.has(id)),
    ...marking.sockets.map((it): Socket => ({ ...it, walkable })),
  ]
    .filter(({ id }) => isUsed.has(id))
    .map((it) => (it.matches ? { ...it, matches: it.matches.filter((id) => isUsed.has(id)) } : it));

  const exampleId = uniqueNamer(tileset.examples?.map(({ id }) => id));
  const examples = (motifs.length > 1 ? grids : []).map((grid, level) => ({
    id: exampleId(`${levels.maps[level].id}: ${layer.id}`),
    width: grid.width,
    height: grid.height,
    ...tilingOf(grid),
    ...toKept({ ...grid, variants: names }),
  }));
  const like = {
    examples: examples.map(({ id }) => id),
    ...(lesson.over.length > 0 && { over: lesson.over.map((it) => it.layer.id) }),
    ...(lesson.follows && { follows: true }),
  };
  const learned: Layer = {
    ...layerOf(DEFAULT_MAP),
    id: layer.id,
    locked: layer.locked,
    game: linksByName(levels.maps[0])({ ...layer.game, objects: undefined }),
    subset: layer.id,
    border: marking.border,
    counts: demandsOf(lesson, ids),
    ...(examples.length > 0 && { like }),
    ...(typeof model === 'object' && {
      patterns: { ...DEFAULT_PATTERNS, ...model, examples: like.examples },
    }),
  };
  const [map] = tileset.maps;
  const grown = {
    ...tileset,
    sockets: [...tileset.sockets, ...sockets],
    tiles: [...tileset.tiles, ...tiles],
    subsets: [...(tileset.subsets ?? []), { id: layer.id, tiles: tiles.map(({ id }) => id) }],
    examples: [...(tileset.examples ?? []), ...examples],
    maps: [{ ...map, layers: [...map.layers, learned] }],
  };
  return { tileset: checkLimits(grown), names };
}

function pairsOf(lesson: LayerLesson, model: LayerModel): Neighbours {
  if (model === 'free') return allPairs(lesson);
  return model === 'widened' ? lesson.widened : lesson.seen;
}

/** A game looks for its named objects, so each level has those that all of these have. */
function demandsOf({ motifs, grids }: LayerLesson, ids: readonly string[]): Count[] {
  const demands = motifs.flatMap(({ tile }, motif): Count | never[] => {
    if (!tile.object || !isNamed(tile.object)) return [];
    const numbers = grids.map(({ cells }) => cells.filter((it) => it === motif).length);
    const [min, max] = [
      Math.min(1, ...numbers) || undefined,
      Math.max(...numbers) === 1 ? 1 : undefined,
    ];
    return min || max ? { tile: ids[motif], min, max } : [];
  });
  return demands.slice(0, LIMITS.counts);
}
