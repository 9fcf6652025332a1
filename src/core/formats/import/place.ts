/** Puts levels into a tileset: as kept maps, as presets, or as examples. */
import { appearanceOf } from '../../art/maps/layer-looks';
import { areaOf } from '../../document/areas';
import { DEFAULT_MAP } from '../../document/defaults';
import { levelCellOf, LevelSpace } from '../../document/game/level-space';
import { allLayers, layerOf } from '../../document/layers';
import { exampleOfLayout } from '../../document/maps/examples';
import { EMPTY, layoutOn, toKept } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import type { Layer, MapSpec, Preset, Tileset } from '../../document/model';
import { switchesOf } from '../../document/tiles/tile-filters';
import { tileIdOf, Variants } from '../../document/tiles/variants';
import { addExample } from '../../edits/examples';
import { withEmptyTile } from '../../edits/layers/layers';
import { addMap } from '../../edits/maps/maps';
import { appendTiles } from '../../edits/tiles/tiles';
import { freeId } from '../../edits/update';
import { InputError } from '../../errors';
import { kindOf, tilingOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { indexAt, pointAt, sameSize } from '../../points';
import { counted } from '../../words';
import { VariantFinder } from './finder';
import type { ImportResult } from './importer';
import { describePiece } from './levels';
import type { Levels, Piece, ResolvedLayer, ResolvedLevel } from './levels';
import type { WangSet } from './model';
import { objectPictures, ownTiles } from './own-tiles';
import { capped, leftOut, quoted } from './wording';

export const MAP_USES = ['kept', 'presets', 'example'] as const;
export type MapUse = (typeof MAP_USES)[number];

export interface PlacedLevels extends ImportResult {
  /** Of the new maps or examples, which are the last in their list. */
  readonly ids: readonly string[];
  /** How many cells of all layers hold a tile, and how many of those found a variant. */
  readonly filled: number;
  readonly found: number;
}

/** A level's layer, in a tileset's variants. */
interface MatchedLayer extends ResolvedLayer {
  readonly layout: Layout;
}

/** Into a new tileset of their own tiles. */
export function placeWithOwnTiles(
  levels: Levels,
  use: MapUse,
  wangSet?: WangSet,
  takesAll: boolean = use !== 'example',
): PlacedLevels {
  const own = ownTiles(levels, wangSet, takesAll);
  const tileset = use === 'example' ? own.tileset : { ...own.tileset, maps: [] };
  const placed = place(levels, use, tileset, own.find.bind(own));
  return { ...placed, warnings: capped([...placed.warnings, ...own.warnings]) };
}

/** The levels must have been resolved with the tileset's sources. */
export function placeLevels(levels: Levels, use: MapUse, tileset: Tileset): PlacedLevels {
  const [first] = levels.list;
  const [theirs, ours] = [kindOf(first), kindOf(tileset)];
  if (theirs !== ours) {
    throw new InputError(
      `its cells are ${theirs.adjective}, and those of the tileset ${quoted(tileset.name)} are ${ours.adjective}`,
    );
  }
  const finder = new VariantFinder(tileset, new LevelSpace(first, first.cell).box);
  const keyOf = ({ object }: Tileset['tiles'][number]): string => JSON.stringify(object?.tile);
  const held = new Set(tileset.tiles.map(keyOf));
  const pictures =
    use === 'example' ? [] : objectPictures(levels, tileset).filter((it) => !held.has(keyOf(it)));
  const placed = place(levels, use, appendTiles(tileset, pictures), finder.find.bind(finder));
  return { ...placed, warnings: capped(placed.warnings) };
}

function place(
  levels: Levels,
  use: MapUse,
  given: Tileset,
  find: (piece: Piece) => string | undefined,
): PlacedLevels {
  let tileset = levels.sources.length > 0 ? { ...given, sources: levels.sources } : given;
  const pieces = levels.list.flatMap((level) => level.pieces);
  const names = new Map(pieces.map((piece) => [piece, find(piece)]));
  const lacking = pieces.filter((piece) => !names.get(piece));
  if (lacking.length === pieces.length)
    throw new InputError(`none of its tiles is in the tileset ${quoted(tileset.name)}`);

  const before = (use === 'example' ? (tileset.examples ?? []) : tileset.maps).length;
  for (const level of levels.list) {
    const layers = matched(
      level,
      level.pieces.map((piece) => names.get(piece)),
    );
    tileset =
      use === 'example'
        ? withExamples(tileset, level, layers)
        : withMap(tileset, level, layers, use);
  }
  const ids = (use === 'example' ? tileset.examples! : tileset.maps)
    .slice(before)
    .map(({ id }) => id);
  const [filled, lost] = [pieces, lacking].map((list) => sumOf(list.map(({ count }) => count)));
  const warnings = [
    ...leftOut(
      'tile',
      [...new Set(lacking.map(describePiece))],
      ` that the tileset lacks, in ${counted(lost, 'cell')}`,
    ),
    ...levels.list.flatMap((level) => level.warnings),
  ];
  return { tileset, ids, filled, found: filled - lost, warnings };
}

/** Without the layers of which the tileset has no tile at all. */
function matched(level: ResolvedLevel, names: readonly (string | undefined)[]): MatchedLayer[] {
  const variants = [...new Set(names)].filter((name) => name !== undefined);
  const indexOf = new Map<string | undefined, number>(variants.map((name, at) => [name, at]));
  const indices = names.map((name) => indexOf.get(name) ?? EMPTY);
  return level.layers
    .map((layer) => {
      const cells = layer.cells.map((piece) => indices[piece] ?? EMPTY);
      return { ...layer, layout: layoutOn(level, variants, cells) };
    })
    .filter((layer) => hasCells(layer.layout) || !hasCells(layer));
}

function hasCells({ cells }: { cells: Int32Array }): boolean {
  return cells.some((cell) => cell !== EMPTY);
}

/** Those with tiles that are shown, or else all with tiles. */
function drawnLayers(
  tileset: Tileset,
  level: ResolvedLevel,
  layers: readonly MatchedLayer[],
): MatchedLayer[] {
  const filled = layers.filter(({ layout }) => hasCells(layout));
  const shown = filled.filter(({ game }) => appearanceOf(tileset, level, game).isVisible);
  return shown.length > 0 ? shown : filled;
}

function withExamples(
  tileset: Tileset,
  level: ResolvedLevel,
  all: readonly MatchedLayer[],
): Tileset {
  const layers = drawnLayers(tileset, level, all);
  return layers.reduce((set, { id, layout }) => {
    const wanted = layers.length > 1 ? `${level.name} ${id}` : level.name;
    return addExample(set, exampleOfLayout(freeId(wanted, set.examples ?? []), layout));
  }, tileset);
}

/** The lowest drawn layer is the ground, which has the map's shape. The others' blanks hold an empty tile. */
function withMap(
  given: Tileset,
  level: ResolvedLevel,
  layers: readonly MatchedLayer[],
  use: MapUse,
): Tileset {
  const { width, height, markers, cell, settings } = level;
  const ground = drawnLayers(given, level, layers).at(0);
  if (!ground) return given;
  const outside = Uint8Array.from(ground.cells, (_, at) =>
    Number(layers.every(({ cells }) => cells[at] === EMPTY)),
  );
  for (const marker of markers) outside[indexAt(level, marker)] = 0;
  // A cell stays unfilled, and so is a fault, only if nothing that the level shows there was found.
  const isUnfilled = (at: number): boolean =>
    outside[at] === 1 ||
    (layers.some(({ cells }) => cells[at] !== EMPTY) &&
      layers.every(({ layout }) => layout.cells[at] === EMPTY));
  const needsBlank =
    layers.length > 1 ||
    (use === 'kept' && ground.layout.cells.some((it, at) => it === EMPTY && !isUnfilled(at)));
  let tileset = needsBlank ? withEmptyTile(given) : given;
  const variants = new Variants(tileset);
  const blank = variants.list.find(({ isEmpty }) => isEmpty);
  const id = freeId(level.name, tileset.maps);

  const made = layers.map((layer): Layer => {
    const { layout, game, locked } = layer;
    const plain = { ...layerOf(DEFAULT_MAP), id: layer.id, game, locked };
    const [tiles, isGround] = [new Set(toKept(layout).variants.map(tileIdOf)), layer === ground];
    const namesake = allLayers(given).find(
      (it) => it.layerId === layer.id && it.subset && [...tiles].every(switchesOf(given, it)),
    );
    let subset = namesake?.subset;
    if (blank && !subset) {
      const subsets = tileset.subsets ?? [];
      const others = isGround ? tileset.tiles.filter((it) => !it.empty && !it.object) : [];
      const members = [...tiles, ...others.map((it) => it.id), ...(isGround ? [] : [blank.tileId])];
      subset = freeId(layer.id, subsets);
      tileset = { ...tileset, subsets: [...subsets, { id: subset, tiles: [...new Set(members)] }] };
    }
    const ruled = {
      ...plain,
      subset,
      patterns: namesake?.patterns ?? (isGround || !tileset.patterns ? undefined : false),
    };
    if (isGround && use === 'presets') return { ...ruled, presets: presetsOf(layout, () => true) };
    const cells = layout.cells.map((it, at) =>
      it !== EMPTY || (isGround && isUnfilled(at)) ? it : layout.variants.length,
    );
    return {
      ...ruled,
      kept: toKept({ ...layout, variants: [...layout.variants, blank?.name ?? ''], cells }),
      mask: isGround ? areaOf(level, outside) : [],
      // A tile of weight 0 is legal only where a preset names it.
      presets: presetsOf(layout, (name) => variants.named(name)[0].weight === 0),
    };
  });
  // Tiled cannot say what must be joined, so the tileset's other maps do.
  const connect = (markers.length > 0 && tileset.maps.at(0)?.connect) || 'none';
  const own = levelCellOf(tileset, {});
  const game = {
    ...level.game,
    cell: sameSize(cell, own) && cell.side === own.side ? undefined : cell,
  };
  const { seed, wrap } = { ...DEFAULT_MAP, ...settings };
  const map: MapSpec = {
    id,
    width,
    height,
    ...tilingOf(level),
    seed,
    wrap,
    markers,
    connect,
    layers: made,
    game,
  };
  return addMap(tileset, map);
}

function presetsOf(layout: Layout, isWanted: (variant: string) => boolean): Preset[] {
  const wanted = layout.variants.map(isWanted);
  const presets: Preset[] = [];
  layout.cells.forEach((variant, cell) => {
    if (!wanted[variant]) return;
    if (presets.length === LIMITS.importedPresets) {
      throw new InputError(`would make more than ${counted(LIMITS.importedPresets, 'preset')}`);
    }
    presets.push({ ...pointAt(layout, cell), tiles: [layout.variants[variant]] });
  });
  return presets;
}
