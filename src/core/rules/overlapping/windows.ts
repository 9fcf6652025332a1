/** A window is the N by N cells whose north-west corner is one cell of a grid, listed by rows. */
import { range } from '../../collections';
import { EMPTY } from '../../document/maps/layout';
import type { Variants } from '../../document/tiles/variants';
import type { Orientation, Side } from '../../grid/cell-type';
import type { Lattice } from '../../grid/grid';
import { orientPoint, SQUARE } from '../../grid/square/square-cell';
import { SquareGrid } from '../../grid/square/square-grid';
import { indexAt, pointAt } from '../../points';
import type { Point, Size } from '../../points';

export type Window = Int16Array;

/** In a window, a place past the edge of its grid. */
export const OUTSIDE = -2;

/** How many columns and rows of cells have a window that is whole. */
export function wholeWindows({ width, height, wrapsX, wrapsY }: Lattice, n: number): Size {
  return {
    width: wrapsX ? width : Math.max(0, width - n + 1),
    height: wrapsY ? height : Math.max(0, height - n + 1),
  };
}

/** Reads the windows of one grid into a buffer, which each reading overwrites. */
export class WindowReader {
  private readonly window: Window;
  /** By column, and N - 1 more: the column that it comes to, or OUTSIDE. */
  private readonly columns: Int32Array;
  private readonly rows: Int32Array;

  constructor(
    private readonly lattice: Lattice,
    private readonly cells: Int32Array,
    private readonly n: number,
  ) {
    const axis = (length: number, wraps: boolean): Int32Array =>
      new Int32Array(length + n - 1).map((_, at) => (at < length || wraps ? at % length : OUTSIDE));
    this.window = new Int16Array(n * n);
    this.columns = axis(lattice.width, lattice.wrapsX);
    this.rows = axis(lattice.height, lattice.wrapsY);
  }

  at({ x, y }: Point): Window {
    const { window, columns, rows, cells, n } = this;
    const { width } = this.lattice;
    for (let down = 0, place = 0; down < n; down++) {
      const row = rows[y + down];
      for (let across = 0; across < n; across++) {
        const column = columns[x + across];
        window[place++] = (row | column) < 0 ? OUTSIDE : cells[row * width + column];
      }
    }
    return window;
  }

  /** Visits each window that is whole and has no empty cell, until `visit` returns false. */
  forEachFull(visit: (window: Window, x: number, y: number) => boolean | void): void {
    const { width, height } = wholeWindows(this.lattice, this.n);
    const hasHoles = this.cells.includes(EMPTY);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const window = this.at({ x, y });
        if (hasHoles && window.includes(EMPTY)) continue;
        if (visit(window, x, y) === false) return;
      }
    }
  }
}

const MISSING = -1;

/** Turns a window as a whole, tiles and all. Nothing comes of it if a tile cannot take the turn. */
export function windowTurner(
  variants: Variants,
  n: number,
  turn: Orientation,
): (window: Window) => Window | undefined {
  const size = { width: n, height: n };
  const places = Array.from({ length: n * n }, (_, at) =>
    indexAt(size, orientPoint(size, pointAt(size, at), turn)),
  );
  const successors = variants.list.map(
    (variant) => variants.turned(variant, turn)?.index ?? MISSING,
  );
  return (window) => {
    const turned = new Int16Array(window.length);
    for (let at = 0; at < window.length; at++) turned[places[at]] = successors[window[at]];
    return turned.includes(MISSING) ? undefined : turned;
  };
}

/** The places in a window that lie side by side, each pair from both of its ends. */
export function seamsInWindow(n: number): { near: number; side: Side; far: number }[] {
  const grid = SquareGrid.of({ width: n, height: n, wrap: 'none' });
  return range(n * n).flatMap((near) =>
    SQUARE.sides.flatMap((side) => {
      const far = grid.neighbour(near, side);
      return far ? { near, side, far: far.cell } : [];
    }),
  );
}
