import { groupBy } from '../../collections';
import type { Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { groupPassages, walkableSegments } from '../../document/tiles/passages';
import type { PassageGroups } from '../../document/tiles/passages';
import type { SegmentPlace } from '../../document/tiles/segments';
import type { Side } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { updateTile, updateTiles } from '../update';

type Group = readonly SegmentPlace[];
type Groups = PassageGroups['groups'];

/**
 * Joins the passages of some segments. Where they are joined already, they become a passage of
 * their own, which is how a crossing becomes a bridge.
 */
export function joinSegments(tileset: Tileset, tileId: string, places: Group): Tileset {
  if (places.length < 2) return tileset;
  return regroup(tileset, tileId, (groups) => {
    const isChosen = isAmong(places);
    const touched = groups.filter((group) => group.some(isChosen));
    const areJoined = touched.length === 1 && places.every(isAmong(touched[0]));
    const joined = areJoined ? places : [...places, ...touched.flat()];
    return [...without(groups, joined), joined];
  });
}

/** Each becomes a dead end: it can be walked onto, and leads nowhere. */
export function splitSegments(tileset: Tileset, tileId: string, places: Group): Tileset {
  return regroup(tileset, tileId, (groups) => [
    ...without(groups, places),
    ...places.map((place) => [place]),
  ]);
}

/** They cannot be walked on this tile, whatever their sockets. */
export function closeSegments(tileset: Tileset, tileId: string, places: Group): Tileset {
  return regroup(tileset, tileId, (groups) => without(groups, places));
}

export function resetPassages(tileset: Tileset, ids: Iterable<string>): Tileset {
  return updateTiles(tileset, ids, (tile) => patch(tile, { passages: undefined }));
}

function regroup(tileset: Tileset, tileId: string, change: (groups: Groups) => Groups): Tileset {
  return updateTile(tileset, tileId, (tile) => {
    const { groups } = groupPassages(cellTypeOf(tileset), tile, tileset.sockets);
    const [before, passages] = [groups, change(groups)].map((it) =>
      writePassages(tileset, tile, it),
    );
    return JSON.stringify(before) === JSON.stringify(passages) ? tile : { ...tile, passages };
  });
}

/** The shortest way to write the groups: by sides where possible, and not at all for the default. */
function writePassages(tileset: Tileset, tile: Tile, groups: Groups): Tile['passages'] {
  const walkable = walkableSegments(cellTypeOf(tileset), tile, tileset.sockets);
  // A segment that several groups have belongs to the first.
  const groupOf = new Map(
    groups.toReversed().flatMap((group) => group.map((place) => [keyOf(place), group] as const)),
  );
  const members = groupBy(walkable, (place) => groupOf.get(keyOf(place)));
  if (members.size <= 1 && !members.has(undefined)) return undefined;
  members.delete(undefined);
  const bySide = (places: Group): Map<Side, SegmentPlace[]> => groupBy(places, ({ side }) => side);
  const all = bySide(walkable);
  return Array.from(members.values(), (places) =>
    [...bySide(places)].flatMap(([side, own]) =>
      own.length === all.get(side)!.length ? side : own.map(keyOf),
    ),
  );
}

/** As a tile's `passages` name it. */
function keyOf({ side, index }: SegmentPlace): string {
  return `${side}.${index}`;
}

function isAmong(places: Group): (place: SegmentPlace) => boolean {
  const keys = new Set(places.map(keyOf));
  return (place) => keys.has(keyOf(place));
}

function without(groups: Groups, places: Group): Groups {
  const isGone = isAmong(places);
  return groups.map((group) => group.filter((place) => !isGone(place)));
}
