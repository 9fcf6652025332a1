/** The same kinds of tileset for any grid, as files. */
import { cellTypeOf } from '../../src/core/grid/grids';

/** A tileset's `grid`, and what its map adds. */
export const REGULAR_GRIDS = {
  'pointy hexagons': ['hex-pointy', {}],
  'pointy hexagons, even rows': ['hex-pointy', { stagger: 'even-rows' }],
  'flat hexagons': ['hex-flat', {}],
  'flat hexagons, even columns': ['hex-flat', { stagger: 'even-columns' }],
  diamonds: ['isometric', {}],
  'diamonds in rows': ['isometric', { stagger: 'odd-rows' }],
  'diamonds in columns': ['isometric', { stagger: 'even-columns' }],
};

/** Each ring of marks once, however it is turned, with the turn that leaves it the same. */
export function ringsOf(grid, marks) {
  const { length } = cellTypeOf({ grid }).sides;
  let rings = [''];
  for (let side = 0; side < length; side++)
    rings = rings.flatMap((ring) => [...marks].map((mark) => ring + mark));
  const turned = (ring, by) => ring.slice(by) + ring.slice(0, by);
  return rings
    .filter((ring) => [...ring].every((_, by) => ring <= turned(ring, by)))
    .map((ring) => ({ ring, period: (ring + ring).indexOf(ring, 1) }));
}

function turningTile(grid, { ring, period }, edgeAt, fields) {
  const { sides } = cellTypeOf({ grid });
  const edges = Object.fromEntries(sides.map((side, at) => [side, edgeAt(at)]));
  return { id: ring, orientations: 'rotate', symmetry: [period % ring.length], edges, ...fields };
}

/** Each side is one socket, which its mark names. */
export function edgeTile(grid, shape, fields = {}) {
  return turningTile(grid, shape, (at) => shape.ring[at], fields);
}

/** Each corner is one socket, so it matters which way round an edge is read. */
export function cornerTile(grid, shape, fields = {}) {
  const { ring } = shape;
  return turningTile(grid, shape, (at) => [ring[at], ring[(at + 1) % ring.length]], fields);
}

const count = (ring, mark) => ring.split(mark).length - 1;

/** Ways ("r") of up to three arms through grass ("g"), and a chest, a key and a gate on them. */
export function roadTiles(grid) {
  const shapes = ringsOf(grid, 'gr').filter(({ ring }) => count(ring, 'r') <= 3);
  const withArms = (arms) => shapes.findLast(({ ring }) => count(ring, 'r') === arms);
  const special = (id, arms) => edgeTile(grid, withArms(arms), { id, tags: [id], weight: 0.05 });
  return [
    ...shapes.map((shape) => {
      const arms = count(shape.ring, 'r');
      const tags = [arms > 0 ? 'road' : 'grass'];
      return edgeTile(grid, shape, { tags, weight: [4, 0.3, 1.5, 0.3][arms] });
    }),
    special('chest', 1),
    special('key', 1),
    special('gate', 2),
  ];
}

/** Hexagonal roads that never turn sharply, so that nearly every join displaces a road. */
export function gentleRoadTiles(grid) {
  const weights = { gggggg: 8, ggrggr: 3, gggrgr: 1, grgrgr: 0.3, gggggr: 0.3 };
  return roadTiles(grid).flatMap((it) =>
    it.id in weights ? { ...it, weight: weights[it.id] } : [],
  );
}

/** Land ("l") and water ("w"), with at most one shore in a cell. */
export function coastTiles(grid) {
  return ringsOf(grid, 'lw')
    .filter(({ ring }) => count(ring + ring[0], 'lw') <= 1)
    .map((shape) => {
      const tags = shape.period > 1 ? ['shore'] : [shape.ring[0] === 'l' ? 'land' : 'water'];
      return cornerTile(grid, shape, { tags, weight: shape.period > 1 ? 1 : 8 });
    });
}

/** With one socket all round. */
export function evenTile(grid, id, socket, fields = {}) {
  const edges = cellTypeOf({ grid }).bySide(() => socket);
  const turning = fields.size ? {} : { orientations: 'rotate', symmetry: 'full' };
  return { id, tags: [id], edges, ...turning, ...fields };
}

/** Roads and land can be walked. */
export function gridFile(grid, tiles, map, more = {}) {
  const used = new Set(tiles.flatMap(({ edges }) => Object.values(edges).flat(2)));
  const sockets = [...used].map((id) => ({ id, walkable: id === 'r' || id === 'l' }));
  const tileSize = { width: 32, height: 32 };
  return { format: 'tilewright', version: 2, grid, tileSize, sockets, tiles, maps: [map], ...more };
}
