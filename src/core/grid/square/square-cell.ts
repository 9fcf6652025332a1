/** The square: four sides, and eight ways to lay it down. */
import type { Point, Size } from '../../points';
import type { CellType, Orientation, Side, SideOffset } from '../cell-type';
import { PolygonCell } from '../polygon-cell';

const SIDES = ['north', 'east', 'south', 'west'] as const;
export type SquareSide = (typeof SIDES)[number];

const SYMMETRIES = {
  none: [0],
  'mirror-x': [0, 4],
  'mirror-y': [0, 6],
  'diagonal-up': [0, 5],
  'diagonal-down': [0, 7],
  'half-turn': [0, 2],
  'quarter-turn': [0, 1, 2, 3],
  'mirror-xy': [0, 2, 4, 6],
  diagonals: [0, 2, 5, 7],
  full: [0, 1, 2, 3, 4, 5, 6, 7],
};
const STEPS: Readonly<Record<Side, Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export class SquareCell extends PolygonCell {
  declare readonly sides: typeof SIDES;
  readonly fillsBox: boolean = true;
  readonly forwardSides = ['east', 'south'] as const;
  readonly symmetries: CellType['symmetries'] = SYMMETRIES;

  constructor() {
    super(SIDES, 0);
  }

  cornerName(side: Side): string {
    const sides = [side, this.nextSide(side)];
    return (this.isHorizontal(side) ? sides : sides.reverse()).join('-');
  }

  seenFrom(side: Side, { x, y }: Point): SideOffset {
    if (side === 'north') return { along: x, depth: y };
    if (side === 'east') return { along: y, depth: 1 - x };
    if (side === 'south') return { along: 1 - x, depth: 1 - y };
    return { along: 1 - y, depth: x };
  }

  pointFrom(side: Side, along: number, depth: number): Point {
    if (side === 'north') return { x: along, y: depth };
    if (side === 'east') return { x: 1 - depth, y: along };
    if (side === 'south') return { x: 1 - along, y: 1 - depth };
    return { x: depth, y: 1 - along };
  }

  /** From a cell to its neighbour on that side. */
  step(side: Side): Point {
    return STEPS[side];
  }

  /** Whether the side itself runs left to right. */
  isHorizontal(side: Side): boolean {
    return STEPS[side].x === 0;
  }
}

/** Name it only in code that is about square rasters or rectangular patterns by nature. */
export const SQUARE = new SquareCell();

/** The side that the ground is on, in a view from the side. */
export const BOTTOM: SquareSide = 'south';

/** The outermost pixel on that side, in the row or column of `point`. */
export function ontoSide({ width, height }: Size, side: Side, point: Point): Point {
  const { x, y } = STEPS[side];
  return x === 0
    ? { x: point.x, y: y < 0 ? 0 : height - 1 }
    : { x: x < 0 ? 0 : width - 1, y: point.y };
}

/** Whether width and height trade places, which only a square tile can bear. */
export function isQuarterTurn(orientation: Orientation): boolean {
  return orientation % 2 === 1;
}

/** Where a pixel ends up. */
export function orientPoint(
  { width, height }: Size,
  point: Point,
  orientation: Orientation,
): Point {
  const [right, bottom] = [width - 1, height - 1];
  const [x, y] = [SQUARE.isMirrored(orientation) ? right - point.x : point.x, point.y];
  if (orientation % 4 === 0) return { x, y };
  if (orientation % 4 === 1) return { x: bottom - y, y: x };
  return orientation % 4 === 2 ? { x: right - x, y: bottom - y } : { x: y, y: right - x };
}
