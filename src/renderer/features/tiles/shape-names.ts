import type { CellType, Orientation, OrientationSet, Symmetry } from '../../../core/grid/cell-type';

/** Each letter has the symmetry that it stands for. */
export const SYMMETRY_NAMES: Record<Symmetry, { name: string; letter?: string }> = {
  none: { name: 'None', letter: 'F' },
  'mirror-x': { name: 'Left–right', letter: 'T' },
  'mirror-y': { name: 'Top–bottom', letter: 'T' },
  'diagonal-up': { name: 'Diagonal up', letter: 'L' },
  'diagonal-down': { name: 'Diagonal down', letter: 'L' },
  'half-turn': { name: 'Half turn', letter: 'S' },
  'quarter-turn': { name: 'Pinwheel' },
  'mirror-xy': { name: 'Both mirrors', letter: 'I' },
  diagonals: { name: 'Both diagonals', letter: '\\' },
  full: { name: 'Full', letter: 'X' },
};

export const ORIENTATION_SET_NAMES: Record<OrientationSet, string> = {
  fixed: 'As drawn',
  'flip-x': 'Flip sideways',
  'flip-y': 'Flip over',
  flips: 'Both flips',
  rotate: 'Turns',
  all: 'Turns and flips',
};

export const ORIENTATION_NAMES: Record<Orientation, string> = {
  0: 'As drawn',
  1: 'Turned right',
  2: 'Turned half round',
  3: 'Turned left',
  4: 'Mirrored',
  5: 'Mirrored, then turned right',
  6: 'Flipped top to bottom',
  7: 'Mirrored, then turned left',
};

/** How far an orientation turns after any mirroring, as a share of a full turn. */
export function turnsOf(cellType: CellType, orientation: Orientation): number {
  const steps = cellType.orientationSets.rotate.length;
  return (orientation % steps) / steps;
}

/** An SVG transform about the origin. */
export function orientationTransform(cellType: CellType, orientation: Orientation): string {
  const scale = cellType.isMirrored(orientation) ? -1 : 1;
  return `rotate(${360 * turnsOf(cellType, orientation)}) scale(${scale} 1)`;
}
