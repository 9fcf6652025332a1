/** Lays elements out along the sides of a tile, with CSS flexbox. */
import type { CellType, Side } from '../../core/grid/cell-type';
import type { Line } from '../../core/grid/geometry';

const DIRECTIONS = ['row', 'column', 'row-reverse', 'column-reverse'];

export interface Flow {
  /** The nearest `flex-direction`. */
  readonly direction: string;
  readonly isRow: boolean;
  /** The turn that is left over, in radians. */
  readonly tilt: number;
}

export function flowAlong({ from, to }: Line): Flow {
  const exact = Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 2);
  const quarters = Math.round(exact);
  const tilt = ((exact - quarters) * Math.PI) / 2;
  return { direction: DIRECTIONS[quarters & 3], isRow: quarters % 2 === 0, tilt };
}

/** From a tile to its neighbour on one side. */
export function flowAcross(cellType: CellType, side: Side): Flow {
  return flowAlong({
    from: cellType.pointFrom(side, 0.5, 0.5),
    to: cellType.pointFrom(side, 0.5, 0),
  });
}
