/** How art gets into the cells of a picture: side by side, overlapping, or warped. */
import { getOrInsert } from '../../collections';
import type { Projection } from '../../document/tiles/projection';
import type { Geometry } from '../../grid/geometry';
import { Memo } from '../../memo';
import { over } from '../../pixels/color';
import { scaleRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { DerivedRasters } from '../../pixels/raster-caches';
import { resample } from '../../pixels/resample';
import { shrunkOutwards } from '../../pixels/transform';
import { ORIGIN, sameSize } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { drawWarped } from './warp';

/** Lays one piece of art over a cell. `corner` is where the picture begins, in whole pixels. */
export type PlacedDrawing = (picture: Raster, place: Point, corner: Point) => void;

/** Its pixels count from the origin of the plane. */
export interface Placer {
  /** The pixels in one unit of the plane. */
  readonly unit: Size;
  /** Whether the order of drawing matters. */
  readonly overlaps: boolean;
  /** All that art can cover. */
  boundsOn(geometry: Geometry): Rect;
  /** From the back: the cells whose art may reach into some pixels. */
  cellsIn(geometry: Geometry, pixels: Rect): Point[];
  drawingOf(geometry: Geometry, art: Raster): PlacedDrawing;
}

const RECENT_SCALES = 4;
const placers = new Memo<Projection, Placer>(RECENT_SCALES);

/** `scale` is a whole number, or below 1. Overlapping art then shrinks by a whole factor. */
export function placerOf(projection: Projection, geometry: Geometry, scale: number = 1): Placer {
  const { width, height } = projection.tileSize;
  return placers.of(projection, [geometry.warps, scale], () => {
    if (!projection.fillsCell) return new OverlappingPlacer(projection, scale);
    const cell = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    if (geometry.warps) return new WarpingPlacer(cell, scale < 1);
    return new BoxPlacer(cell, scale < 1 ? resample : scaleRaster);
  });
}

abstract class FillingPlacer {
  readonly overlaps = false;

  constructor(readonly unit: Size) {}

  boundsOn({ extent }: Geometry): Rect {
    const length = (side: keyof Size): number =>
      Math.max(1, Math.round(extent[side] * this.unit[side]));
    return { x: 0, y: 0, width: length('width'), height: length('height') };
  }

  cellsIn(geometry: Geometry, { x, y, width, height }: Rect): Point[] {
    const { width: across, height: down } = this.unit;
    const part = { x: x / across, y: y / down, width: width / across, height: height / down };
    return geometry.cellsIn(part);
  }
}

class BoxPlacer extends FillingPlacer implements Placer {
  private readonly fitted: DerivedRasters;

  constructor(cell: Size, fit: (art: Raster, size: Size) => Raster) {
    super(cell);
    this.fitted = new DerivedRasters((art) => (sameSize(art, cell) ? art : fit(art, cell)));
  }

  drawingOf(geometry: Geometry, art: Raster): PlacedDrawing {
    const fitted = this.fitted.of(art);
    return (picture, place, corner) => {
      const { x, y } = geometry.toPlane(place, ORIGIN);
      drawOver(picture, fitted, x * fitted.width - corner.x, y * fitted.height - corner.y);
    };
  }
}

export class WarpingPlacer extends FillingPlacer implements Placer {
  private readonly smoothed?: DerivedRasters;

  /** If it `smooths`, art is first averaged to the size of a quad, so that no thin line is lost. */
  constructor(unit: Size, smooths: boolean) {
    super(unit);
    const size = { width: Math.ceil(unit.width), height: Math.ceil(unit.height) };
    if (smooths) this.smoothed = new DerivedRasters((art) => resample(art, size));
  }

  drawingOf(geometry: Geometry, art: Raster): PlacedDrawing {
    const [source, { width, height }] = [this.smoothed?.of(art) ?? art, this.unit];
    return (picture, place, corner) => {
      const corners = geometry
        .polygon(place)
        .map(({ x, y }) => ({ x: x * width - corner.x, y: y * height - corner.y }));
      drawWarped(picture, source, corners);
    };
  }
}

/** Art keeps the pixel that it has at full size, so cells that meet there meet at any scale. */
class OverlappingPlacer implements Placer {
  readonly overlaps = true;
  readonly unit: Size;
  /** Art is enlarged by `zoom`, or shrunk by `step`. The other is 1. */
  private readonly zoom: number;
  private readonly step: number;
  /** By where the art begins within a shrunken pixel. */
  private readonly fitted = new Map<number, DerivedRasters>();

  constructor(
    private readonly projection: Projection,
    scale: number,
  ) {
    [this.zoom, this.step] = [Math.max(1, scale), Math.max(1, Math.floor(1 / scale))];
    const [{ width, height }, factor] = [projection.unit, this.zoom / this.step];
    this.unit = { width: width * factor, height: height * factor };
  }

  boundsOn(geometry: Geometry): Rect {
    return rescaled(this.projection.boundsOn(geometry), this.zoom, this.step);
  }

  cellsIn(geometry: Geometry, pixels: Rect): Point[] {
    return this.projection.cellsReaching(geometry, rescaled(pixels, this.step, this.zoom));
  }

  drawingOf(geometry: Geometry, art: Raster): PlacedDrawing {
    const { projection, zoom, step } = this;
    const byPhase: Raster[] = [];
    return (picture, place, corner) => {
      const { x, y } = projection.artCorner(geometry, place);
      const [left, top] = [Math.floor(x / step), Math.floor(y / step)];
      const phase = x - left * step + (y - top * step) * step;
      const fitted = (byPhase[phase] ??= this.fit(art, phase));
      drawOver(picture, fitted, left * zoom - corner.x, top * zoom - corner.y);
    };
  }

  private fit(art: Raster, phase: number): Raster {
    const { zoom, step } = this;
    if (zoom === step) return art;
    const derive = (source: Raster): Raster =>
      step > 1
        ? shrunkOutwards(source, step, { x: phase % step, y: Math.floor(phase / step) })
        : scaleRaster(source, { width: source.width * zoom, height: source.height * zoom });
    return getOrInsert(this.fitted, phase, () => new DerivedRasters(derive)).of(art);
  }
}

/** Outwards, to whole pixels. */
function rescaled(rect: Rect, times: number, parts: number): Rect {
  const [x, y] = [rect.x, rect.y].map((it) => Math.floor((it * times) / parts) + 0);
  const width = Math.ceil(((rect.x + rect.width) * times) / parts) - x;
  return { x, y, width, height: Math.ceil(((rect.y + rect.height) * times) / parts) - y };
}

/** The art may reach past the picture. */
function drawOver(picture: Raster, art: Raster, left: number, top: number): void {
  const { width, height, pixels } = picture;
  const first = Math.max(0, -left);
  const end = Math.min(art.width, width - left);
  for (let row = Math.max(0, -top); row < Math.min(art.height, height - top); row++) {
    const from = row * art.width;
    const to = left + (top + row) * width;
    for (let column = first; column < end; column++)
      pixels[to + column] = over(art.pixels[from + column], pixels[to + column]);
  }
}
