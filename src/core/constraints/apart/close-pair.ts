/** The checker's side of `apart`. It goes by the cells' private sockets, and not by footprints. */
import type { Apart } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import type { Variant } from '../../document/tiles/variants';
import { neighbourTable } from '../../grid/directions';
import { NO_CELL } from '../../grid/grid';
import type { Grid } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { cellsUnder } from '../../layers/stacking';
import { EMPTY } from '../../solver/problem';
import type { MapCells } from '../../walks/playfield';

export interface ClosePair {
  /** A cell of a tile with `tag`, and one of another tile with `from`. */
  readonly pair: readonly [number, number];
  readonly steps: number;
}

const NONE = -1;
/** Stands for any tile of an earlier layer. */
const LOWER = -2;

/**
 * The closest pair that breaks it. A breadth-first search spreads from all the `from` tiles at once,
 * and each cell takes the first two tiles to reach it, of which one at least is not its own.
 */
export function findClosePair(
  { tag, from = tag, min }: Apart,
  { map, variants, cells, checkpoint }: MapCells,
): ClosePair | undefined {
  const grid = gridOf(map);
  const [isTagged, isSource] = [tag, from].map((it) =>
    variants.map(({ tags }) => tags.includes(it)),
  );
  const tileAt = tileNumbers(grid, variants, cells, (it) => isTagged[it] || isSource[it]);
  const [first, second] = [0, 1].map(() => new Int32Array(cells.length).fill(NONE));
  /** Threes: a cell, the tile that has reached it, and the cell that it set out from. */
  let front: number[] = [];
  let steps = 0;
  let found: ClosePair | undefined;
  const reach = (cell: number, tile: number, origin: number): void => {
    if (first[cell] === tile || second[cell] !== NONE) return;
    (first[cell] === NONE ? first : second)[cell] = tile;
    front.push(cell, tile, origin);
    if (cells[cell] !== EMPTY && isTagged[cells[cell]] && tileAt[cell] !== tile)
      found ??= { pair: [cell, origin], steps };
  };

  const lowers = from === tag ? [] : (map.below ?? []).filter(({ hidden }) => !hidden);
  for (const layer of [...lowers.map((lower) => cellsUnder(map, lower)), cells]) {
    for (let cell = 0; cell < layer.length; cell++) {
      if (layer[cell] !== EMPTY && isSource[layer[cell]])
        reach(cell, layer === cells ? tileAt[cell] : LOWER, cell);
    }
  }
  const neighbours = neighbourTable(grid, checkpoint);
  const sides = neighbours.length / cells.length;
  while (!found && front.length > 0 && ++steps < min) {
    checkpoint?.();
    const last = front;
    front = [];
    for (let at = 0; at < last.length; at += 3) {
      for (let slot = last[at] * sides; slot < (last[at] + 1) * sides; slot++) {
        if (neighbours[slot] !== NO_CELL) reach(neighbours[slot], last[at + 1], last[at + 2]);
      }
    }
  }
  return found;
}

/** By cell: a number that the cells of one big tile share. NONE where the variant does not matter. */
function tileNumbers(
  grid: Grid,
  variants: readonly Variant[],
  cells: Int32Array,
  matters: (variant: number) => boolean,
): Int32Array {
  const numbers = new Int32Array(cells.length).fill(NONE);
  for (let first = 0; first < cells.length; first++) {
    if (numbers[first] !== NONE || cells[first] === EMPTY || !matters(cells[first])) continue;
    numbers[first] = first;
    if (!variants[cells[first]].part) continue;
    for (const open = [first]; open.length > 0;) {
      const cell = open.pop()!;
      for (const side of grid.cellType.sides) {
        if (!isInnerSide(variants[cells[cell]], side)) continue;
        const next = grid.neighbour(cell, side)?.cell;
        if (next === undefined || numbers[next] !== NONE || cells[next] === EMPTY) continue;
        numbers[next] = first;
        open.push(next);
      }
    }
  }
  return numbers;
}
