/**
 * A big tile is cut into parts, one for each cell, which private sockets hold together. So the
 * solver and the checker see only ordinary variants.
 */
import type { Side } from '../../grid/cell-type';
import type { StackedSize } from '../../grid/levels';
import type { Point } from '../../points';
import { placeOf } from '../../words';
import { areaPredicate } from '../areas';
import type { Tile } from '../model';
import type { Footprint } from './footprint';
import { NO_PASSAGE } from './passages';

export interface Segment {
  readonly socket: string | null;
  /** Segments with the same number are joined inside the tile. NO_PASSAGE cannot be walked. */
  readonly passage: number;
}

export type SegmentsBySide = Readonly<Record<Side, readonly Segment[]>>;

/** One cell of a big tile as placed. */
export interface Part {
  /** A place of the footprint, so its `y` counts the rows of all levels. */
  readonly offset: Point;
  /** Of the footprint as placed. */
  readonly size: StackedSize;
  readonly footprint: Footprint;
  /** The first in reading order stands for the whole tile in counts and presets. */
  readonly isFirst: boolean;
}

/** No socket that an author can type begins with it. */
const PRIVATE = '\0';

export function isPrivateSocket(socket: string | null): boolean {
  return socket?.startsWith(PRIVATE) ?? false;
}

/** Whether another part of the same tile must lie on that side. */
export function isInnerSide({ edges }: { readonly edges: SegmentsBySide }, side: Side): boolean {
  return isPrivateSocket(edges[side][0].socket);
}

/** `ring` is the tile's edges as drawn. The parts come in reading order. */
export function partsOf(
  footprint: Footprint,
  tile: Tile<unknown>,
  ring: SegmentsBySide,
): { part: Part; edges: SegmentsBySide; blocks: boolean }[] {
  const { cellType, drawn, orientation, size } = footprint;
  const isBlocked =
    typeof tile.blocks === 'object' ? areaPredicate(tile.blocks) : () => !!tile.blocks;
  const passages = passagesIn(ring);

  const edgeOf = (cell: Point, side: Side): readonly Segment[] => {
    const next = drawn.beside(cell, side);
    if (!next) return drawn.edgeAt(cell, side, ring[side]);
    const isForward = cellType.forwardSides.includes(side);
    const seam = (isForward ? [cell, next] : [next, cell]).map(placeOf).join('');
    // Every passage runs through every part, side by side with the others.
    const row = (passages.length > 0 ? passages : [NO_PASSAGE]).map((passage) => ({
      socket: `${PRIVATE}${tile.id}@${orientation} ${seam}`,
      passage,
    }));
    const edge = cellType.edgeOfRows([row]);
    return isForward ? edge : cellType.facingEdge(cellType.opposite(side), edge);
  };

  return footprint.cells.map((offset, index) => {
    const cell = footprint.drawnCell(offset);
    return {
      part: { offset, size, footprint, isFirst: index === 0 },
      edges: cellType.orientEdges(
        cellType.bySide((side) => edgeOf(cell, side)),
        orientation,
      ),
      blocks: isBlocked(cell),
    };
  });
}

/** Those that can be walked, lowest first. */
export function passagesIn(edges: SegmentsBySide): number[] {
  const passages = new Set(
    Object.values(edges).flatMap((edge) => edge.map(({ passage }) => passage)),
  );
  passages.delete(NO_PASSAGE);
  return [...passages].sort((a, b) => a - b);
}
