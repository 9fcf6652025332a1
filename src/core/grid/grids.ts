/** The kinds of grid. A tileset gives the cell type, and a map the grid. */
import { ORIGIN, sameSize } from '../points';
import type { Point, Rect } from '../points';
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

let latest: { shape: GridShape; grid: Grid } | undefined;

/** Cheap, since the latest grid is kept and serves again. */
export function gridOf(map: GridShape): Grid {
  if (!latest || !sameSize(latest.shape, map) || latest.shape.wrap !== map.wrap) {
    const { width, height, wrap } = map;
    latest = { shape: { width, height, wrap }, grid: kindOf(map).createGrid(map) };
  }
  return latest.grid;
}

export function latticeOf(map: GridShape): Lattice {
  const lattice = gridOf(map).requireLattice();
  const { width, height, wrapsX, wrapsY } = lattice;
  return map.piece ? { width, height, wrapsX, wrapsY, origin: originOf(map) } : lattice;
}

/** Where a map or a layer begins in the endless one, in its own cells. */
export function originOf({ piece = ORIGIN, scale = 1 }: Pick<GridShape, 'piece' | 'scale'>): Point {
  return { x: Math.floor(piece.x / scale), y: Math.floor(piece.y / scale) };
}

export function rectOf(map: GridShape): Rect {
  return { ...originOf(map), width: map.width, height: map.height };
}
