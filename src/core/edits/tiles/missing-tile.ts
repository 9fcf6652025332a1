/** Adds the tile that fills a gap. */
import { variantArt } from '../../art/art';
import { starterArt } from '../../art/starter-art';
import { TILE_DEFAULTS } from '../../document/defaults';
import { findLayer } from '../../document/layers';
import { blockSitesOf } from '../../document/maps/blocks';
import type {
  LayerRef,
  MapLayer,
  Rule,
  RuleSource,
  Socket,
  Tile,
  Tileset,
} from '../../document/model';
import { printCorners } from '../../document/tiles/corners';
import { projectionOf } from '../../document/tiles/projection';
import type { Projection } from '../../document/tiles/projection';
import { cornersHaveSymmetry, edgesHaveSymmetry } from '../../document/tiles/segments';
import { parseVariantName, variantName } from '../../document/tiles/variants';
import type { Variant } from '../../document/tiles/variants';
import type { CellType, Orientation, OrientationSet, Side, Symmetry } from '../../grid/cell-type';
import { isCap } from '../../grid/cube/cube-cell';
import { cellTypeOf, gridOf } from '../../grid/grids';
import { sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { isInside } from '../../points';
import type { Point } from '../../points';
import {
  completeGap,
  customaryTurns,
  edgeOf,
  groundSockets,
  matchingSockets,
  soleSocket,
} from '../../rules/gaps';
import type { Gap, Need } from '../../rules/gaps';
import { Rules } from '../../rules/rules';
import { layerVariants } from '../../rules/zones';
import { switchTiles } from '../subsets';
import { checkLimits, freeId, updateTile } from '../update';

/** Where the tile is needed, and so must be switched on. Without a cell, anywhere in the map. */
export interface GapLocation {
  readonly map: MapLayer;
  readonly at?: Point;
}

/** The new tile is the last, and fills the gap unturned. It has its edges, rules, weight and art. */
export function addMissingTile(tileset: Tileset, gap: Gap, location?: GapLocation): Tileset {
  const added = addBareTile(tileset, new Rules(tileset), gap, location);
  const { id } = added.tiles.at(-1)!;
  return checkLimits(updateTile(added, id, (tile) => withArt(added, tile, gap)));
}

/** What the tile would look like. `rules` are those of the tileset. */
export function missingTileArt(tileset: Tileset, rules: Rules, gap: Gap): Raster {
  const added = addBareTile(tileset, rules, gap);
  return variantArt(added, withArt(added, added.tiles.at(-1)!, gap), 0);
}

/** The same without art, which is enough to try whether it helps. `rules` are those of `source`. */
export function addBareTile<T extends RuleSource>(
  source: T,
  rules: Rules,
  gap: Gap,
  location?: GapLocation,
): T {
  const needs = completeGap(
    rules,
    source.sockets,
    gap,
    location && layerVariants(rules, location.map),
  );
  const edges = rules.cellType.bySide((side) => needs[side].edge);
  const id = freeId(nameFor(source, needs).replaceAll('@', '_'), source.tiles);
  const allowances = rules.cellType.sides.flatMap((side) =>
    unfitted(rules, side, needs[side]).map(({ name }): Rule => ({
      kind: 'allow',
      from: variantName(id, 0),
      side,
      to: name,
      exact: false,
    })),
  );
  const turns = customaryTurns(source);
  const corners = location && cornersAt(location);
  const fewest = corners
    ? 'all'
    : allowances.length > 0
      ? turns
      : fewestTurns(rules.cellType, edges, turns);
  const orientations = location ? turningOn(source, location.map, fewest) : fewest;
  const tile = {
    id,
    weight: usualWeight(source),
    orientations,
    symmetry: 'none',
    edges,
    ...(corners && { corners }),
  };
  const switched = location ? subsetsAt(location) : [];
  return {
    ...source,
    tiles: [...source.tiles, tile],
    rules: allowances.length > 0 ? [...source.rules, ...allowances] : source.rules,
    ...(source.subsets && {
      subsets: source.subsets.map((subset) =>
        switched.includes(subset.id) ? { ...subset, tiles: [...subset.tiles, id] } : subset,
      ),
    }),
  };
}

/** It has the socket that the layer's tiles have most, so that it fits round them. */
export function addEmptyTile(tileset: Tileset, layer: LayerRef): Tileset {
  const rules = new Rules(tileset);
  const own = new Set(layerVariants(rules, findLayer(tileset, layer)!).map(({ tileId }) => tileId));
  const tiles = tileset.tiles.filter(({ id }) => own.has(id));
  const used = tiles.flatMap(({ edges }) => rules.cellType.allSegments(edges));
  const usesOf = ({ id }: Socket): number => used.filter((socket) => socket === id).length;
  // Nothing walkable is taken without need, since it would open a way over every cell.
  const socket = tileset.sockets
    .toSorted((a, b) => usesOf(b) - usesOf(a) || +a.walkable - +b.walkable)
    .at(0);
  const tile: Tile = {
    ...TILE_DEFAULTS,
    id: freeId('empty', tileset.tiles),
    weight: usualWeight(tileset),
    empty: true,
    edges: rules.cellType.bySide(() => matchingSockets(tileset.sockets, [socket?.id ?? null])),
  };
  const added = checkLimits({ ...tileset, tiles: [...tileset.tiles, tile] });
  return switchTiles(added, layer, [tile.id], 'on');
}

/** Those that the blocks there ask for, if any do. */
function cornersAt({ map, at }: GapLocation): string | undefined {
  if (!map.built || !at) return undefined;
  const sites = blockSitesOf(map);
  return printCorners(sites.maskAt(sites.grid.indexOf(at), sites.sitesOf(map.built)));
}

function subsetsAt({ map, at }: GapLocation): (string | undefined)[] {
  if (!at) return [map, ...map.zones].map(({ subset }) => subset);
  const zone = map.zones.findLast(({ area }) => area.some((rect) => isInside(rect, at)));
  return [zone?.subset ?? map.subset];
}

/** A neighbour that the sockets do not admit, and all that the rules treat just like it. */
function unfitted(rules: Rules, side: Side, { edge, neighbour }: Need): Variant[] {
  const model = neighbour === undefined ? undefined : rules.variants.named(neighbour).at(0);
  const facing = rules.cellType.opposite(side);
  const segments = edge.map((socket) => ({ socket }));
  if (!model || rules.edgesFit(side, segments, model.edges[facing])) return [];
  const wanted = [...(rules.exceptionsOf(model, facing) ?? [])];
  if (wanted.length === 0) return [model];
  return rules.variants.list.filter((variant) => {
    const own = rules.exceptionsOf(variant, facing);
    return (
      own?.size === wanted.length &&
      wanted.every(([to, kind]) => own.get(to) === kind) &&
      edgeOf(variant, facing).join() === edgeOf(model, facing).join()
    );
  });
}

/** On a mesh, whose quads lie every way, a tile must turn if its art can. */
function turningOn(source: RuleSource, map: MapLayer, turns: OrientationSet): OrientationSet {
  const { tileSize = { width: 1, height: 1 } } = source;
  if (gridOf(map).facesOpposite || tileSize.width !== tileSize.height) return turns;
  return turns === 'fixed' || turns === 'rotate' ? 'rotate' : 'all';
}

/** The smallest part of `turns` that shows the edges in as many ways. */
function fewestTurns(
  cellType: CellType,
  edges: Tile['edges'],
  turns: OrientationSet,
): OrientationSet {
  const looks = (set: OrientationSet): number =>
    new Set(
      cellType.orientationSets[set].map((turn) =>
        JSON.stringify(cellType.orientEdges(edges, turn)),
      ),
    ).size;
  const allowed: readonly Orientation[] = cellType.orientationSets[turns];
  return (['fixed', 'rotate', 'flip-x', 'flip-y', 'flips', 'all'] as const).find(
    (set) =>
      cellType.orientationSets[set].every((turn) => allowed.includes(turn)) &&
      looks(set) === looks(turns),
  )!;
}

/** The lower quartile, so that an added tile does not take over the map. */
export function usualWeight({ tiles }: RuleSource): number {
  const weights = tiles.map(({ weight }) => weight).filter((weight) => weight > 0);
  return weights.sort((a, b) => a - b)[weights.length >> 2] ?? 1;
}

/** Such as "road bend" for a way over a ground, or else "water-grass". */
function nameFor(source: RuleSource, needs: Record<Side, Need>): string {
  const cellType = cellTypeOf(source);
  const grounds = groundSockets(source);
  const ways = cellType.sides.filter((side) => !grounds.has(soleSocket(needs[side].edge)));
  const middles = new Set(ways.map((side) => needs[side].edge[needs[side].edge.length >> 1]));
  const isWay = ways.every((side) => {
    const { edge } = needs[side];
    return !edge.includes(null) && cellType.rowsOf(edge).every((row) => row[0] === row.at(-1));
  });
  if (isWay && middles.size === 1 && !ways.some(isCap)) {
    const pair = ways[1] === cellType.opposite(ways[0]) ? 'straight' : 'bend';
    return `${[...middles][0]} ${['end', pair, 'fork', 'crossing'][Math.min(ways.length - 1, 3)]}`;
  }
  const words = cellType.sides.flatMap((side) => {
    const { edge, neighbour } = needs[side];
    const sockets = edge.filter((socket) => socket !== null);
    return sockets.length > 0 || !neighbour ? sockets : parseVariantName(neighbour).tileId;
  });
  return [...new Set(words)].slice(0, 3).join('-') || 'tile';
}

/** Where the set draws each turn apart, as for light from the north, the new tile does too. */
function withArt(tileset: Tileset, tile: Tile, gap: Gap): Tile {
  const rules = new Rules(tileset);
  const artFor = (variant: Variant): Tile['image'] => {
    const turn = variant.orientation;
    const neighbours: Partial<Record<Side, Variant>> = {};
    for (const side of rules.cellType.sides) {
      const named = rules.variants.named(gap[side]?.neighbour ?? '').at(0);
      neighbours[rules.cellType.orientSide(side, turn)] =
        named && rules.variants.turned(named, turn);
    }
    return starterArt(tileset, rules, variant, neighbours);
  };
  const [first, ...others] = rules.variants.named(tile.id);
  const image = artFor(first);
  const drawsApart = 2 * tileset.tiles.filter(({ images }) => images).length > tileset.tiles.length;
  if (image && drawsApart && others.length > 0) {
    const own = others.map((variant) => [variant.orientation, artFor(variant)] as const);
    return {
      ...tile,
      image,
      images: Object.fromEntries(own.filter(([, art]) => art)) as Tile['images'],
    };
  }
  const hasRules = tileset.rules.at(-1)?.from === first.name;
  return {
    ...tile,
    ...(image && { image }),
    symmetry: hasRules ? 'none' : symmetryOf(projectionOf(tileset), tile, image),
  };
}

/** The greatest that both the edges and the art have. */
function symmetryOf(
  projection: Projection,
  { edges, orientations, corners }: Tile,
  art: Tile['image'],
): Symmetry {
  if (orientations === 'fixed') return 'none';
  const { cellType } = projection;
  return Object.keys(cellType.symmetries).findLast(
    (symmetry) =>
      edgesHaveSymmetry(cellType, { edges, symmetry }) &&
      cornersHaveSymmetry(cellType, { corners, symmetry }) &&
      cellType.symmetries[symmetry].every(
        (turn) => !art || sameRaster(art, projection.orient(art, turn)),
      ),
  )!;
}
