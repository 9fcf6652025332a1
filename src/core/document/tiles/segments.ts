/** Where the segments lie on a tile. */
import type { CellType, Side } from '../../grid/cell-type';
import { clamp } from '../../numbers';
import type { Point } from '../../points';
import type { Tile } from '../model';
import { orientCorners, parseCorners } from './corners';

export interface SegmentPlace {
  readonly side: Side;
  readonly index: number;
}

export function samePlace(a: SegmentPlace, b: SegmentPlace): boolean {
  return a.side === b.side && a.index === b.index;
}

/** The segment nearest to a point, in or outside a tile that is taken as the unit square. */
export function nearestSegment(
  cellType: CellType,
  { edges }: Tile<unknown>,
  point: Point,
): SegmentPlace {
  const side = cellType.nearestSide(point);
  const count = edges[side].length;
  const index = Math.floor(cellType.seenFrom(side, point).along * count);
  return { side, index: clamp(index, 0, count - 1) };
}

/** A segment and those that the tile's symmetry says are the same. */
export function twinSegments(
  cellType: CellType,
  tile: Tile<unknown>,
  place: SegmentPlace,
): SegmentPlace[] {
  const marks = cellType.bySide((side) =>
    tile.edges[side].map((_, index) => side === place.side && index === place.index),
  );
  return cellType.symmetries[tile.symmetry].flatMap((orientation) => {
    const moved = cellType.orientEdges(marks, orientation);
    return cellType.sides
      .filter((side) => moved[side].includes(true) && moved[side].length === marks[side].length)
      .map((side) => ({ side, index: moved[side].indexOf(true) }));
  });
}

/** Whether the sockets are the same in every orientation that the symmetry calls the same. */
export function edgesHaveSymmetry(
  cellType: CellType,
  { edges, symmetry }: Pick<Tile, 'edges' | 'symmetry'>,
): boolean {
  return cellType.symmetries[symmetry].every((orientation) => {
    const moved = cellType.orientEdges(edges, orientation);
    return cellType.sides.every((side) => cellType.sameEdge(side, edges[side], moved[side]));
  });
}

/** The same for the corners of a module that lie inside blocks. */
export function cornersHaveSymmetry(
  cellType: CellType,
  { corners, symmetry }: Pick<Tile, 'corners' | 'symmetry'>,
): boolean {
  const mask = corners ? parseCorners(corners) : 0;
  return cellType.symmetries[symmetry].every((turn) => orientCorners(mask, turn) === mask);
}
