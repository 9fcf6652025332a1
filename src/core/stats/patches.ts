import type { Checkpoint } from '../checkpoint';
import { EMPTY } from '../document/layout';
import type { MapLayer } from '../document/model';
import { fieldOf } from '../rules/overlapping/windows';
import { UnionFind } from '../union-find';

/** The most cells of one tile that are joined side to side. `tiles` holds a number or EMPTY by cell. */
export function largestPatch(map: MapLayer, tiles: Int32Array, checkpoint: Checkpoint): number {
  const { width, height, wrapsX, wrapsY } = fieldOf(map);
  const patches = new UnionFind(tiles.length);
  let largest = tiles.some((tile) => tile !== EMPTY) ? 1 : 0;

  function join(near: number, far: number): void {
    if (tiles[near] !== tiles[far] || tiles[near] === EMPTY) return;
    if (patches.union(near, far)) largest = Math.max(largest, patches.sizeOf(near));
  }

  for (let y = 0; y < height; y++) {
    checkpoint();
    const first = y * width;
    for (let cell = first; cell < first + width; cell++) {
      if (cell > first) join(cell, cell - 1);
      if (y > 0) join(cell, cell - width);
      if (wrapsY && y === height - 1) join(cell, cell - first);
    }
    if (wrapsX) join(first, first + width - 1);
  }
  return largest;
}
