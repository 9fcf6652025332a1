/** A floating selection. What it covers, and what hangs over the edge of the art, is not lost. */
import type { Orientation } from '../grid/cell-type';
import { clamp } from '../numbers';
import { isInside } from '../points';
import type { Point, Rect, Size } from '../points';
import { CLEAR, over } from './color';
import { orientRaster, pixelAt, pixelOrClear, rasterFrom } from './raster';
import type { Raster } from './raster';

export interface Floating {
  readonly under: Raster;
  readonly piece: Raster;
  readonly at: Point;
}

/** Takes a rectangle out of the art, and leaves it clear there. */
export function lifted(art: Raster, rect: Rect): Floating {
  return {
    under: rasterFrom(art, (x, y) => (isInside(rect, { x, y }) ? CLEAR : pixelAt(art, x, y))),
    piece: rasterFrom(rect, (x, y) => pixelOrClear(art, { x: rect.x + x, y: rect.y + y })),
    at: { x: rect.x, y: rect.y },
  };
}

export function flattened({ under, piece, at }: Floating): Raster {
  return rasterFrom(under, (x, y) =>
    over(pixelOrClear(piece, { x: x - at.x, y: y - at.y }), pixelAt(under, x, y)),
  );
}

/** As near to `at` as it can be with all of it on the art, or with all of the art under it. */
export function pasted(under: Raster, piece: Raster, at: Point): Floating {
  const fit = (place: number, room: number): number =>
    clamp(place, Math.min(0, room), Math.max(0, room));
  const x = fit(at.x, under.width - piece.width);
  const y = fit(at.y, under.height - piece.height);
  return { under, piece, at: { x, y } };
}

/** A pixel always stays on the art, since strokes are confined to the selection. */
export function shifted(floating: Floating, by: Point): Floating {
  const { under, piece, at } = floating;
  const x = clamp(at.x + by.x, 1 - piece.width, under.width - 1);
  const y = clamp(at.y + by.y, 1 - piece.height, under.height - 1);
  return { ...floating, at: { x, y } };
}

/** Whether the piece is as large as the art, upright or turned. */
export function isWhole({ under, piece }: Floating): boolean {
  const covers = ({ width, height }: Size): boolean =>
    piece.width >= width && piece.height >= height;
  return covers(under) || covers({ width: under.height, height: under.width });
}

/** About its middle. Rounding towards zero makes four quarter turns come back to the start. */
export function reoriented(floating: Floating, orientation: Orientation): Floating {
  const piece = orientRaster(floating.piece, orientation);
  const x = Math.trunc((floating.piece.width - piece.width) / 2);
  const y = Math.trunc((floating.piece.height - piece.height) / 2);
  return shifted({ ...floating, piece }, { x, y });
}

export function rectOf({ piece, at }: Floating): Rect {
  return { ...at, width: piece.width, height: piece.height };
}
