/**
 * A big tile is cut into parts, one for each cell, which private sockets hold together. So the
 * solver and the checker see only ordinary variants. Footprints need a lattice of squares.
 */
import type { Orientation, Side } from '../grid/cell-type';
import { isQuarterTurn, orientPoint, SQUARE } from '../grid/square/square-cell';
import { LIMITS } from '../limits';
import { greatestCommonDivisor } from '../numbers';
import { samePoint, sameSize } from '../points';
import type { Point, Size } from '../points';
import { placeOf } from '../words';
import {
  areaAt,
  areaOf,
  areaPredicate,
  boundsOf,
  cellsIn,
  clipped,
  flagsOf,
  shifted,
} from './areas';
import type { Tile } from './model';
import { NO_PASSAGE } from './passages';

type Footprint = Pick<Tile<unknown>, 'size' | 'holes'>;

export interface Segment {
  readonly socket: string | null;
  /** Segments with the same number are joined inside the tile. NO_PASSAGE cannot be walked. */
  readonly passage: number;
}

export type SegmentsBySide = Readonly<Record<Side, readonly Segment[]>>;

/** One cell of a big tile as placed. */
export interface Part {
  readonly offset: Point;
  /** Of the footprint as placed. */
  readonly size: Size;
  /** The first in reading order stands for the whole tile in counts and presets. */
  readonly isFirst: boolean;
}

const ONE_CELL: Size = { width: 1, height: 1 };
/** No socket that an author can type begins with it. */
const PRIVATE = '\0';

export function isBig({ size }: Footprint): boolean {
  return size !== undefined && size.width * size.height > 1;
}

export function footprintOf({ size = ONE_CELL }: Footprint, orientation: Orientation = 0): Size {
  return isQuarterTurn(orientation) ? { width: size.height, height: size.width } : size;
}

/** In pixels. */
export function artSizeOf(tileSize: Size, tile: Footprint, orientation: Orientation = 0): Size {
  const { width, height } = footprintOf(tile, orientation);
  return { width: width * tileSize.width, height: height * tileSize.height };
}

/** As drawn, in reading order. */
export function coveredCells(tile: Footprint): Point[] {
  const isHole = areaPredicate(clipped(tile.holes ?? [], footprintOf(tile)));
  return cellsIn([{ x: 0, y: 0, ...footprintOf(tile) }]).filter((cell) => !isHole(cell));
}

/** `offset` counts from the north-west corner of the footprint as placed. */
export function coversOffset(tile: Footprint, orientation: Orientation, offset: Point): boolean {
  return coveredCells(tile).some((cell) =>
    samePoint(orientPoint(footprintOf(tile), cell, orientation), offset),
  );
}

/** The `size` and `holes` of a tile that covers these cells, and the corner of their bounds. */
export function footprintOver(cells: readonly Point[]): Footprint & { corner: Point } {
  const { x, y, ...size } = boundsOf(areaAt(cells));
  const covered = flagsOf(size, areaAt(shifted(cells, { x: -x, y: -y })));
  const holes = areaOf(
    size,
    covered.map((flag) => 1 - flag),
  );
  return { corner: { x, y }, size, ...(holes.length > 0 && { holes }) };
}

/** How many cells lie along a side, as drawn. */
export function cellsAlong(tile: Footprint, side: Side): number {
  return footprintOf(tile)[SQUARE.isHorizontal(side) ? 'width' : 'height'];
}

/** How many segments a side has with `perCell` for each cell, or as many as the limit allows. */
export function segmentsFor(tile: Footprint, side: Side, perCell: number): number {
  const cells = cellsAlong(tile, side);
  return cells * Math.min(perCell, Math.floor(LIMITS.segments / cells));
}

/** The covered cell nearest to each stretch of a side, clockwise. None where there are only holes. */
export function outermostCells(tile: Footprint, side: Side): (Point | undefined)[] {
  const [across, along] = SQUARE.isHorizontal(side) ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const outwards = SQUARE.step(side)[across];
  const cells = coveredCells(tile).sort((a, b) => outwards * (b[across] - a[across]));
  const stretches = Array.from({ length: cellsAlong(tile, side) }, (_, at) =>
    cells.find((cell) => cell[along] === at),
  );
  return [...SQUARE.inReadingOrder(side, stretches)];
}

/** The edges of a side's cells, clockwise, as one edge of equal segments. */
export function joinedEdge<T>(stretches: readonly (readonly T[])[]): T[] {
  const exact = stretches.reduce(
    (all, { length }) => (all * length) / greatestCommonDivisor(all, length),
    1,
  );
  const each = Math.min(exact, Math.floor(LIMITS.segments / stretches.length));
  return stretches.flatMap((edge) =>
    Array.from({ length: each }, (_, at) => edge[Math.floor(((at + 0.5) * edge.length) / each)]),
  );
}

/** What keeps a footprint from being one piece with the tile's symmetry, if anything does. */
export function footprintFault(tile: Footprint & Pick<Tile, 'symmetry'>): string | undefined {
  if (!tile.size && !tile.holes) return undefined;
  const [size, cells] = [footprintOf(tile), coveredCells(tile)];
  if (cells.length === 0) return 'its holes leave no cell';
  const isCovered = areaPredicate(areaAt(cells));
  const joined = new Map([[placeOf(cells[0]), cells[0]]]);
  for (const { x, y } of joined.values()) {
    for (const step of SQUARE.sides.map((side) => SQUARE.step(side))) {
      const next = { x: x + step.x, y: y + step.y };
      if (isCovered(next)) joined.set(placeOf(next), next);
    }
  }
  if (joined.size < cells.length) return 'its holes cut it in two';
  const isSymmetric = SQUARE.symmetries[tile.symmetry].every(
    (same) =>
      sameSize(footprintOf(tile, same), size) &&
      cells.every((cell) => isCovered(orientPoint(size, cell, same))),
  );
  return isSymmetric ? undefined : `its footprint does not have the symmetry "${tile.symmetry}"`;
}

export function isPrivateSocket(socket: string | null): boolean {
  return socket?.startsWith(PRIVATE) ?? false;
}

/** Whether another part of the same tile must lie on that side. */
export function isInnerSide({ edges }: { readonly edges: SegmentsBySide }, side: Side): boolean {
  return isPrivateSocket(edges[side][0].socket);
}

/** `ring` is the tile's edges as drawn. The parts come in reading order. */
export function partsOf(
  tile: Tile<unknown>,
  ring: SegmentsBySide,
  orientation: Orientation,
): { part: Part; edges: SegmentsBySide; blocks: boolean }[] {
  const [drawn, size] = [footprintOf(tile), footprintOf(tile, orientation)];
  const cells = coveredCells(tile);
  const isCovered = areaPredicate(areaAt(cells));
  const isBlocked =
    typeof tile.blocks === 'object' ? areaPredicate(tile.blocks) : () => !!tile.blocks;
  const passages = passagesIn(ring);

  const edgeOf = (cell: Point, side: Side): readonly Segment[] => {
    const step = SQUARE.step(side);
    const next = { x: cell.x + step.x, y: cell.y + step.y };
    if (!isCovered(next)) {
      // The rim of a hole has the sockets of the side that it faces.
      const centre = { x: (cell.x + 0.5) / drawn.width, y: (cell.y + 0.5) / drawn.height };
      const count = SQUARE.isHorizontal(side) ? drawn.width : drawn.height;
      return stretchOf(ring[side], Math.floor(SQUARE.seenFrom(side, centre).along * count), count);
    }
    // Every passage runs through every part, side by side with the others.
    const socket = `${PRIVATE}${tile.id}@${orientation} ${cell.x + next.x} ${cell.y + next.y}`;
    const edge = (passages.length > 0 ? passages : [NO_PASSAGE]).map((passage) => ({
      socket,
      passage,
    }));
    return step.x + step.y > 0 ? edge : edge.toReversed();
  };

  return cells
    .map((cell) => ({ cell, offset: orientPoint(drawn, cell, orientation) }))
    .sort((a, b) => a.offset.y - b.offset.y || a.offset.x - b.offset.x)
    .map(({ cell, offset }, index) => ({
      part: { offset, size, isFirst: index === 0 },
      edges: SQUARE.orientEdges(
        SQUARE.bySide((side) => edgeOf(cell, side)),
        orientation,
      ),
      blocks: isBlocked(cell),
    }));
}

/** Those that can be walked, lowest first. */
export function passagesIn(edges: SegmentsBySide): number[] {
  const passages = new Set(
    Object.values(edges).flatMap((edge) => edge.map(({ passage }) => passage)),
  );
  passages.delete(NO_PASSAGE);
  return [...passages].sort((a, b) => a - b);
}

/** The nth of `count` equal stretches of an edge, as equal segments. */
export function stretchOf<T>(edge: readonly T[], index: number, count: number): T[] {
  const length = edge.length / greatestCommonDivisor(edge.length, count);
  const stretch = Array.from(
    { length },
    (_, at) => edge[Math.floor(((index * length + at) * edge.length) / (count * length))],
  );
  return stretch.every((segment) => segment === stretch[0]) ? [stretch[0]] : stretch;
}
