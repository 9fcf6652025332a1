/** The templates for four sides. The ground is the unit square, with its first side at the top. */
import type { Point } from '../points';
import { ARM, has, masksOf } from './bitmasks';
import type { Bitmask, TemplateShapes } from './bitmasks';

const SIDE_BITS = [0, 2, 4, 6];
const CORNER_BITS = [1, 3, 5, 7];

const count = (mask: Bitmask, bits: number[]): number =>
  bits.filter((bit) => has(mask, bit)).length;
const hasHalfTurn = (mask: Bitmask): boolean => mask >> 4 === (mask & 0b1111);

export const SQUARE_SHAPES: TemplateShapes = {
  corner: {
    masks: masksOf(CORNER_BITS),
    depth: cornerDepth,
    share: (mask) => (count(mask, CORNER_BITS) === 2 && hasHalfTurn(mask) ? 0.02 : 0.25),
  },
  edge: {
    masks: masksOf(SIDE_BITS),
    depth: (mask, point) => (mask === 0 ? -1 : armDepth(mask, point)),
    share: (mask) => [0, 0.005, hasHalfTurn(mask) ? 0.5 : 0.15, 0.05, 0.03][count(mask, SIDE_BITS)],
  },
  blob: {
    masks: masksOf([0, 1, 2, 3, 4, 5, 6, 7]).filter((mask) =>
      CORNER_BITS.every(
        (bit) => !has(mask, bit) || (has(mask, bit - 1) && has(mask, (bit + 1) % 8)),
      ),
    ),
    depth: armDepth,
    share(mask) {
      const corners = count(mask, CORNER_BITS);
      return corners > 0 && corners === count(mask, SIDE_BITS) - 1 ? 0.25 : 0.02;
    },
  },
  noise({ x, y }) {
    const [across, down] = [Math.cos(2 * Math.PI * x), Math.cos(2 * Math.PI * y)];
    // The product bends shores through the middle, and the rest bends the sides of paths.
    return across * down + 0.6 * (across * (1 - down ** 2) + down * (1 - across ** 2));
  },
};

const CORNERS = [
  { bit: 1, x: 1, y: 0 },
  { bit: 3, x: 1, y: 1 },
  { bit: 5, x: 0, y: 1 },
  { bit: 7, x: 0, y: 0 },
];

/** Quarter circles and straight shores, which all cross a side squarely at its middle. */
function cornerDepth(mask: Bitmask, { x, y }: Point): number {
  const covered = CORNERS.filter(({ bit }) => has(mask, bit));
  const bare = CORNERS.filter(({ bit }) => !has(mask, bit));
  const inCircles = (corners: typeof CORNERS): number =>
    Math.max(-1, ...corners.map((corner) => 0.5 - Math.hypot(x - corner.x, y - corner.y)));
  if (covered.length > 2) return -inCircles(bare);
  const [first, second] = covered;
  if (first && first.x === second?.x) return 0.5 - Math.abs(x - first.x);
  if (first && first.y === second?.y) return 0.5 - Math.abs(y - first.y);
  return inCircles(covered);
}

/** A disc in the middle with an arm to each set side. A quarter needs only its own three bits. */
function armDepth(mask: Bitmask, { x, y }: Point): number {
  const [across, down] = [Math.abs(x - 0.5), Math.abs(y - 0.5)];
  const [isEast, isSouth] = [x > 0.5, y > 0.5];
  const hasRow = has(mask, isEast ? 2 : 6);
  const hasColumn = has(mask, isSouth ? 4 : 0);
  if (hasRow && hasColumn) {
    const corner = isEast ? (isSouth ? 3 : 1) : isSouth ? 5 : 7;
    return has(mask, corner) ? 1 : Math.hypot(0.5 - across, 0.5 - down) - (0.5 - ARM);
  }
  return ARM - Math.hypot(hasRow ? 0 : across, hasColumn ? 0 : down);
}
