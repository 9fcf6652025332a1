/** Which parts of a tile's edges a brush touches. Points are in or near the tile's unit square. */
import type { Side } from '../grid/cell-type';
import { isMirrored, orientSide, SIDES, SYMMETRIES } from '../grid/orientation';
import { clamp } from '../numbers';
import type { Point } from '../points';
import type { Tile } from './model';
import { seenFrom } from './segments';

export interface EdgeBrush {
  readonly shape: 'segment' | 'side' | 'corner' | 'tile';
  /** What the segment brush divides a side into. Without it, sides stay as they are. */
  readonly segments?: number;
  readonly followsSymmetry: boolean;
}

/** One of `count` equal parts of a side, clockwise. */
export interface Dab {
  readonly side: Side;
  readonly index: number;
  readonly count: number;
}

/** The way that a drag runs, or "unknown" while it is too short to tell. */
export type Heading = 'level' | 'upright' | 'unknown';

/** The middle of a tile belongs to no edge, so that a drag can cross it harmlessly. */
const SIDE_DEPTH = 0.3;
const CORNER_DEPTH = 0.4;

export function dabsAt(tile: Tile, brush: EdgeBrush, point: Point, heading?: Heading): Dab[] {
  const { shape } = brush;
  const orientations = SYMMETRIES[brush.followsSymmetry ? tile.symmetry : 'none'];
  const dabs = sidesAt(shape, point, heading).flatMap((touched) =>
    orientations.map((orientation): Dab => {
      const side = orientSide(touched, orientation);
      const own = tile.edges[side].length;
      const counts = { segment: brush.segments ?? own, corner: Math.max(2, own), side: 1, tile: 1 };
      const count = counts[shape];
      const { along } = seenFrom(touched, point);
      const place = Math.floor((shape === 'corner' ? Math.round(along) : along) * count);
      const index = clamp(place, 0, count - 1);
      return { side, count, index: isMirrored(orientation) ? count - 1 - index : index };
    }),
  );
  return [...new Map(dabs.map((dab) => [`${dab.side}.${dab.index}`, dab])).values()];
}

function sidesAt(shape: EdgeBrush['shape'], point: Point, heading?: Heading): readonly Side[] {
  if (shape === 'tile') return SIDES;
  const depthOf = (side: Side): number => seenFrom(side, point).depth;
  const near = SIDES.filter(
    (side) => depthOf(side) < (shape === 'corner' ? CORNER_DEPTH : SIDE_DEPTH),
  );
  if (shape === 'corner') return near.length === 2 ? near : [];
  if (near.length < 2) return near;
  if (!heading) return [depthOf(near[0]) <= depthOf(near[1]) ? near[0] : near[1]];
  // A drag along a row of edges must not catch the ends of the edges that it crosses.
  return near.filter(
    (side) => heading === (side === 'north' || side === 'south' ? 'level' : 'upright'),
  );
}
