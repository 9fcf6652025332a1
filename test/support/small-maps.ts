/** Random tilesets and steered maps, small enough to try every filling. */
import fc from 'fast-check';
import { findMapFaults } from '../../src/core/checker/faults';
import { findViolations } from '../../src/core/checker/violations';
import { maskOf } from '../../src/core/document/areas';
import { Rules } from '../../src/core/rules/rules';
import { mapOf } from './solving';
import { tile, tileset } from './tilesets';

const SOCKETS = ['wall', 'door'];
const socket = fc.constantFrom(...SOCKETS);
const side = fc.constantFrom('north', 'east', 'south', 'west');
const some = (item) => fc.array(item, { maxLength: 1 });
const id = fc.constantFrom('a', 'b', 'c', 'd');
const place = { x: fc.nat(2), y: fc.nat(1) };
const rect = fc.record({ ...place, width: fc.constant(1), height: fc.constant(1) });

export const smallCases = fc
  .record({
    edges: fc.array(fc.tuple(socket, socket, socket, socket), { minLength: 4, maxLength: 4 }),
    lastWeight: fc.constantFrom(0, 1, 1),
    map: fc.record({
      seed: fc.nat(99),
      wrap: fc.constantFrom('none', 'none', 'x'),
      border: fc.dictionary(side, socket, { maxKeys: 1, noNullPrototype: true }),
      presets: some(
        fc.oneof(
          fc.record({ ...place, tiles: fc.array(id, { minLength: 1, maxLength: 2 }) }),
          fc.record({ ...place, tiles: fc.constant([]), tag: fc.constant('late') }),
        ),
      ),
      seams: some(fc.record({ ...place, side, socket })),
      mask: some(rect),
      zones: some(
        fc.record({
          id: fc.constant('zone'),
          subset: fc.constantFrom(undefined, 'most'),
          weights: some(fc.record({ tile: id, weight: fc.constantFrom(0, 5) })),
          area: fc.array(rect, { maxLength: 3 }),
        }),
      ),
    }),
  })
  .map(({ edges, lastWeight, map }) => {
    const tiles = edges.map((sides, at) =>
      tile('abcd'[at], sides.join(' '), {
        weight: at === 3 ? lastWeight : 1,
        tags: at > 1 ? ['late'] : [],
      }),
    );
    const set = tileset(tiles, {
      sockets: SOCKETS.map((id) => ({ id, walkable: id === 'door' })),
      subsets: [{ id: 'most', tiles: ['b', 'c', 'd'] }],
    });
    const presets = map.presets.filter(
      ({ x, y }) => !map.mask.some((it) => it.x === x && it.y === y),
    );
    return { rules: new Rules(set), map: mapOf(3, 2, { ...map, presets }) };
  });

/** Every filling that the checker passes. */
export function legalFillings(rules, map) {
  const mask = maskOf(map);
  const cells = new Int32Array(map.width * map.height).fill(-1);
  const found = [];
  const fillFrom = (cell) => {
    if (findViolations(rules, map, cells).length > 0) return;
    if (cell === cells.length) {
      if (findMapFaults(rules, map, cells).length === 0) found.push(cells.slice());
      return;
    }
    for (const variant of mask?.[cell] ? [-1] : rules.variants.list.keys()) {
      cells[cell] = variant;
      fillFrom(cell + 1);
    }
    cells[cell] = -1;
  };
  fillFrom(0);
  return found;
}
