import { orientCorners, parseCorners, printCorners } from '../../src/core/document/tiles/corners';

const range = (length) => [...Array(length).keys()];

/** The corners of each face, as its rows of patches. */
const FACES = {
  north: [
    [4, 5],
    [0, 1],
  ],
  east: [
    [5, 6],
    [1, 2],
  ],
  south: [
    [6, 7],
    [2, 3],
  ],
  west: [
    [7, 4],
    [3, 0],
  ],
  up: [
    [4, 5],
    [7, 6],
  ],
  down: [
    [0, 1],
    [3, 2],
  ],
};

export function cornerModule(corners, fields = {}) {
  const mask = parseCorners(corners);
  const edges = Object.entries(FACES).map(([side, rows]) => [
    side,
    rows.map((row) => row.map((at) => ((mask >> at) & 1 ? 'in' : 'out'))),
  ]);
  return {
    id: corners,
    corners,
    orientations: 'all',
    empty: mask === 0,
    edges: Object.fromEntries(edges),
    ...fields,
  };
}

/** A cube file with a module for each mask that passes the test, up to turns and mirrors. */
export function marchingCubes(map, { allows = (_mask) => true, more = [] } = {}) {
  const masks = range(256).filter(
    (mask) => allows(mask) && range(8).every((turn) => orientCorners(mask, turn) >= mask),
  );
  return {
    format: 'tilewright',
    version: 2,
    grid: 'cube',
    sockets: [{ id: 'in' }, { id: 'out' }],
    tiles: [...masks.map((mask) => cornerModule(printCorners(mask))), ...more],
    maps: [map],
  };
}
