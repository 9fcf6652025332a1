/** Reads props back from a map's layers, tags, weights and constraints, as scatter.ts wrote them. */
import { layersOf } from '../document/layers';
import { DEFAULT_FEATURE_SIZE } from '../document/maps/fields';
import type { Apart, Count, Field, MapLayer, MapSpec, Tile, Tileset } from '../document/model';
import { coveredCells, isBig } from '../document/tiles/footprint';
import { switchesOf, tagsOf } from '../document/tiles/tile-filters';
import { blocksAnyCell } from '../document/tiles/variants';
import { cellTypeOf } from '../grid/grids';
import { sumOf } from '../numbers';

/** How some tiles are scattered, in the author's terms. */
export interface Scatter {
  /** Tags, or the ids of sockets whose plain tiles have no such tag yet. None means anywhere. */
  readonly on: readonly string[];
  /** Of that ground's cells, from 0 to 1. */
  readonly share: number;
  /** An exact number of tiles, in place of `share`. */
  readonly count?: number;
  /** Whether `count` is of each tile, and not of all together. */
  readonly each?: boolean;
  /** The least steps from one to the next. At 1 they may touch. */
  readonly spacing: number;
  /** The size of their clumps, in cells. `share` then holds inside the clumps. */
  readonly clumps?: number;
  readonly blocks: boolean;
}

/** Something that props may stand on. */
export interface Ground {
  readonly tag: string;
  /** The heaviest first. */
  readonly tileIds: readonly string[];
}

type Source = Pick<Tileset<unknown>, 'tiles' | 'subsets'>;

const DEFAULT_SHARE = 0.05;
/** Tiles of this many cells on average are landmarks, and a map most likely wants one of each. */
const LANDMARK_CELLS = 9;

export function tilesOnIn(source: Source, layer: MapLayer): Tile<unknown>[] {
  const isOn = switchesOf(source, layer);
  return source.tiles.filter(({ id }) => isOn(id));
}

/** The layers with an empty tile that lie over another drawn layer, from the bottom up. */
function propLayersOf(source: Source, map: MapSpec): MapLayer[] {
  const [, ...upper] = layersOf(map).filter(({ hidden }) => !hidden);
  return upper.filter((layer) => tilesOnIn(source, layer).some(({ empty }) => empty));
}

export function layerOfProps(
  source: Source,
  map: MapSpec,
  ids: readonly string[],
): MapLayer | undefined {
  return propLayersOf(source, map).findLast((layer) => ids.some(switchesOf(source, layer)));
}

/** The tags by which the layer spaces, counts or clumps some of these tiles as one kind. */
export function groupTagsOf({ tiles }: Source, layer: MapLayer, ids: readonly string[]): string[] {
  const own = new Set(tagsOf(tiles.filter(({ id }) => ids.includes(id))));
  const { constraints = [], counts, fields = [] } = layer;
  const named = [
    ...constraints.filter(isSpacing),
    ...counts.filter(isExact),
    ...fields.filter(isClumping),
  ];
  return [...new Set(named.flatMap(({ tag }) => (tag !== undefined && own.has(tag) ? tag : [])))];
}

/** The tiles, and those that are scattered together with them. */
export function propGroupOf(source: Source, map: MapSpec, ids: readonly string[]): string[] {
  const layer = layerOfProps(source, map, ids);
  const tags = layer ? groupTagsOf(source, layer, ids) : [];
  const isKin = (tile: Tile<unknown>): boolean =>
    tags.some((tag) => tile.tags?.includes(tag)) && switchesOf(source, layer!)(tile.id);
  return source.tiles
    .filter((it) => !it.empty && (ids.includes(it.id) || isKin(it)))
    .map(({ id }) => id);
}

export function isSpacing(
  constraint: NonNullable<MapLayer['constraints']>[number],
): constraint is Apart {
  return constraint.kind === 'apart' && (constraint.from ?? constraint.tag) === constraint.tag;
}

export function isExact({ min, max }: Count): boolean {
  return min !== undefined && min === max;
}

export function isClumping({ scatter, shape }: Field): boolean {
  return scatter === true && shape === 'noise';
}

/** Whether a count, a field or a constraint is about these tiles, as one kind. */
export function targeting(
  ids: readonly string[],
  tags: readonly string[],
): (target: Pick<Count, 'tile' | 'tag'>) => boolean {
  return ({ tile, tag }) =>
    tag === undefined ? ids.length === 1 && tile === ids[0] : tags.includes(tag);
}

/** Nothing if none of the tiles is a prop in this map. */
export function scatterOf(
  source: Source,
  map: MapSpec,
  ids: readonly string[],
): Scatter | undefined {
  const layer = layerOfProps(source, map, ids);
  if (!layer) return undefined;
  const tiles = tilesOnIn(source, layer);
  const props = tiles.filter(({ id }) => ids.includes(id));
  const isOurs = targeting(ids, groupTagsOf(source, layer, ids));
  const exact = layer.counts.filter(isExact);
  const [first, ...rest] = ids.map((id) => exact.find(({ tile }) => tile === id)?.min);
  const together = exact.find(isOurs)?.min;
  const count = together ?? (rest.every((it) => it === first) ? first : undefined);
  const clumping = layer.fields?.filter(isClumping).find(isOurs);
  const share = props.reduce(
    (sum, it) => sum + frequencyOf(it, tiles) * coveredCells(it).length,
    0,
  );
  return {
    on: props[0].on ?? [],
    share: count === undefined ? Number(Math.min(1, share).toPrecision(2)) : DEFAULT_SHARE,
    count,
    ...(count !== together && { each: true }),
    spacing: layer.constraints?.filter(isSpacing).find(isOurs)?.min ?? 1,
    clumps: clumping && (clumping.size ?? DEFAULT_FEATURE_SIZE),
    blocks: props.some(blocksAnyCell),
  };
}

/** For tiles that are not yet props. They stand where the map's other props do, if it has any. */
export function suggestedScatter(tileset: Tileset, map: MapSpec, ids: readonly string[]): Scatter {
  const tiles = tileset.tiles.filter(({ id }) => ids.includes(id));
  const grounds = groundsFor(tileset, map, ids).map(({ tag }) => tag);
  const usual = [...tiles, ...tileset.tiles]
    .flatMap(({ on = [] }) => on)
    .find((tag) => grounds.includes(tag));
  const areLandmarks =
    sumOf(tiles.map((tile) => coveredCells(tile).length)) >= LANDMARK_CELLS * tiles.length;
  return {
    on: usual === undefined ? grounds.slice(0, 1) : [usual],
    share: DEFAULT_SHARE,
    count: areLandmarks ? 1 : undefined,
    ...(areLandmarks && tiles.length > 1 && { each: true }),
    spacing: 1,
    blocks: tiles.some((tile) => isBig(tile) || blocksAnyCell(tile)),
  };
}

/** How often a cell of its ground draws the prop, among the layer's `tiles`. */
export function frequencyOf(prop: Tile<unknown>, tiles: readonly Tile<unknown>[]): number {
  const total = tiles.reduce((sum, it) => sum + (sharesGround(prop, it) ? it.weight : 0), 0);
  return total > 0 ? prop.weight / total : 0;
}

export function sharesGround({ on: own }: Tile<unknown>, { on }: Tile<unknown>): boolean {
  return !own || !on || own.some((tag) => on.includes(tag));
}

/**
 * The tags of the tiles below these props, and the sockets of those that have one socket all round.
 * Ground that can be walked comes first, and then the heaviest.
 */
export function groundsFor(tileset: Tileset, map: MapSpec, ids: readonly string[]): Ground[] {
  const layers = layersOf(map);
  const own = layerOfProps(tileset, map, ids) ?? freePropLayerOf(tileset, map);
  const lower = layers.slice(0, own && layers.indexOf(own)).filter(({ hidden }) => !hidden);
  const switches = lower
    .flatMap((layer) => [layer, ...layer.zones.filter(({ subset }) => subset)])
    .map((it) => switchesOf(tileset, it));
  const tiles = tileset.tiles
    .filter(({ id, empty }) => !empty && !ids.includes(id) && switches.some((isOn) => isOn(id)))
    .sort((a, b) => b.weight - a.weight);
  const tags = tagsOf(tiles);
  const socketOf = ({ edges }: Tile): string | null => {
    const [first, ...rest] = cellTypeOf(tileset).allSegments(edges);
    return rest.every((socket) => socket === first) ? first : null;
  };
  const walkable = new Set<string | null>(
    tileset.sockets.filter((it) => it.walkable).map(({ id }) => id),
  );
  const members = new Map(tags.map((tag) => [tag, tiles.filter((it) => it.tags?.includes(tag))]));
  for (const tile of tiles) {
    const socket = socketOf(tile);
    if (socket !== null && !tile.on && !tags.includes(socket))
      members.set(socket, [...(members.get(socket) ?? []), tile]);
  }
  const isWalkable = ([first]: readonly Tile[]): number => Number(walkable.has(socketOf(first)));
  const weightOf = (some: readonly Tile[]): number => some.reduce((sum, it) => sum + it.weight, 0);
  return [...members]
    .sort(([, a], [, b]) => isWalkable(b) - isWalkable(a) || weightOf(b) - weightOf(a))
    .map(([tag, some]) => ({ tag, tileIds: some.map(({ id }) => id) }));
}

/** Where new props go, unless a layer must be made for them. */
export function freePropLayerOf(source: Source, map: MapSpec): MapLayer | undefined {
  return propLayersOf(source, map).findLast(({ kept, locked }) => !kept && !locked);
}
