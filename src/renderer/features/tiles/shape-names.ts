/** Plain names for symmetries and orientations. They say what is seen, which depends on the cell. */
import type { CellType, Orientation, OrientationSet, Symmetry } from '../../../core/grid/cell-type';
import { CellFigure } from '../../ui/cell-figure';

/** By the axes of the mirrors, in degrees clockwise from upright. */
const MIRROR_NAMES: Record<string, string> = {
  0: 'Left–right',
  30: 'Steep up',
  45: 'Diagonal up',
  60: 'Shallow up',
  90: 'Top–bottom',
  120: 'Shallow down',
  135: 'Diagonal down',
  150: 'Steep down',
  '0,90': 'Both mirrors',
  '30,120': 'Cross, tilted right',
  '45,135': 'Both diagonals',
  '60,150': 'Cross, tilted left',
  '0,60,120': 'Three-way, upright',
  '30,90,150': 'Three-way, sideways',
};

/** By the number of turns that leave a tile the same. */
const TURN_NAMES: Record<number, string> = { 1: 'None', 2: 'Half turn', 3: 'Third turn' };

/** On a square, each letter has the symmetry that it stands for. */
const LETTERS: Partial<Record<Symmetry, string>> = {
  none: 'F',
  'mirror-x': 'T',
  'mirror-y': 'T',
  'diagonal-up': 'L',
  'diagonal-down': 'L',
  'half-turn': 'S',
  'mirror-xy': 'I',
  diagonals: '\\',
  full: 'X',
};

export function symmetryName(cellType: CellType, symmetry: Symmetry): string {
  const group = cellType.symmetries[symmetry];
  const figure = new CellFigure(cellType);
  const axes = group.filter((it) => cellType.isMirrored(it)).map((it) => figure.axisOf(it));
  const name =
    axes.length === 0
      ? (TURN_NAMES[group.length] ?? 'Pinwheel')
      : (MIRROR_NAMES[axes.sort((a, b) => a - b).join()] ?? 'Full');
  const letter = cellType.fillsBox && LETTERS[symmetry];
  return letter ? `${name} (${letter})` : name;
}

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
    const turn = turnName((360 * orientation) / cellType.sides.length);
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
