/** The templates for six sides. The ground is a regular hexagon whose first side runs from 0,0 to 1,0. */
import { sumOf } from '../numbers';
import type { Point } from '../points';
import { ARM, has, masksOf } from './bitmasks';
import type { Bitmask, TemplateShapes } from './bitmasks';

const SIDES = [0, 1, 2, 3, 4, 5];
/** From the middle to a side. */
const APOTHEM = Math.sqrt(3) / 2;
/** The radius of a blob that stands alone. */
const SPOT = 0.55;

const hasSide = (mask: Bitmask, side: number): boolean => has(mask, 2 * (side % 6));
/** The corner at the clockwise end of the side. */
const hasCorner = (mask: Bitmask, side: number): boolean => has(mask, 2 * (side % 6) + 1);
const armsOf = (mask: Bitmask): number[] => SIDES.filter((side) => hasSide(mask, side));
const SIDE_MASKS = masksOf(SIDES.map((side) => 2 * side));

/** By the sixths of a turn from each arm to the next, the smallest first. Other junctions are rare. */
const PATH_SHARES: Readonly<Record<string, number>> = {
  '6': 0.002,
  '15': 0.002,
  '24': 0.07,
  '33': 0.15,
  '123': 0.001,
  '222': 0.02,
};

export const HEXAGON_SHAPES: TemplateShapes = {
  corner: {
    masks: SIDE_MASKS.map((mask) => mask << 1),
    depth: cornerDepth,
    share(mask) {
      const [{ length }, ...others] = cornerRuns(mask);
      return others.length > 0 ? 0.002 : [0.05, 0.15, 0.25, 0.15, 0.05][length - 1];
    },
  },
  edge: {
    masks: SIDE_MASKS,
    depth(mask, point) {
      const arms = armsOf(mask);
      if (arms.length !== 2) return Math.max(-1, ARM - distanceToArms(arms, point));
      return ARM - Math.abs(withinArc(arms[0], arms[1] - arms[0], point));
    },
    share(mask) {
      const gaps = armsOf(mask).map((arm, at, arms) => (arms[at + 1] ?? arms[0] + 6) - arm);
      return PATH_SHARES[gaps.sort().join('')] ?? 0.0001;
    },
  },
  // Only three cells meet at a corner, so the two sides by it say whether it is covered.
  blob: {
    masks: SIDE_MASKS.map((mask) => mask | ((mask & ((mask >> 2) | (mask << 10))) << 1)),
    depth: blobDepth,
    share(mask) {
      const corners = SIDES.filter((side) => hasCorner(mask, side)).length;
      return corners > 0 && corners === armsOf(mask).length - 1 ? 0.15 : 0.005;
    },
  },
  noise(point) {
    const waves = [0, 1, 2].map((side) =>
      Math.cos((2 * Math.PI * outwards(side, point)) / APOTHEM),
    );
    return (sumOf(waves) - 0.75) / 2.25;
  },
};

/** How far a point lies from the middle towards a side. Half sides are the corners between. */
function outwards(side: number, { x, y }: Point): number {
  const angle = (side * Math.PI) / 3;
  return (x - 0.5) * Math.sin(angle) - (y - APOTHEM) * Math.cos(angle);
}

/** The same, at a right angle clockwise. */
function sideways(side: number, point: Point): number {
  return outwards(side + 1.5, point);
}

/**
 * How far a point lies within the arc that leaves one side squarely at its middle, and goes round
 * that many corners clockwise to the middle of another.
 */
function withinArc(side: number, corners: number, point: Point): number {
  if (corners > 3) return -withinArc(side + corners, 6 - corners, point);
  const [middle, angle] = [side + corners / 2, (corners * Math.PI) / 6];
  if (corners === 3) return outwards(middle, point);
  const [centre, radius] = [APOTHEM / Math.cos(angle), APOTHEM * Math.tan(angle)];
  return radius - Math.hypot(outwards(middle, point) - centre, sideways(middle, point));
}

/** Each stretch of covered corners, and the side before it. There is none if all are covered. */
function cornerRuns(mask: Bitmask): { side: number; length: number }[] {
  return SIDES.filter((side) => hasCorner(mask, side) && !hasCorner(mask, side + 5)).map(
    (side) => ({ side, length: SIDES.find((step) => !hasCorner(mask, side + step))! }),
  );
}

function cornerDepth(mask: Bitmask, point: Point): number {
  const depths = cornerRuns(mask).map(({ side, length }) => withinArc(side, length, point));
  return depths.length > 0 ? Math.max(...depths) : mask === 0 ? -1 : 1;
}

function distanceToArms(arms: readonly number[], point: Point): number {
  const distance = (side: number): number =>
    Math.hypot(Math.min(0, outwards(side, point)), sideways(side, point));
  return Math.min(...arms.map(distance));
}

/** The arms, and all between two that have a covered corner. */
function blobDepth(mask: Bitmask, point: Point): number {
  if (mask === 0) return SPOT - Math.hypot(outwards(0, point), sideways(0, point));
  const isFilled = SIDES.some(
    (side) => hasCorner(mask, side) && sideways(side, point) >= 0 && sideways(side + 1, point) <= 0,
  );
  return isFilled ? ARM : ARM - distanceToArms(armsOf(mask), point);
}
