/** Names an autotile for its shape, as in "edge N", "inner corner SE" or "bend N-E". */
import type { CellType } from '../../grid/cell-type';

export interface ShapeName {
  readonly noun: string;
  /** The way that a shore faces, or that a path leads. Empty if all ways are alike. */
  readonly bearing: string;
}

/** By the number of sides, then by how many corners in a row are covered. */
const SHORES: Readonly<Record<number, readonly string[]>> = {
  4: ['outer corner', 'edge', 'inner corner'],
  6: ['tip', 'cape', 'edge', 'bay', 'cove'],
};

/** `covered` says whether the terrain lies on each side and then on the corner at its end, clockwise. */
export function shapeName(cellType: CellType, covered: readonly boolean[]): ShapeName {
  const { length } = covered;
  const compass = cellType.sides
    .flatMap((side) => [side, cellType.cornerName(side)])
    .map((name) => name.replace(/(\w)\w*-?/g, '$1').toUpperCase());
  const has = (slot: number): boolean => covered[(slot + length) % length];
  const slots = [...covered.keys()];
  const [sides, corners] = [0, 1].map((odd) => slots.filter((slot) => slot % 2 === odd));
  const [arms, filled] = [sides.filter(has), corners.filter(has)];
  const named = (noun: string, ...lists: readonly number[][]): ShapeName => ({
    noun,
    bearing: lists
      .map((list) => list.map((slot) => compass[slot % length]).join('-'))
      .filter(Boolean)
      .join(' '),
  });

  if (filled.length === 0) {
    const noun = pathNoun(arms, sides.length);
    return arms.length === sides.length ? named(noun) : named(noun, arms);
  }
  const shoreEnds = filled.filter((slot) => !has(slot + 2));
  const strayArms = arms.filter((slot) => !has(slot - 1) && !has(slot + 1));
  if (shoreEnds.length === 1 && strayArms.length === 0) {
    const middleOfBare = shoreEnds[0] + 1 + corners.length - filled.length;
    return named(SHORES[sides.length][filled.length - 1], [middleOfBare]);
  }
  if (arms.length === 0) return named(sides.length === 4 ? 'diagonal' : 'neck', filled);
  const bareSides = sides.filter((slot) => !has(slot));
  const notches = corners.filter((slot) => !has(slot) && has(slot - 1) && has(slot + 1));
  if (bareSides.length === 0) return named('inner corners', notches);
  return named(notches.length > 0 ? 'notched edge' : 'neck', bareSides, notches);
}

function pathNoun(arms: readonly number[], sideCount: number): string {
  if (arms.length === 2) {
    const apart = Math.min(arms[1] - arms[0], 2 * sideCount - arms[1] + arms[0]) / 2;
    if (2 * apart === sideCount) return 'straight';
    return 4 * apart < sideCount ? 'sharp bend' : 'bend';
  }
  if (arms.length === sideCount) return 'crossing';
  return ['spot', 'end'][arms.length] ?? (arms.length === 3 ? 'fork' : 'junction');
}
