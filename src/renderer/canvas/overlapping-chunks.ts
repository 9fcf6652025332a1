import { drawOver } from '../../core/art/compose';
import type { Projection } from '../../core/document/projection';
import type { Grid } from '../../core/grid/grid';
import { blankRaster } from '../../core/pixels/raster';
import type { Raster } from '../../core/pixels/raster';
import { shrunkOutwards } from '../../core/pixels/transform';
import { intersection } from '../../core/points';
import type { Point, Rect } from '../../core/points';
import { toImageData, toScreen } from './painter';
import type { Pen } from './painter';
import type { RasterOf } from './square-chunks';
import type { View } from './viewport.svelte';

interface Chunk {
  /** In the pixels of the map's art. */
  readonly rect: Rect;
  /** Those whose art reaches into it, from the back. */
  readonly cells: Int32Array;
  readonly canvas: OffscreenCanvas;
  /** What each of `cells` shows. */
  readonly rasters: (Raster | undefined)[];
  /** The source that `rasters` was last made to agree with. */
  source?: RasterOf;
}

const CHUNK_PIXELS = 256;

/** Draws art that interlocks or overhangs, from the back to the front, in square chunks of the picture. */
export class OverlappingChunks {
  private chunks = new Map<string, Chunk>();
  private madeFor?: { layout: string; projection: Projection; step: number };
  /** By where the art begins within a shrunken pixel. */
  private shrunken = new WeakMap<Raster, Raster[]>();

  paint(pen: Pen, view: View, projection: Projection, rasterOf: RasterOf): void {
    const { origin, cell, frame, density, grid } = view;
    const { unit } = projection;
    const zoom = (cell.width * density) / unit.width;
    // Each pixel of a chunk stands for this many of the art, each way.
    const step = 2 ** Math.max(0, Math.floor(-Math.log2(zoom)));
    this.prepare(grid, projection, step);
    const inSight = intersection(projection.boundsOn(grid.geometry), {
      x: (-origin.x / cell.width) * unit.width,
      y: (-origin.y / cell.height) * unit.height,
      width: (frame.width / cell.width) * unit.width,
      height: (frame.height / cell.height) * unit.height,
    });
    if (!inSight) return;
    const snapped = (pixel: Point): Point => {
      const { x, y } = toScreen(view, { x: pixel.x / unit.width, y: pixel.y / unit.height });
      return { x: Math.round(x * density) / density, y: Math.round(y * density) / density };
    };

    const span = CHUNK_PIXELS * step;
    const visible = new Map<string, Chunk>();
    pen.imageSmoothingEnabled = zoom < 2 && zoom !== 1;
    for (let y = Math.floor(inSight.y / span) * span; y < inSight.y + inSight.height; y += span) {
      for (let x = Math.floor(inSight.x / span) * span; x < inSight.x + inSight.width; x += span) {
        const key = `${x} ${y}`;
        const chunk =
          this.chunks.get(key) ?? newChunk(grid, projection, { x, y, width: span, height: span });
        if (chunk.source !== rasterOf) this.refresh(chunk, grid, rasterOf);
        visible.set(key, chunk);
        const [from, to] = [snapped({ x, y }), snapped({ x: x + span, y: y + span })];
        pen.drawImage(chunk.canvas, from.x, from.y, to.x - from.x, to.y - from.y);
      }
    }
    this.chunks = visible;
  }

  private prepare(grid: Grid, projection: Projection, step: number): void {
    // A grid is made anew now and then, so it is told apart by where its cells lie.
    const ends = [0, grid.cellCount - 1].map((cell) => grid.geometry.centre(grid.placeOf(cell)));
    const layout = JSON.stringify([grid.cellCount, grid.geometry.extent, ends]);
    const last = this.madeFor;
    if (last?.layout === layout && last.projection === projection && last.step === step) return;
    this.madeFor = { layout, projection, step };
    this.chunks.clear();
    this.shrunken = new WeakMap();
  }

  private refresh(chunk: Chunk, grid: Grid, source: RasterOf): void {
    const { rect, cells, rasters } = chunk;
    const { projection, step } = this.madeFor!;
    let hasChanged = false;
    cells.forEach((cell, at) => {
      const raster = source(cell);
      hasChanged ||= raster !== rasters[at];
      rasters[at] = raster;
    });
    chunk.source = source;
    if (!hasChanged) return;
    const picture = blankRaster(chunk.canvas);
    rasters.forEach((art, at) => {
      if (!art) return;
      const corner = projection.artCorner(grid.geometry, grid.placeOf(cells[at]));
      const [x, y] = [corner.x - rect.x, corner.y - rect.y];
      const shrunken = this.shrink(art, { x: x & (step - 1), y: y & (step - 1) }, step);
      drawOver(picture, shrunken, { x: Math.floor(x / step), y: Math.floor(y / step) });
    });
    chunk.canvas.getContext('2d')!.putImageData(toImageData(picture), 0, 0);
  }

  private shrink(art: Raster, phase: Point, step: number): Raster {
    if (step === 1) return art;
    const known = this.shrunken.get(art) ?? [];
    this.shrunken.set(art, known);
    return (known[phase.x + phase.y * step] ??= shrunkOutwards(art, step, phase));
  }
}

function newChunk(grid: Grid, projection: Projection, rect: Rect): Chunk {
  const places = projection.cellsReaching(grid.geometry, rect);
  const cells = Int32Array.from(places, (place) => grid.indexOf(place));
  return { rect, cells, canvas: new OffscreenCanvas(CHUNK_PIXELS, CHUNK_PIXELS), rasters: [] };
}
