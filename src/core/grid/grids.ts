/** The kinds of grid. A tileset gives the cell type, and a map the grid. */
import type { CellType } from './cell-type';
import type { Grid, GridShape, Lattice } from './grid';
import { SQUARE } from './square/square-cell';
import { SquareGrid } from './square/square-grid';

interface GridKind {
  readonly cellType: CellType;
  createGrid(shape: GridShape): Grid;
}

const GRID_KINDS = {
  square: { cellType: SQUARE, createGrid: (shape) => SquareGrid.of(shape) },
} satisfies Record<string, GridKind>;

/** Version 1 of the file names no grid, so all of its tilesets and maps are square. */
function kindOf(_owner: object): GridKind {
  return GRID_KINDS.square;
}

export function cellTypeOf(tileset: { readonly tiles: readonly unknown[] }): CellType {
  return kindOf(tileset).cellType;
}

/** Cheap: a grid holds no tables. */
export function gridOf(map: GridShape): Grid {
  return kindOf(map).createGrid(map);
}

export function latticeOf(map: GridShape): Lattice {
  return gridOf(map).requireLattice();
}
