import type { CellType, Orientation, Side } from '../grid/cell-type';
import type { Socket, Tile } from './model';
import type { SegmentPlace } from './segments';

export const NO_PASSAGE = -1;

export function parsePassagePart(part: string): { side: Side; segment?: number } {
  const [side, segment] = part.split('.') as [Side, string?];
  return { side, segment: segment === undefined ? undefined : Number(segment) };
}

export function passagePartCovers(part: string, side: Side, segment: number): boolean {
  const named = parsePassagePart(part);
  return named.side === side && (named.segment ?? segment) === segment;
}

/** The passage that a segment belongs to, if its socket can be walked at all. */
export function passageOf({ passages }: Tile<unknown>, side: Side, segment: number): number {
  if (!passages) return 0;
  return passages.findIndex((parts) =>
    parts.some((part) => passagePartCovers(part, side, segment)),
  );
}

export interface PassageGroups {
  /** The walkable segments that are joined to one another, clockwise from the north. */
  readonly groups: readonly (readonly SegmentPlace[])[];
  /** Segments with a walkable socket that are in no passage. */
  readonly closed: readonly SegmentPlace[];
}

export function walkableSegments(
  cellType: CellType,
  tile: Tile<unknown>,
  sockets: readonly Socket[],
): SegmentPlace[] {
  const walkable = new Set<string | null>(sockets.flatMap((it) => (it.walkable ? it.id : [])));
  return cellType.sides.flatMap((side) =>
    tile.edges[side].flatMap((socket, index) => (walkable.has(socket) ? { side, index } : [])),
  );
}

export function groupPassages(
  cellType: CellType,
  tile: Tile<unknown>,
  sockets: readonly Socket[],
): PassageGroups {
  const byPassage = new Map<number, SegmentPlace[]>();
  for (const place of walkableSegments(cellType, tile, sockets)) {
    const passage = passageOf(tile, place.side, place.index);
    byPassage.set(passage, [...(byPassage.get(passage) ?? []), place]);
  }
  const closed = byPassage.get(NO_PASSAGE) ?? [];
  byPassage.delete(NO_PASSAGE);
  return { groups: [...byPassage.values()], closed };
}

/** Whether the same sides are joined in every orientation that the symmetry calls the same. */
export function passagesHaveSymmetry(
  cellType: CellType,
  tile: Tile<unknown>,
  sockets: readonly Socket[],
): boolean {
  const { groups } = groupPassages(cellType, tile, sockets);
  const describe = (orientation: Orientation): string => {
    const moved = ({ side, index }: SegmentPlace): string => {
      const order = cellType.orientEdge(side, [...tile.edges[side].keys()], orientation);
      const place = order.indexOf(index);
      return `${cellType.orientSide(side, orientation)}.${place}`;
    };
    return JSON.stringify(groups.map((group) => group.map(moved).sort()).sort());
  };
  return !tile.passages || new Set(cellType.symmetries[tile.symmetry].map(describe)).size === 1;
}
