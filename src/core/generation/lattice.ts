import type { Checkpoint } from '../checkpoint';
import type { Side } from '../grid/cell-type';
import { neighbourTable } from '../grid/directions';
import { NO_CELL } from '../grid/grid';
import type { Lattice, Tiling } from '../grid/grid';
import { kindOf, staggerOf } from '../grid/grids';
import { SQUARE } from '../grid/square/square-cell';
import type { Size } from '../points';
import { wholeWindows } from '../rules/overlapping/windows';

/** A grid of rows and columns as plain data, which can go to another thread. */
export interface WindowLattice extends Lattice, Tiling {
  /**
   * The north-west part, whose cells have whole windows. In the margin beyond it, patterns reach past
   * the map's edge. What lies out there must not matter, so a cell of the margin keeps only its
   * neighbours along one row or column, and just shows the rest of that line's last whole pattern.
   */
  readonly core: Size;
}

/** `n` is the side of a pattern. A tile is as a pattern of one cell. */
export function windowLattice(lattice: Lattice & Tiling, n: number): WindowLattice {
  // In an endless map, the patterns go on beyond any rectangle.
  const { width, height } = lattice.origin ? lattice : wholeWindows(lattice, n);
  return { ...lattice, core: { width: Math.max(1, width), height: Math.max(1, height) } };
}

/** The grid's neighbour table, without the seams that the margin leaves out. */
export function latticeNeighbours(lattice: WindowLattice, checkpoint: Checkpoint): Int32Array {
  const { width, height, core } = lattice;
  const grid = kindOf(lattice).createGrid(lattice, staggerOf(lattice));
  const neighbours = neighbourTable(grid, checkpoint);
  const slot = (cell: number, side: Side): number =>
    cell * SQUARE.sides.length + SQUARE.directionOf(side);
  const cut = (cell: number, side: Side): void => {
    const far = grid.neighbour(cell, side);
    if (far) neighbours[slot(cell, side)] = neighbours[slot(far.cell, far.side)] = NO_CELL;
  };
  // The columns of the south-east corner stay joined to the last row of the core.
  const rows = core.height < height ? core.height - 1 : height;
  for (let y = 0; y < rows; y++) {
    for (let x = core.width; x < width; x++) cut(grid.indexOf({ x, y }), 'south');
  }
  for (let cell = core.height * width; cell < grid.cellCount; cell++) cut(cell, 'east');
  return neighbours;
}
