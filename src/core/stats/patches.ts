import type { Checkpoint } from '../checkpoint';
import { EMPTY } from '../document/layout';
import type { MapLayer } from '../document/model';
import { fieldOf } from '../rules/overlapping/windows';

/** The most cells of one tile that are joined side to side. `tiles` holds a number or EMPTY by cell. */
export function largestPatch(map: MapLayer, tiles: Int32Array, checkpoint: Checkpoint): number {
  const { width, height, wrapsX, wrapsY } = fieldOf(map);
  /** By cell: another of its patch or, for the one that stands for the patch, minus its size. */
  const links = new Int32Array(tiles.length).fill(-1);
  let largest = tiles.some((tile) => tile !== EMPTY) ? 1 : 0;

  function rootOf(cell: number): number {
    let root = cell;
    while (links[root] >= 0) root = links[root];
    if (root !== cell) links[cell] = root;
    return root;
  }

  function join(near: number, far: number): void {
    if (tiles[near] !== tiles[far] || tiles[near] === EMPTY) return;
    const [a, b] = [rootOf(near), rootOf(far)];
    if (a === b) return;
    const larger = links[a] < links[b] ? a : b;
    const smaller = a + b - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    largest = Math.max(largest, -links[larger]);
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
