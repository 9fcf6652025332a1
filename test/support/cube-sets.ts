/** Tilesets of cubes, as files. */
import { orientCorners, printCorners } from '../../src/core/document/tiles/corners';
import { CUBE } from '../../src/core/grid/cube/cube-cell';
import { roadTiles } from './grid-sets';

export const range = (length) => [...Array(length).keys()];

/** "r" can be walked. */
export function cubeFile(tiles, map, more = {}) {
  const used = new Set(tiles.flatMap(({ edges }) => Object.values(edges).flat(2)));
  const sockets = [...used].map((id) => ({ id, walkable: id === 'r' }));
  return { format: 'tilewright', version: 2, grid: 'cube', sockets, tiles, maps: [map], ...more };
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

/** Marching cubes without overhangs: each corner is rock or air. */
export function hillTiles() {
  const isFirst = (mask) => CUBE.orientations.every((it) => orientCorners(mask, it) >= mask);
  const masks = range(256).filter((mask) => ((mask >> 4) & ~mask & 15) === 0 && isFirst(mask));
  return masks.map((mask) => {
    const patches = (...rows) =>
      rows.map((row) => row.map((corner) => ((mask >> corner) & 1 ? 'rock' : 'air')));
    const side = (at) => patches([4 + at, 4 + ((at + 1) % 4)], [at, (at + 1) % 4]);
    return {
      id: `m${mask}`,
      corners: printCorners(mask),
      orientations: 'all',
      symmetry: CUBE.orientations.filter((it) => orientCorners(mask, it) === mask),
      edges: {
        ...Object.fromEntries(CUBE.plan.sides.map((name, at) => [name, side(at)])),
        up: patches([4, 5], [7, 6]),
        down: patches([0, 1], [3, 2]),
      },
    };
  });
}
