/** Which parts of a tile's edges a brush touches. Points are in the plane of its footprint. */
import { minBy } from '../../collections';
import type { CellType, Side } from '../../grid/cell-type';
import { lengthOf } from '../../grid/geometry';
import { clamp } from '../../numbers';
import type { Point } from '../../points';
import type { Tile, Tileset } from '../model';
import { footprintOn } from './footprint';
import type { Footprint } from './footprint';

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
  setting: Pick<Tileset, 'grid'>,
  tile: Tile,
  brush: EdgeBrush,
  point: Point,
  heading?: Heading,
): EdgePart[] {
  const { shape } = brush;
  const footprint = footprintOn(setting, tile);
  const { cellType } = footprint;
  const orientations = cellType.symmetries[brush.followsSymmetry ? tile.symmetry : 'none'];
  const edgeParts = touchedSides(footprint, shape, point, heading).flatMap(({ touched, along }) =>
    orientations.map((orientation): EdgePart => {
      const side = cellType.orientSide(touched, orientation);
      const own = tile.edges[side].length;
      const segment = brush.segments ? footprint.segmentsFor(side, brush.segments) : own;
      const counts = {
        segment,
        corner: Math.max(footprint.segmentsFor(side, 2), own),
        side: 1,
        tile: 1,
      };
      const count = counts[shape];
      const index = Math.floor(along * count);
      return { side, count, index: cellType.isMirrored(orientation) ? count - 1 - index : index };
    }),
  );
  return [
    ...new Map(
      edgeParts.map((edgePart) => [`${edgePart.side}.${edgePart.index}`, edgePart]),
    ).values(),
  ];
}

/** Each with how far along it the brush is. A rectangle counts as one cell, and any other tile as its own. */
function touchedSides(
  footprint: Footprint,
  shape: EdgeBrush['shape'],
  point: Point,
  heading?: Heading,
): { touched: Side; along: number }[] {
  const { cellType, size, grid } = footprint;
  if (shape === 'tile') return cellType.sides.map((touched) => ({ touched, along: 0 }));
  const distanceTo = (it: Point): number => lengthOf({ from: grid.geometry.centre(it), to: point });
  const cell = cellType.fillsBox ? undefined : minBy(footprint.cells, distanceTo);
  const inCell = cell
    ? grid.geometry.toTile(cell, point)
    : { x: point.x / size.width, y: point.y / size.height };
  return sidesAt(cellType, shape, inCell, heading).flatMap((touched) => {
    const seen = cellType.seenFrom(touched, inCell).along;
    const along = clamp(shape === 'corner' ? Math.round(seen) : seen, 0, 1 - 1e-6);
    if (!cell) return { touched, along };
    if (footprint.beside(cell, touched)) return [];
    return {
      touched,
      along: (footprint.stretchAt(cell, touched) + along) / footprint.stretchCount(touched),
    };
  });
}

function sidesAt(
  cellType: CellType,
  shape: EdgeBrush['shape'],
  point: Point,
  heading?: Heading,
): readonly Side[] {
  const depthOf = (side: Side): number => cellType.seenFrom(side, point).depth;
  const near = cellType.sides
    .filter((side) => depthOf(side) < (shape === 'corner' ? CORNER_DEPTH : SIDE_DEPTH))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .slice(0, 2);
  if (near.length < 2) return shape === 'corner' ? [] : near;
  if (shape === 'corner') {
    const { along } = cellType.seenFrom(near[0], point);
    return Math.min(along, 1 - along) < CORNER_DEPTH ? near : [];
  }
  // Only squares have their edges in rows on the sheet.
  if (!heading || !cellType.fillsBox) return [near[0]];
  // A drag along a row of edges must not catch the ends of the edges that it crosses.
  return near.filter((side) => {
    const isLevel = cellType.pointFrom(side, 0, 0).y === cellType.pointFrom(side, 1, 0).y;
    return heading === (isLevel ? 'level' : 'upright');
  });
}
