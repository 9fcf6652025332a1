/**
 * Another editor turns a tile's picture, and not the ground that the picture shows. Such a game turn
 * is one of a hexagon's orientations on hexagons, and one of a square's on every other grid.
 */
import type { CellType, Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';

/** As orientations of a square: none, both ways, left to right, and top to bottom. */
const FLIPS: readonly Orientation[] = [0, 2, 4, 6];
/** What each of those does to the ground of a diamond. */
const FLIPS_OF_DIAMOND: readonly Orientation[] = [0, 2, 7, 5];
const SIXTHS_IN_HALF_TURN = 3;

export function turnsBySixths(cellType: CellType): boolean {
  return cellType.sides.length === 2 * SIXTHS_IN_HALF_TURN;
}

function isDiamond(cellType: CellType): boolean {
  return !cellType.fillsBox && !turnsBySixths(cellType);
}

/** Nothing where no turn of the picture moves the sides alike. */
export function gameTurnOf(cellType: CellType, orientation: Orientation): Orientation | undefined {
  return isDiamond(cellType) ? FLIPS[FLIPS_OF_DIAMOND.indexOf(orientation)] : orientation;
}

/** The reverse of `gameTurnOf`. */
export function orientationOf(cellType: CellType, turn: Orientation): Orientation | undefined {
  return isDiamond(cellType) ? FLIPS_OF_DIAMOND[FLIPS.indexOf(turn)] : turn;
}

/** The game turn of a picture that has one already, once its tile is oriented too. */
export function turnedFurther(
  cellType: CellType,
  turn: Orientation,
  orientation: Orientation,
): Orientation | undefined {
  const further = gameTurnOf(cellType, orientation);
  if (further === undefined) return undefined;
  return (isDiamond(cellType) ? SQUARE : cellType).compose(turn, further);
}

/** A game turn in two steps. The first moves whole pixels, and the second cannot. */
export interface TurnSteps {
  /** An orientation of a square. */
  readonly first: Orientation;
  /** Clockwise, from 0 to 2. */
  readonly sixths: number;
}

export function stepsOf(cellType: CellType, turn: Orientation): TurnSteps {
  if (!turnsBySixths(cellType)) return { first: turn, sixths: 0 };
  const first = FLIPS[Math.floor(turn / SIXTHS_IN_HALF_TURN)];
  return { first, sixths: turn % SIXTHS_IN_HALF_TURN };
}

/** The reverse of `stepsOf`. It takes any number of sixths. */
export function turnOfSteps(cellType: CellType, { first, sixths }: TurnSteps): Orientation {
  if (!turnsBySixths(cellType)) return first;
  return cellType.compose(FLIPS.indexOf(first) * SIXTHS_IN_HALF_TURN, sixths);
}
