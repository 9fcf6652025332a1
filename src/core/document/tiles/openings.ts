/** The ways into a module. A door of several patches is joined, parted and closed as one. */
import { CUBE } from '../../grid/cube/cube-cell';
import { faceRegions } from '../../grid/cube/face-regions';
import type { Point } from '../../points';
import type { Socket, Tile } from '../model';
import { passageOf } from './passages';
import type { SegmentPlace } from './segments';

/** Walkable patches of one face that touch, and have the same socket and passage. */
export interface Opening {
  readonly places: readonly SegmentPlace[];
  /** On their face, from 0 to 1 each way. */
  readonly middle: Point;
}

export function openingsOf(tile: Tile<unknown>, sockets: readonly Socket[]): Opening[] {
  const walkable = new Set<string | null>(sockets.flatMap((it) => (it.walkable ? it.id : [])));
  return CUBE.sides.flatMap((side) => {
    const kinds = tile.edges[side].map(
      (socket, index) => walkable.has(socket) && `${passageOf(tile, side, index)} ${socket}`,
    );
    return faceRegions(kinds)
      .filter(({ patches }) => kinds[patches[0]])
      .map(({ patches, middle }) => ({
        places: patches.map((index) => ({ side, index })),
        middle,
      }));
  });
}
