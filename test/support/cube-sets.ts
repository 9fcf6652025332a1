/** Tilesets of cubes, as files. */
import { range } from '../../src/core/collections';
import { orientCorners, parseCorners, printCorners } from '../../src/core/document/tiles/corners';
import { CUBE } from '../../src/core/grid/cube/cube-cell';
import { gridFile, roadTiles } from './grid-sets';

export function cubeFile(tiles, map, more = {}) {
  return gridFile('cube', tiles, map, { tileSize: undefined, ...more });
}

/** Ways through rock, and stairs whose two halves meet on one patch of the floor between them. */
export function towerTiles() {
  const hatch = [
    ['g', 'g'],
    ['r', 'g'],
  ];
  const stair = (id, up, down) => ({
    id,
    tags: ['road', 'stair'],
    weight: 0.2,
    orientations: 'all',
    edges: { north: 'r', east: 'g', south: 'g', west: 'g', up, down },
  });
  return [
    ...roadTiles('square').map((it) => ({ ...it, edges: { ...it.edges, up: 'g', down: 'g' } })),
    stair('foot', hatch, 'g'),
    stair('head', 'g', hatch),
  ];
}

/** The masks of corners that pass the test, up to turns and mirrors. */
function cornerMasks(allows) {
  const isFirst = (mask) => CUBE.orientations.every((it) => orientCorners(mask, it) >= mask);
  return range(256).filter((mask) => allows(mask) && isFirst(mask));
}

/** Each face has a patch at each of its corners. */
function cornerFaces(mask, inside, outside) {
  const patches = (...rows) =>
    rows.map((row) => row.map((corner) => ((mask >> corner) & 1 ? inside : outside)));
  const side = (at) => patches([4 + at, 4 + ((at + 1) % 4)], [at, (at + 1) % 4]);
  return {
    ...Object.fromEntries(CUBE.plan.sides.map((name, at) => [name, side(at)])),
    up: patches([4, 5], [7, 6]),
    down: patches([0, 1], [3, 2]),
  };
}

/** Marching cubes without overhangs: each corner is rock or air. */
export function hillTiles() {
  return cornerMasks((mask) => ((mask >> 4) & ~mask & 15) === 0).map((mask) => ({
    id: `m${mask}`,
    corners: printCorners(mask),
    orientations: 'all',
    symmetry: CUBE.orientations.filter((it) => orientCorners(mask, it) === mask),
    edges: cornerFaces(mask, 'rock', 'air'),
  }));
}

export function cornerModule(corners, fields = {}) {
  const mask = parseCorners(corners);
  const edges = cornerFaces(mask, 'in', 'out');
  return { id: corners, corners, orientations: 'all', empty: mask === 0, edges, ...fields };
}

/** A file with a module for each mask that passes the test. */
export function marchingCubes(map, { allows = () => true, more = [] } = {}) {
  const tiles = [...cornerMasks(allows).map((mask) => cornerModule(printCorners(mask))), ...more];
  return cubeFile(tiles, map, { sockets: [{ id: 'in' }, { id: 'out' }] });
}
