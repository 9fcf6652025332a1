/** Short ways to write a literal tileset or map. */
import { DEFAULT_MAP } from '../../src/core/document/defaults';
import { EMPTY } from '../../src/core/document/maps/layout';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { Rules } from '../../src/core/rules/rules';

const SIDES = ['north', 'east', 'south', 'west'];

/** Sides run clockwise from the north. "a,b" is two segments, "-" none, and one side is all four. */
export function tile(id, sides = '-', fields = {}) {
  const edges = sides
    .split(' ')
    .map((side) => side.split(',').map((socket) => (socket === '-' ? null : socket)));
  const entries = SIDES.map((side, index) => [side, edges[index] ?? edges[0]]);
  return { id, edges: Object.fromEntries(entries), ...fields };
}

/** A file's contents. Unless `sockets` is given, those in use are declared, with "door" walkable. */
export function tilesetJson(tiles, fields = {}) {
  const used = new Set(tiles.flatMap(({ edges = {} }) => Object.values(edges).flat()));
  const sockets = [...used].filter(Boolean).map((id) => ({ id, walkable: id === 'door' }));
  return { format: 'tilewright', version: 1, sockets, tiles, ...fields };
}

export function tileset(tiles, fields = {}) {
  return parseTilesetFile(JSON.stringify(tilesetJson(tiles, fields)));
}

/** Names the one layer of the map with this id. */
export function layerIn(id) {
  return { id, layerId: DEFAULT_MAP.layerId };
}

export function rulesOf(tiles, fields = {}) {
  return new Rules(tileset(tiles, fields));
}

/** Every legal "from to", where `to` lies on the given side of `from`. */
export function legalPairs(rules, side) {
  const { list } = rules.variants;
  return list.flatMap((from) =>
    list
      .filter((to) => ['sockets-fit', 'allowed'].includes(rules.verdict(from, side, to)))
      .map((to) => `${from.name} ${to.name}`),
  );
}

/** A filled map from rows of variant names, with "." for an empty cell. */
export function grid(rules, rows, settings = {}) {
  const names = rows.map((row) => row.trim().split(/ +/));
  const indexOf = (name) => (name === '.' ? EMPTY : rules.variants.named(name)[0].index);
  return {
    map: { ...DEFAULT_MAP, width: names[0].length, height: names.length, ...settings },
    cells: Int32Array.from(names.flat(), indexOf),
  };
}
