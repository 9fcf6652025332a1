/** Sorts tiles into the groups of the editor's list, by what the document already says of them. */
import { cellTypeOf } from '../../grid/grids';
import { groupBy } from '../../collections';
import { listed } from '../../words';
import type { MapSpec, Tile, Tileset } from '../model';
import { isBig } from './footprint';
import { switchesWithZones } from './tile-filters';
import { tileIdOf } from './variants';

export const GROUPINGS = ['layer', 'sheet', 'terrain', 'tag', 'name', 'none'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** By tile id. A tile that is in no group is left out. */
export type GroupNames = ReadonlyMap<string, string>;

/** So few are taken in at a glance. */
const MOST_UNGROUPED = 24;
/** Against the share of tiles in the largest group, what one more heading costs. */
const HEADING_COST = 0.025;
/** That of one group that holds everything. */
const USELESS = 1;
/** Fewer tiles than it takes to turn a shore's corners make no group. */
const LEAST_OF_A_GROUP = 4;

type Sorter = (tileset: Tileset, map: MapSpec) => GroupNames;

const SORTERS: Record<Grouping, Sorter> = {
  layer: byLayer,
  sheet: bySheet,
  terrain: byTerrain,
  tag: ({ tiles }) => namedBy(tiles, ({ tags }) => tags?.[0]),
  name: byName,
  none: () => new Map(),
};

/** A tile's own `group` goes before these. */
export function groupNames(tileset: Tileset, map: MapSpec, grouping: Grouping): GroupNames {
  return SORTERS[grouping](tileset, map);
}

/** By layer or sheet if those part the tiles, and otherwise whatever gives a few even groups. */
export function bestGrouping(tileset: Tileset, map: MapSpec): Grouping {
  const { tiles } = tileset;
  if (tiles.length <= MOST_UNGROUPED) return 'none';
  const costOf = (grouping: Grouping): number => {
    const names = groupNames(tileset, map, grouping);
    const groups = [...groupBy(tiles, ({ id }) => names.get(id)).values()];
    const largest = Math.max(...groups.map(({ length }) => length));
    const leftOut = tiles.length - names.size;
    return (largest + leftOut) / tiles.length + HEADING_COST * groups.length;
  };
  const [best] = (['terrain', 'tag', 'name'] as const)
    // Most of a module's sockets are air or rock, whatever it shows.
    .filter((grouping) => grouping !== 'terrain' || !cellTypeOf(tileset).isSolid)
    .map((grouping) => ({ grouping, cost: costOf(grouping) }))
    .sort((a, b) => a.cost - b.cost);
  return (
    (['layer', 'sheet'] as const).find((grouping) => costOf(grouping) < USELESS) ??
    (best.cost < USELESS ? best.grouping : 'none')
  );
}

function namedBy(tiles: readonly Tile[], nameOf: (tile: Tile) => string | undefined): GroupNames {
  return new Map(
    tiles.flatMap((tile) => {
      const name = nameOf(tile);
      return name === undefined ? [] : [[tile.id, name] as const];
    }),
  );
}

/** Layers that are drawn go before plans, and those that pick their tiles before those that take all. */
function byLayer(tileset: Tileset, map: MapSpec): GroupNames {
  const layers = map.layers
    .map((layer) => ({
      id: layer.id,
      has: switchesWithZones(tileset, layer),
      rank: layer.subset === undefined ? 2 : Number(!!layer.hidden),
    }))
    .sort((a, b) => a.rank - b.rank);
  return namedBy(tileset.tiles, ({ id }) => layers.find(({ has }) => has(id))?.id);
}

function bySheet({ tiles, links = [] }: Tileset): GroupNames {
  const linked = new Map(
    links.flatMap(({ path, cells }) =>
      cells.flatMap(({ variant }) =>
        variant ? [[tileIdOf(variant), path.split(/[\\/]/).at(-1)] as const] : [],
      ),
    ),
  );
  return namedBy(tiles, ({ id, origin }) => linked.get(id) ?? origin?.find(Boolean)?.source);
}

/** Such as "grass and sand". A tile with a rare mix goes by the socket that it has most of. */
function byTerrain(tileset: Tileset): GroupNames {
  const cellType = cellTypeOf(tileset);
  const socketsOf = ({ edges }: Tile): string[] =>
    cellType.allSegments(edges).flatMap((id) => id ?? []);
  const mixes = namedBy(tileset.tiles, (tile) => {
    const sockets = [...new Set(socketsOf(tile))].sort();
    return sockets.length === 2 ? listed(sockets) : undefined;
  });
  const alike = groupBy(mixes.values(), (mix) => mix);
  return namedBy(tileset.tiles, (tile) => {
    if (tile.on?.length) return 'props';
    if (isBig(tile)) return 'big tiles';
    const mix = mixes.get(tile.id);
    if (mix && alike.get(mix)!.length >= LEAST_OF_A_GROUP) return mix;
    const runs = [...groupBy(socketsOf(tile), (id) => id).values()];
    return runs.sort((a, b) => b.length - a.length).at(0)?.[0];
  });
}

/** Tiles that begin with the same word, under all the words that they share. */
function byName({ tiles }: Tileset): GroupNames {
  const named = tiles.map(({ id }) => ({ id, words: id.match(/\p{L}+/gu) ?? [] }));
  const families = [...groupBy(named, ({ words }) => words.at(0)).values()];
  return new Map(
    families.flatMap((family) => {
      const [{ words }] = family;
      const end = words.findIndex((word, at) => family.some((it) => it.words[at] !== word));
      const stem = words.slice(0, end < 0 ? undefined : end).join(' ');
      return stem && family.length >= LEAST_OF_A_GROUP
        ? family.map(({ id }) => [id, stem] as const)
        : [];
    }),
  );
}
