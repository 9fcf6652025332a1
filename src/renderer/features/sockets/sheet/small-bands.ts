import type { Tile } from '../../../../core/document/model';
import { projectionOf } from '../../../../core/document/tiles/projection';
import type { Side } from '../../../../core/grid/cell-type';
import { fromHex } from '../../../../core/pixels/color';
import { blankRaster } from '../../../../core/pixels/raster';
import type { Raster } from '../../../../core/pixels/raster';
import { ORIGIN } from '../../../../core/points';
import type { Size } from '../../../../core/points';
import { CellBitmap } from '../../../canvas/cell-bitmap';
import { INK } from '../../../canvas/painter';
import type { Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { SocketLooks } from '../../../session/socket-glyphs';
import type { SheetLayout } from './layout';

/** Bands without glyphs, for tiles so small that hundreds are in sight and a canvas each is too slow. */
export class SmallBands {
  private readonly bitmap = new CellBitmap();
  private rasters = new WeakMap<Tile['edges'], Raster>();
  private cacheKey: readonly unknown[] = [];

  draw(pen: Pen, view: View, sheet: SheetLayout, looks: SocketLooks): void {
    const byTiles = sheet.byTiles(view);
    const pixels = (length: number): number => Math.max(1, Math.round(length * view.density));
    const size = { width: pixels(byTiles.cell.width), height: pixels(byTiles.cell.height) };
    const rim = pixels(sheet.rimIn(view));
    const setting = [size.width, size.height, rim, looks, projectionOf(sheet.tileset)];
    if (setting.some((part, at) => part !== this.cacheKey[at])) this.rasters = new WeakMap();
    this.cacheKey = setting;

    let bands: BandPixels | undefined;
    const rasterOf = (cell: number): Raster | undefined => {
      const tile = sheet.smallTileAt(cell);
      if (!tile) return undefined;
      const { edges } = tile;
      if (!this.rasters.has(edges)) {
        bands ??= bandPixels(sheet, tile, size, rim);
        this.rasters.set(edges, bandsOf(edges, size, bands, looks));
      }
      return this.rasters.get(edges);
    };
    this.bitmap.painter(size, rasterOf)(pen, byTiles);
  }
}

/** By side: the pixels of its band, and how far along the side each is. */
type BandPixels = Record<Side, { pixel: number; along: number }[]>;

function bandPixels(sheet: SheetLayout, tile: Tile, size: Size, rim: number): BandPixels {
  const bands: BandPixels = sheet.cellType.bySide(() => []);
  const outline = sheet.outlineOf(tile, { ...ORIGIN, ...size }, rim);
  // The outermost pixel stays clear, to tell one tile's bands from the next one's.
  const thickness = Math.max(1, rim - 1);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const beside = outline.besideAt({ x: x + 0.5, y: y + 0.5 }, thickness);
      if (beside) bands[beside.side].push({ pixel: x + y * size.width, along: beside.along });
    }
  }
  return bands;
}

function bandsOf(edges: Tile['edges'], size: Size, bands: BandPixels, looks: SocketLooks): Raster {
  const raster = blankRaster(size);
  for (const [side, band] of Object.entries(bands)) {
    const colors = edges[side].map((socket) => fromHex(looks.get(socket)?.color ?? INK.faint));
    for (const { pixel, along } of band)
      raster.pixels[pixel] = colors[Math.floor(along * colors.length)];
  }
  return raster;
}
