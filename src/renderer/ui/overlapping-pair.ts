import type { Projection } from '../../core/document/tiles/projection';
import type { Side } from '../../core/grid/cell-type';
import { clamp } from '../../core/numbers';
import type { Raster } from '../../core/pixels/raster';
import type { Point, Size } from '../../core/points';

/** A picture that fits in a square of `size`, and its corner in the frame. */
interface Piece extends Point {
  readonly raster: Raster;
  readonly size: number;
  readonly isFrom: boolean;
}

/**
 * Two tiles whose art overlaps, the farther first. Neither is larger than `size`, and the frame has
 * all of `to` and at most `share` of `size` more.
 */
export function overlappingPair(
  { cellType, unit, tileSize }: Projection,
  from: Raster,
  side: Side,
  to: Raster,
  size: number,
  share: number,
): { frame: Size; pieces: Piece[] } {
  const scale = size / Math.max(from.width, from.height, to.width, to.height);
  const towards = cellType.towards(side);
  const [across, down] = (
    [
      ['x', 'width'],
      ['y', 'height'],
    ] as const
  ).map(([axis, length]) => {
    const [near, far] = [from[length], to[length]];
    // Between their middles. Big tiles lie further apart by what they have more than one cell.
    const apart = towards[axis] * (unit[length] + (near + far) / 2 - tileSize[length]);
    const corner = scale * ((far - near) / 2 - apart);
    const start = clamp(corner, -share * size, 0);
    const end = clamp(corner + scale * near, scale * far, scale * far + share * size);
    return { from: corner - start, to: -start, length: end - start };
  });
  const piece = (raster: Raster, which: 'from' | 'to'): Piece => ({
    raster,
    isFrom: which === 'from',
    x: across[which],
    y: down[which],
    size: scale * Math.max(raster.width, raster.height),
  });
  const pieces = [piece(from, 'from'), piece(to, 'to')];
  return {
    frame: { width: across.length, height: down.length },
    pieces: (towards.y || towards.x) > 0 ? pieces : pieces.reverse(),
  };
}
