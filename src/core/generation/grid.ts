import type { Checkpoint } from '../checkpoint';
import type { MapLayer } from '../document/model';
import { NO_CELL } from '../grid/grid';
import type { Size } from '../points';
import { fieldOf, wholeWindows } from '../rules/overlapping/windows';
import type { Field } from '../rules/overlapping/windows';

const [EAST, SOUTH] = [1, 2];

export interface PatternGrid extends Field {
  /**
   * The north-west part in which cells have all their neighbours. The rest is the fringe, whose
   * patterns reach past the map's edge. What lies out there must not matter, so the fringe is
   * combed into strands, each of which only spells out the last whole pattern of a row or column.
   */
  readonly core: Size;
}

/** `n` is the side of a pattern. A tile is as a pattern of one cell. */
export function patternGridOf(map: MapLayer, n: number = 1): PatternGrid {
  const field = fieldOf(map);
  const { width, height } = wholeWindows(field, n);
  return { ...field, core: { width: Math.max(1, width), height: Math.max(1, height) } };
}

/** Each cell's neighbours to the north, east, south and west. */
export function gridNeighbours(
  { width, height, wrapsX, wrapsY, core }: PatternGrid,
  checkpoint: Checkpoint,
): Int32Array {
  const cells = width * height;
  const neighbours = new Int32Array(4 * cells);
  for (let first = 0; first < cells; first += width) {
    checkpoint();
    const last = first + width - 1;
    for (let cell = first; cell <= last; cell++) {
      neighbours[4 * cell] = cell - width;
      neighbours[4 * cell + 1] = cell + 1;
      neighbours[4 * cell + 2] = cell + width;
      neighbours[4 * cell + 3] = cell - 1;
    }
    neighbours[4 * last + 1] = wrapsX ? first : NO_CELL;
    neighbours[4 * first + 3] = wrapsX ? last : NO_CELL;
  }
  for (let top = 0, bottom = cells - width; top < width; top++, bottom++) {
    neighbours[4 * top] = wrapsY ? bottom : NO_CELL;
    neighbours[4 * bottom + 2] = wrapsY ? top : NO_CELL;
  }

  const part = (cell: number, direction: number): void => {
    const other = neighbours[4 * cell + direction];
    if (other === NO_CELL) return;
    neighbours[4 * cell + direction] = neighbours[4 * other + (direction ^ 2)] = NO_CELL;
  };
  // The strands of the corner hang from the last strand that runs east.
  const strands = core.height < height ? core.height - 1 : height;
  for (let y = 0; y < strands; y++) {
    for (let x = core.width; x < width; x++) part(x + y * width, SOUTH);
  }
  for (let cell = core.height * width; cell < cells; cell++) part(cell, EAST);
  return neighbours;
}
