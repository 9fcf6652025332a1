/** Plain names for symmetries. They say what is seen, which depends on the cell. */
import { CellFigure } from './cell-figure';
import type { CellType, Symmetry } from './cell-type';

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

/** For messages. The file's name says what is seen only on squares; elsewhere it may be a list of numbers. */
export function quotedSymmetry(cellType: CellType, symmetry: Symmetry): string {
  return `“${cellType.fillsBox ? symmetry : symmetryName(cellType, symmetry)}”`;
}
