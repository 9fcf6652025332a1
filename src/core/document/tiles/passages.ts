import { groupBy } from '../../collections';
import type { CellType, Orientation, Side } from '../../grid/cell-type';
import { Memo } from '../../memo';
import type { Socket, Tile } from '../model';
import type { SegmentPlace } from './segments';

type Passages = NonNullable<Tile['passages']>;

export const NO_PASSAGE = -1;

export function parsePassagePart(part: string): { side: Side; segment?: number } {
  const [side, segment] = part.split('.') as [Side, string?];
  return { side, segment: segment === undefined ? undefined : Number(segment) };
}

const knownHolders = new Memo<Passages, Map<string, number[]>>();

/** The passages that name a segment or its whole side, in order. A sound tile has one at most. */
export function passagesHolding(passages: Passages, side: Side, segment: number): number[] {
  // A module may have thousands of patches, so the parts are read only once.
  const byPart = knownHolders.of(passages, [], () => {
    const found = new Map<string, number[]>();
    passages.forEach((parts, passage) => {
      for (const part of parts) {
        const named = parsePassagePart(part);
        const key = named.segment === undefined ? part : `${named.side}.${named.segment}`;
        if (!found.has(key)) found.set(key, []);
        if (found.get(key)!.at(-1) !== passage) found.get(key)!.push(passage);
      }
    });
    return found;
  });
  const holders = [side, `${side}.${segment}`].flatMap((part) => byPart.get(part) ?? []);
  return [...new Set(holders)].sort((a, b) => a - b);
}

/** The passage that a segment belongs to, if its socket can be walked at all. */
export function passageOf({ passages }: Tile<unknown>, side: Side, segment: number): number {
  return passages ? (passagesHolding(passages, side, segment).at(0) ?? NO_PASSAGE) : 0;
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
  const byPassage = groupBy(walkableSegments(cellType, tile, sockets), ({ side, index }) =>
    passageOf(tile, side, index),
  );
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
  if (!tile.passages) return true;
  const { groups } = groupPassages(cellType, tile, sockets);
  const describe = (orientation: Orientation): string => {
    const places = cellType.bySide((side) => {
      const order = cellType.orientEdge(side, [...tile.edges[side].keys()], orientation);
      return new Map(order.map((index, place) => [index, place]));
    });
    const moved = ({ side, index }: SegmentPlace): string =>
      `${cellType.orientSide(side, orientation)}.${places[side].get(index)}`;
    return JSON.stringify(groups.map((group) => group.map(moved).sort()).sort());
  };
  return new Set(cellType.symmetries[tile.symmetry].map(describe)).size === 1;
}
