/** Which parts of a tile's edges a brush touches. Points are in or near the tile's unit square. */
import type { CellType, Side } from '../grid/cell-type';
import { clamp } from '../numbers';
import type { Point } from '../points';
import { segmentsFor } from './footprint';
import type { Tile } from './model';

export interface EdgeBrush {
  readonly shape: 'segment' | 'side' | 'corner' | 'tile';
  /** What the segment brush divides a side into. Without it, sides stay as they are. */
  readonly segments?: number;
  readonly followsSymmetry: boolean;
}

/** One of `count` equal parts of a side, clockwise. */
export interface EdgePart {
  readonly side: Side;
  readonly index: number;
  readonly count: number;
}

/** The way that a drag runs, or "unknown" while it is too short to tell. */
export type Heading = 'level' | 'upright' | 'unknown';

/** The middle of a tile belongs to no edge, so that a drag can cross it without painting. */
const SIDE_DEPTH = 0.3;
const CORNER_DEPTH = 0.4;

export function edgePartsAt(
  cellType: CellType,
  tile: Tile,
  brush: EdgeBrush,
  point: Point,
  heading?: Heading,
): EdgePart[] {
  const { shape } = brush;
  const orientations = cellType.symmetries[brush.followsSymmetry ? tile.symmetry : 'none'];
  const edgeParts = sidesAt(cellType, shape, point, heading).flatMap((touched) =>
    orientations.map((orientation): EdgePart => {
      const side = cellType.orientSide(touched, orientation);
      const own = tile.edges[side].length;
      const segment = brush.segments ? segmentsFor(tile, side, brush.segments) : own;
      const counts = {
        segment,
        corner: Math.max(segmentsFor(tile, side, 2), own),
        side: 1,
        tile: 1,
      };
      const count = counts[shape];
      const { along } = cellType.seenFrom(touched, point);
      const place = Math.floor((shape === 'corner' ? Math.round(along) : along) * count);
      const index = clamp(place, 0, count - 1);
      return { side, count, index: cellType.isMirrored(orientation) ? count - 1 - index : index };
    }),
  );
  return [
    ...new Map(
      edgeParts.map((edgePart) => [`${edgePart.side}.${edgePart.index}`, edgePart]),
    ).values(),
  ];
}

function sidesAt(
  cellType: CellType,
  shape: EdgeBrush['shape'],
  point: Point,
  heading?: Heading,
): readonly Side[] {
  if (shape === 'tile') return cellType.sides;
  const depthOf = (side: Side): number => cellType.seenFrom(side, point).depth;
  const near = cellType.sides.filter(
    (side) => depthOf(side) < (shape === 'corner' ? CORNER_DEPTH : SIDE_DEPTH),
  );
  if (shape === 'corner') return near.length === 2 ? near : [];
  if (near.length < 2) return near;
  if (!heading) return [depthOf(near[0]) <= depthOf(near[1]) ? near[0] : near[1]];
  // A drag along a row of edges must not catch the ends of the edges that it crosses.
  return near.filter((side) => {
    const isLevel = cellType.pointFrom(side, 0, 0).y === cellType.pointFrom(side, 1, 0).y;
    return heading === (isLevel ? 'level' : 'upright');
  });
}
