/** The autotile bitmasks of each template, and where the top terrain lies on each tile. */
import type { Orientation, Side } from '../grid/cell-type';
import { SQUARE } from '../grid/square/square-cell';

export const TEMPLATES = ['corner', 'edge', 'blob'] as const;
export type Template = (typeof TEMPLATES)[number];

/** Eight bits, clockwise from the north: north, north-east, east… A set bit is top terrain. */
export type Bitmask = number;

export interface TemplateShape {
  readonly masks: readonly Bitmask[];
  /** Which segments of the side at `bit` are top terrain, clockwise. */
  readonly segments: (mask: Bitmask, bit: number) => boolean[];
  /** How far a point of the unit square lies inside the top terrain; below 0 it is outside. */
  readonly depth: (mask: Bitmask, x: number, y: number) => number;
}

const ALL_MASKS = Array.from({ length: 256 }, (_, mask) => mask);
const COMPASS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];
const SIDE_BITS = 0b01010101;
/** Half the width of a path. Edge and blob tiles share it, so that they can be mixed. */
const ARM = 0.25;

export function has(mask: Bitmask, bit: number): boolean {
  return ((mask >> (bit & 7)) & 1) === 1;
}

const armSegments: TemplateShape['segments'] = (mask, bit) =>
  [bit - 1, bit, bit + 1].map((at) => has(mask, at));

export const TEMPLATE_SHAPES: Record<Template, TemplateShape> = {
  corner: {
    masks: ALL_MASKS.filter((mask) => (mask & SIDE_BITS) === 0),
    segments: (mask, bit) => [has(mask, bit - 1), has(mask, bit + 1)],
    depth: cornerDepth,
  },
  edge: {
    masks: ALL_MASKS.filter((mask) => (mask & ~SIDE_BITS) === 0),
    segments: armSegments,
    depth: (mask, x, y) => (mask === 0 ? -1 : armDepth(mask, x, y)),
  },
  blob: {
    masks: ALL_MASKS.filter((mask) =>
      [1, 3, 5, 7].every((bit) => !has(mask, bit) || (has(mask, bit - 1) && has(mask, bit + 1))),
    ),
    segments: armSegments,
    depth: armDepth,
  },
};

export function sidesOf({ segments }: TemplateShape, mask: Bitmask): Record<Side, boolean[]> {
  return SQUARE.bySide((side) => segments(mask, 2 * SQUARE.directionOf(side)));
}

/** Where the top terrain lies, as in "ne-se", or where it does not, as in "but nw", if that is shorter. */
export function nameOf({ masks }: TemplateShape, mask: Bitmask): string {
  const compassName = (bits: Bitmask): string =>
    COMPASS.filter((_, bit) => has(bits, bit)).join('-');
  const [covered, bare] = [compassName(mask), compassName(Math.max(...masks) & ~mask)];
  if (covered === '') return 'spot';
  return bare !== '' && `but ${bare}`.length < covered.length ? `but ${bare}` : covered;
}

export function orientMask(mask: Bitmask, orientation: Orientation): Bitmask {
  let moved = 0;
  for (let bit = 0; bit < 8; bit++) {
    const to = ((SQUARE.isMirrored(orientation) ? -bit : bit) + 2 * orientation) & 7;
    if (has(mask, bit)) moved |= 1 << to;
  }
  return moved;
}

const CORNERS = [
  { bit: 1, x: 1, y: 0 },
  { bit: 3, x: 1, y: 1 },
  { bit: 5, x: 0, y: 1 },
  { bit: 7, x: 0, y: 0 },
];

/** Quarter circles and straight shores, which all cross a side squarely at its middle. */
function cornerDepth(mask: Bitmask, x: number, y: number): number {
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
function armDepth(mask: Bitmask, x: number, y: number): number {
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
