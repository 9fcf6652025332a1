/** The eight ways to lay a square down, and the named groups of them. */
import type { Orientation, Side, Symmetry } from './cell-type';

export const SIDES: readonly Side[] = ['north', 'east', 'south', 'west'];

/** From 4 up, mirror left-right first; then turn `k mod 4` quarter turns clockwise. */
export const ORIENTATIONS = [0, 1, 2, 3, 4, 5, 6, 7] as const;

/** The ways in which a tile may be placed. */
export const ORIENTATION_SETS = {
  fixed: [0],
  'flip-x': [0, 4],
  'flip-y': [0, 6],
  flips: [0, 2, 4, 6],
  rotate: [0, 1, 2, 3],
  all: ORIENTATIONS,
} as const satisfies Record<string, readonly Orientation[]>;

/** The orientations that leave a tile the same. */
export const SYMMETRIES: Record<Symmetry, readonly Orientation[]> = {
  none: [0],
  'mirror-x': [0, 4],
  'mirror-y': [0, 6],
  'diagonal-up': [0, 5],
  'diagonal-down': [0, 7],
  'half-turn': [0, 2],
  'quarter-turn': [0, 1, 2, 3],
  'mirror-xy': [0, 2, 4, 6],
  diagonals: [0, 2, 5, 7],
  full: ORIENTATIONS,
};

export function isMirrored(orientation: Orientation): boolean {
  return orientation >= 4;
}

/** The orientation that applies `first`, then `second`. */
export function compose(first: Orientation, second: Orientation): Orientation {
  // A mirror reverses the turns made before it.
  const turns = (isMirrored(second) ? second - first : second + first) & 3;
  return (turns + (isMirrored(first) === isMirrored(second) ? 0 : 4)) as Orientation;
}

export function inverse(orientation: Orientation): Orientation {
  return isMirrored(orientation) ? orientation : ((-orientation & 3) as Orientation);
}

/** The orientations that leave a tile the same, when it is seen in the given one. */
export function symmetriesAsSeen(symmetry: Symmetry, seen: Orientation): Orientation[] {
  return SYMMETRIES[symmetry].map((same) => compose(compose(inverse(seen), same), seen));
}

/** Where `side` ends up. */
export function orientSide(side: Side, orientation: Orientation): Side {
  const index = SIDES.indexOf(side);
  return SIDES[((isMirrored(orientation) ? -index : index) + orientation) & 3];
}

export function opposite(side: Side): Side {
  return orientSide(side, 2);
}

/** Of a tile's edges or a map's border. Either may also hold fields from other programs. */
export function socketsOn<Id extends string | null>(
  sides: Readonly<Partial<Record<Side, Id | readonly Id[]>>>,
): Id[] {
  return SIDES.flatMap((side) => sides[side] ?? []);
}

export function bySide<T>(valueOf: (side: Side) => T): Record<Side, T> {
  return {
    north: valueOf('north'),
    east: valueOf('east'),
    south: valueOf('south'),
    west: valueOf('west'),
  };
}

/** Moves four clockwise lists of segments, so that they read clockwise afterwards too. */
export function orientEdges<T>(
  edges: Readonly<Record<Side, readonly T[]>>,
  orientation: Orientation,
): Record<Side, readonly T[]> {
  const moved = { ...edges };
  for (const side of SIDES) {
    const segments = edges[side];
    moved[orientSide(side, orientation)] = isMirrored(orientation)
      ? segments.toReversed()
      : segments;
  }
  return moved;
}
