/**
 * A window that a mask or the map's edge cuts short need not be part of any pattern. Its cell may
 * therefore hold a lone variant, which says nothing of the cells round it. Overlap then no longer
 * carries a whole window's pattern to all of its cells, so links do.
 */
import type { Checkpoint } from '../../checkpoint';
import { maskOf } from '../../document/areas';
import { EMPTY } from '../../document/maps/layout';
import type { MapLayer } from '../../document/model';
import { latticeOf } from '../../grid/grids';
import { indexAt, pointAt } from '../../points';
import { wholeWindows, WindowReader } from '../../rules/overlapping/windows';
import type { TileModel } from '../../rules/tile-model';
import type { Link } from '../../solver/propagators/agreement';
import type { OptionTable } from '../option-table';
import type { PatternEncoding } from './pattern-encoding';

/** Without a mask, cutting the margin's seams is enough, so long as there is one whole window. */
export function needsLoneVariants({ windowSize }: TileModel, map: MapLayer): boolean {
  if (windowSize === 1) return false;
  const { width, height } = wholeWindows(latticeOf(map), windowSize);
  return map.mask.length > 0 || width * height === 0;
}

/** By cell: 1 if its window lies within the map and holds no masked cell. */
export function markWholeWindows(map: MapLayer, n: number, checkpoint: Checkpoint): Uint8Array {
  const cells = new Int32Array(map.width * map.height);
  maskOf(map)?.forEach((isMasked, cell) => (cells[cell] = isMasked ? EMPTY : 0));
  const isWhole = new Uint8Array(cells.length);
  let found = 0;
  new WindowReader(latticeOf(map), cells, n).forEachFull((_window, x, y) => {
    if (found++ % map.width === 0) checkpoint();
    isWhole[x + y * map.width] = 1;
  });
  return isWhole;
}

/** Ties each cell of a whole window to that window's pattern, unless a nearer whole window does. */
export function windowLinks(
  map: MapLayer,
  table: OptionTable,
  { patterns: { n }, windows }: PatternEncoding,
  checkpoint: Checkpoint,
): Link[] {
  const isWhole = markWholeWindows(map, n, checkpoint);
  const byPlace = Array.from({ length: n * n }, (_, place) =>
    table.stateOf.map((state) => windows[state]?.[place] ?? EMPTY),
  );
  const links: Link[] = [];
  for (let cell = 0; cell < isWhole.length; cell++) {
    if (cell % map.width === 0) checkpoint();
    if (!isWhole[cell]) continue;
    const { x, y } = pointAt(map, cell);
    const cellAt = (across: number, down: number): number =>
      indexAt(map, { x: (x + across) % map.width, y: (y + down) % map.height });
    const [goesEast, goesSouth] = [isWhole[cellAt(1, 0)], isWhole[cellAt(0, 1)]];
    for (let down = 0; down < (goesSouth ? 1 : n); down++) {
      for (let across = 0; across < (goesEast ? 1 : n); across++) {
        // The cell itself and its neighbours agree with it already.
        if (across + down < 2) continue;
        links.push([
          { cell, values: byPlace[across + down * n] },
          { cell: cellAt(across, down), values: table.variantOf },
        ]);
      }
    }
  }
  return links;
}
