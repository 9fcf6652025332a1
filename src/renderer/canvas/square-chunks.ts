import { blankRaster, blit } from '../../core/pixels/raster';
import type { Raster } from '../../core/pixels/raster';
import { DerivedRasters } from '../../core/pixels/raster-caches';
import { resample } from '../../core/pixels/resample';
import { sameSize } from '../../core/points';
import type { Point, Size } from '../../core/points';
import { drawCrisp, toImageData, toScreen } from './painter';
import type { Pen } from './painter';
import type { View } from './viewport.svelte';

/** It must give the same object for a picture that has not changed. */
export type RasterOf = (cell: number) => Raster | undefined;

interface Chunk {
  /** Its first cell, and the one past its last. */
  readonly from: Point;
  readonly to: Point;
  readonly picture: Raster;
  readonly canvas: OffscreenCanvas;
  /** What each of its cells shows. */
  readonly rasters: (Raster | undefined)[];
  /** The source that `rasters` was last made to agree with. */
  source?: RasterOf;
}

const CHUNK_PIXELS = 256;

/** Draws pictures that lie side by side, in chunks of whole cells. */
export class SquareChunks {
  private chunks = new Map<string, Chunk>();
  private resampled = this.newResampler();
  private cellPixels: Size = { width: 0, height: 0 };

  private setCellPixels(art: Size, { cell, density }: View): void {
    const shown = (side: keyof Size): number => Math.max(1, Math.round(cell[side] * density));
    const zoom = shown('width') / art.width;
    // The canvas itself enlarges well enough by a whole or a large factor.
    const isNative = Number.isInteger(zoom) || zoom > 4;
    const size = isNative ? art : { width: shown('width'), height: shown('height') };
    if (sameSize(size, this.cellPixels)) return;
    this.cellPixels = size;
    this.chunks.clear();
    this.resampled = this.newResampler();
  }

  paint(pen: Pen, view: View, artSize: Size, rasterOf: RasterOf): void {
    this.setCellPixels(artSize, view);
    const { origin, cell, frame, density } = view;
    const grid = view.grid.requireLattice();
    const span = Math.ceil(CHUNK_PIXELS / Math.max(this.cellPixels.width, this.cellPixels.height));
    const first = (start: number, step: number): number =>
      Math.max(0, Math.floor(-start / step / span)) * span;
    const right = Math.min(grid.width, (frame.width - origin.x) / cell.width);
    const bottom = Math.min(grid.height, (frame.height - origin.y) / cell.height);
    const snapped = (point: Point): Point => {
      const { x, y } = toScreen(view, point);
      return { x: Math.round(x * density) / density, y: Math.round(y * density) / density };
    };

    const visible = new Map<string, Chunk>();
    for (let y = first(origin.y, cell.height); y < bottom; y += span) {
      for (let x = first(origin.x, cell.width); x < right; x += span) {
        const end = { x: Math.min(grid.width, x + span), y: Math.min(grid.height, y + span) };
        const key = [x, y, end.x, end.y].join();
        const chunk = this.chunks.get(key) ?? this.newChunk({ x, y }, end);
        if (chunk.source !== rasterOf) this.refresh(chunk, grid, rasterOf);
        visible.set(key, chunk);
        const [from, to] = [snapped({ x, y }), snapped(end)];
        drawCrisp(pen, chunk.canvas, { ...from, width: to.x - from.x, height: to.y - from.y });
      }
    }
    this.chunks = visible;
  }

  private newChunk(from: Point, to: Point): Chunk {
    const { width, height } = this.cellPixels;
    const picture = blankRaster({
      width: (to.x - from.x) * width,
      height: (to.y - from.y) * height,
    });
    return {
      from,
      to,
      picture,
      canvas: new OffscreenCanvas(picture.width, picture.height),
      rasters: [],
    };
  }

  private refresh(chunk: Chunk, grid: Size, source: RasterOf): void {
    const { from, to, picture, rasters } = chunk;
    const { width, height } = this.cellPixels;
    const sized = new Map<Raster | undefined, Raster>();
    for (let y = from.y, place = 0; y < to.y; y++) {
      for (let x = from.x; x < to.x; x++, place++) {
        const raster = source(x + y * grid.width);
        if (raster === rasters[place]) continue;
        rasters[place] = raster;
        if (!sized.has(raster))
          sized.set(raster, raster ? this.resampled.of(raster) : blankRaster(this.cellPixels));
        blit(picture, sized.get(raster)!, { x: (x - from.x) * width, y: (y - from.y) * height });
      }
    }
    if (sized.size > 0) chunk.canvas.getContext('2d')!.putImageData(toImageData(picture), 0, 0);
    chunk.source = source;
  }

  private newResampler(): DerivedRasters {
    return new DerivedRasters((raster) => resample(raster, this.cellPixels));
  }
}
