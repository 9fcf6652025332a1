/** Plain names for orientations. They say what is seen, which depends on the cell. */
import type { CellType, Orientation, OrientationSet } from '../../../core/grid/cell-type';
import { CellFigure } from '../../../core/grid/cell-figure';

export const ORIENTATION_SET_NAMES: Record<OrientationSet, string> = {
  fixed: 'As drawn',
  'flip-x': 'Flip sideways',
  'flip-y': 'Flip over',
  flips: 'Both flips',
  rotate: 'Turns',
  all: 'Turns and flips',
};

/** Where the ground is seen at a slant, neither flip is sideways. */
const SLANTED_SET_NAMES = {
  ...ORIENTATION_SET_NAMES,
  'flip-x': 'Flip east–west',
  'flip-y': 'Flip north–south',
};

export function orientationSetName(cellType: CellType, set: OrientationSet): string {
  const [, flip] = cellType.orientationSets['flip-x'];
  return (new CellFigure(cellType).axisOf(flip) === 0 ? ORIENTATION_SET_NAMES : SLANTED_SET_NAMES)[
    set
  ];
}

export function orientationName(cellType: CellType, orientation: Orientation): string {
  if (!cellType.isMirrored(orientation)) {
    const turn = turnName((360 * orientation) / cellType.plan.sides.length);
    return turn ? `Turned ${turn}` : 'As drawn';
  }
  const axis = new CellFigure(cellType).axisOf(orientation);
  if (axis === 90) return 'Flipped top to bottom';
  return axis === 0 ? 'Mirrored' : `Mirrored, then turned ${turnName(2 * axis)}`;
}

function turnName(degrees: number): string {
  if (degrees % 180 === 0) return degrees === 0 ? '' : 'half round';
  const [way, amount] = degrees < 180 ? ['right', degrees] : ['left', 360 - degrees];
  return amount === 90 ? way : `${amount}° ${way}`;
}
