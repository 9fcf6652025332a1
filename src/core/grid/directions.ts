/** Numbers the ways in which two cells of a grid can meet, which is all that the solver knows of sides. */
import { filled, UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { Memo } from '../memo';
import type { Side } from './cell-type';
import { NO_CELL } from './grid';
import type { Grid } from './grid';

/** A cell's `side` against its neighbour's `facing`. */
export interface Direction {
  readonly side: Side;
  readonly facing: Side;
  /** The direction from the neighbour back to the cell. It is never this one. */
  readonly opposite: number;
}

const knownDirections = new Memo<Grid, readonly Direction[]>();
const knownTables = new Memo<Grid, Int32Array>();

/**
 * One for each side, in the cell type's order. Where a neighbour may face back with any side, two
 * follow for each other pair of sides that meet, and a cell has no neighbour in most of them.
 */
export function directionsOf(grid: Grid): readonly Direction[] {
  return knownDirections.of(grid, [], () => {
    const { cellType } = grid;
    const directions = cellType.sides.map((side) => {
      const facing = cellType.opposite(side);
      return { side, facing, opposite: cellType.directionOf(facing) };
    });
    for (const { side, facing } of grid.facesOpposite ? [] : grid.seamRuns()) {
      if (indexIn(directions, side, facing) >= 0) continue;
      const at = directions.length;
      directions.push(
        { side, facing, opposite: at + 1 },
        { side: facing, facing: side, opposite: at },
      );
    }
    return directions;
  });
}

/** At `cell * directions + direction`: the neighbour, or NO_CELL. The caller may change it. */
export function neighbourTable(grid: Grid, checkpoint: Checkpoint = UNINTERRUPTED): Int32Array {
  if (grid.rows) return tabulated(grid, checkpoint);
  // Without rows, each seam is a run of its own, and copying is far quicker.
  return knownTables.of(grid, [], () => tabulated(grid, checkpoint)).slice();
}

function tabulated(grid: Grid, checkpoint: Checkpoint): Int32Array {
  const directions = directionsOf(grid);
  const { length } = directions;
  const table = filled(new Int32Array(grid.cellCount * length), NO_CELL, checkpoint);
  for (const { from, to, step = 1, offset, side, facing } of grid.seamRuns()) {
    checkpoint();
    const out = indexIn(directions, side, facing);
    const back = directions[out].opposite;
    for (let cell = from; cell < to; cell += step) {
      table[cell * length + out] = cell + offset;
      table[(cell + offset) * length + back] = cell;
    }
  }
  return table;
}

/** A copy of a neighbour table in which the cells that pass the test are no neighbours of each other. */
export function withoutSeamsAmong(
  table: Int32Array,
  directions: number,
  isAmong: (cell: number) => boolean,
): Int32Array {
  return table.map((other, slot) =>
    other !== NO_CELL && isAmong(other) && isAmong(Math.floor(slot / directions)) ? NO_CELL : other,
  );
}

function indexIn(directions: readonly Direction[], side: Side, facing: Side): number {
  return directions.findIndex((it) => it.side === side && it.facing === facing);
}
