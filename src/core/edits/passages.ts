import type { Tile, Tileset } from '../document/model';
import { groupPassages, walkableSegments } from '../document/passages';
import type { PassageGroups } from '../document/passages';
import { patch } from '../document/patch';
import { samePlace } from '../document/segments';
import type { SegmentPlace } from '../document/segments';
import { cellTypeOf } from '../grid/grids';
import { updateTile, updateTiles } from './update';

type Group = readonly SegmentPlace[];
type Groups = PassageGroups['groups'];

/**
 * Joins the passages of some segments. Where they are joined already, they become a passage of
 * their own, which is how a crossing becomes a bridge.
 */
export function joinSegments(tileset: Tileset, tileId: string, places: Group): Tileset {
  if (places.length < 2) return tileset;
  return regroup(tileset, tileId, (groups) => {
    const touched = groups.filter((group) => places.some((place) => has(group, place)));
    const areJoined = touched.length === 1 && places.every((place) => has(touched[0], place));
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
  const ordered = [...new Set(walkable.map((place) => groups.find((group) => has(group, place))))];
  if (ordered.length <= 1 && !ordered.includes(undefined)) return undefined;
  return ordered
    .filter((group) => group !== undefined)
    .map((group) => {
      const partOf = ({ side, index }: SegmentPlace): string =>
        walkable.every((other) => other.side !== side || has(group, other))
          ? side
          : `${side}.${index}`;
      return [...new Set(walkable.filter((place) => has(group, place)).map(partOf))];
    });
}

function has(group: Group, place: SegmentPlace): boolean {
  return group.some((member) => samePlace(member, place));
}

function without(groups: Groups, places: Group): Groups {
  return groups.map((group) => group.filter((place) => !has(places, place)));
}
