/** Plain names for orientations. They say what is seen, which depends on the cell. */
import type { CellType, OrientationSet } from '../../../core/grid/cell-type';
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
