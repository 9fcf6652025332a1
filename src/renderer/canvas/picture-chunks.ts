import { placerOf, WarpingPlacer } from '../../core/art/maps/placers';
import type { PlacedDrawing, Placer } from '../../core/art/maps/placers';
import type { Projection } from '../../core/document/tiles/projection';
import type { Grid } from '../../core/grid/grid';
import { blankRaster } from '../../core/pixels/raster';
import type { Raster } from '../../core/pixels/raster';
import { grown, intersection, samePoint, sameSize } from '../../core/points';
import type { Point, Rect, Size } from '../../core/points';
import { toCanvas } from './painter';
import type { Pen } from './painter';
import type { RasterOf } from './square-chunks';
import type { View } from './viewport.svelte';

interface Chunk {
  /** In screen pixels from the origin of the plane. */
  readonly corner: Point;
  /** The placer's pixels that it shows. */
  readonly source: Rect;
  grid?: Grid;
  /** Those whose art reaches into it, from the back. */
  cells: Int32Array;
  /** What each of `cells` shows. */
  rasters: (Raster | undefined)[];
  /** What `rasters` was last made to agree with. */
  rasterOf?: RasterOf;
  /** Nothing while no cell shows anything. */
  canvas?: OffscreenCanvas;
}

interface Zoom {
  readonly projection: Projection;
  readonly warps: boolean;
  /** In screen pixels. */
  readonly cell: Size;
  readonly placer: Placer;
  /** Screen pixels for each of the placer's. */
  readonly factor: Point;
}

const CHUNK_PIXELS = 256;
/** With fewer screen pixels than this for each of the art's, uneven pixels would show. */
const CRISP_ZOOM = 2;

/**
 * Draws art that interlocks, overhangs or is warped, as one picture in square chunks. They are in
 * screen pixels, so that panning only copies them.
 */
export class PictureChunks {
  private chunks = new Map<string, Chunk>();
  private zoom?: Zoom;

  paint(pen: Pen, view: View, projection: Projection, rasterOf: RasterOf): void {
    const { frame, density, grid } = view;
    const zoom = this.zoomFor(view, projection);
    const [left, top] = [view.origin.x, view.origin.y].map((it) => Math.round(it * density));
    const { x, y, width, height } = zoom.placer.boundsOn(grid.geometry);
    const { factor } = zoom;
    const inSight = intersection(
      { x: x * factor.x, y: y * factor.y, width: width * factor.x, height: height * factor.y },
      { x: -left, y: -top, width: frame.width * density, height: frame.height * density },
    );
    if (!inSight) return;

    const first = (at: number): number => Math.floor(at / CHUNK_PIXELS) * CHUNK_PIXELS;
    const side = CHUNK_PIXELS / density;
    const visible = new Map<string, Chunk>();
    pen.imageSmoothingEnabled = false;
    for (let y = first(inSight.y); y < inSight.y + inSight.height; y += CHUNK_PIXELS) {
      for (let x = first(inSight.x); x < inSight.x + inSight.width; x += CHUNK_PIXELS) {
        const key = `${x} ${y}`;
        const chunk = this.chunks.get(key) ?? newChunk({ x, y }, factor);
        if (chunk.grid !== grid || chunk.rasterOf !== rasterOf)
          refresh(chunk, zoom, grid, rasterOf);
        visible.set(key, chunk);
        if (chunk.canvas)
          pen.drawImage(chunk.canvas, (left + x) / density, (top + y) / density, side, side);
      }
    }
    // As many again stay, since a pan often comes back.
    const behind = [...this.chunks].filter(([key]) => !visible.has(key)).slice(0, visible.size);
    this.chunks = new Map([...visible, ...behind]);
  }

  private zoomFor({ cell: shown, density, grid }: View, projection: Projection): Zoom {
    const { warps } = grid.geometry;
    const cell = { width: shown.width * density, height: shown.height * density };
    const last = this.zoom;
    if (last?.projection === projection && last.warps === warps && sameSize(last.cell, cell))
      return last;
    const scale = cell.width / projection.unit.width;
    const placer = warps
      ? new WarpingPlacer(cell, scale < CRISP_ZOOM)
      : placerOf(projection, grid.geometry, 2 ** Math.min(0, Math.ceil(Math.log2(scale))));
    const factor = { x: cell.width / placer.unit.width, y: cell.height / placer.unit.height };
    this.chunks.clear();
    return (this.zoom = { projection, warps, cell, placer, factor });
  }
}

function newChunk(corner: Point, factor: Point): Chunk {
  const [x, y] = [Math.floor(corner.x / factor.x), Math.floor(corner.y / factor.y)];
  const width = Math.ceil((corner.x + CHUNK_PIXELS) / factor.x) - x;
  const height = Math.ceil((corner.y + CHUNK_PIXELS) / factor.y) - y;
  // Smoothing reads one pixel further.
  return {
    corner,
    source: grown({ x, y, width, height }, 1),
    cells: new Int32Array(),
    rasters: [],
  };
}

function refresh(chunk: Chunk, zoom: Zoom, grid: Grid, rasterOf: RasterOf): void {
  let hasChanged = false;
  if (chunk.grid !== grid) {
    const places = zoom.placer.cellsIn(grid.geometry, chunk.source);
    const cells = Int32Array.from(places, (place) => grid.indexOf(place));
    hasChanged = !liesAsBefore(chunk, grid, cells);
    [chunk.grid, chunk.cells] = [grid, cells];
    chunk.rasters.length = cells.length;
  }
  chunk.cells.forEach((cell, at) => {
    const raster = rasterOf(cell);
    hasChanged ||= raster !== chunk.rasters[at];
    chunk.rasters[at] = raster;
  });
  chunk.rasterOf = rasterOf;
  if (!hasChanged) return;
  if (chunk.rasters.some(Boolean)) redraw(chunk, zoom, grid);
  else chunk.canvas = undefined;
}

/** Dragging a point of a mesh gives a new grid each time, in which few cells have moved. */
function liesAsBefore({ grid: old, cells: before }: Chunk, grid: Grid, cells: Int32Array): boolean {
  if (!old || before.length !== cells.length) return false;
  return cells.every((cell, at) => {
    const was = old.geometry.polygon(old.placeOf(before[at]));
    return grid.geometry.polygon(grid.placeOf(cell)).every((it, k) => samePoint(it, was[k]));
  });
}

function redraw(chunk: Chunk, { placer, factor }: Zoom, grid: Grid): void {
  const { corner, source, cells, rasters } = chunk;
  const picture = blankRaster(source);
  const drawings = new Map<Raster, PlacedDrawing>();
  rasters.forEach((art, at) => {
    if (!art) return;
    if (!drawings.has(art)) drawings.set(art, placer.drawingOf(grid.geometry, art));
    drawings.get(art)!(picture, grid.placeOf(cells[at]), source);
  });
  chunk.canvas ??= new OffscreenCanvas(CHUNK_PIXELS, CHUNK_PIXELS);
  const pen = chunk.canvas.getContext('2d')!;
  pen.clearRect(0, 0, CHUNK_PIXELS, CHUNK_PIXELS);
  pen.imageSmoothingEnabled = Math.min(factor.x, factor.y) < CRISP_ZOOM;
  pen.setTransform(factor.x, 0, 0, factor.y, -corner.x, -corner.y);
  pen.drawImage(toCanvas(picture), source.x, source.y);
  pen.resetTransform();
}
