import type { Tile } from '../../../../core/document/model';
import { SIDES } from '../../../../core/grid/orientation';
import { fromHex } from '../../../../core/pixels/color';
import { blankRaster } from '../../../../core/pixels/raster';
import type { Raster } from '../../../../core/pixels/raster';
import type { Size } from '../../../../core/points';
import { CellBitmap } from '../../../canvas/cell-bitmap';
import { INK } from '../../../canvas/painter';
import type { Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { SocketLooks } from '../../../session/socket-glyphs';
import type { SheetLayout } from './layout';

/** Bands without glyphs, for tiles so small that hundreds are in sight and a canvas each is too dear. */
export class SmallBands {
  private readonly bitmap = new CellBitmap();
  private rasters = new WeakMap<Tile['edges'], Raster>();
  private madeFor: readonly unknown[] = [];

  draw(pen: Pen, view: View, sheet: SheetLayout, looks: SocketLooks): void {
    const byTiles = sheet.byTiles(view);
    const pixels = (length: number): number => Math.max(1, Math.round(length * view.density));
    const size = { width: pixels(byTiles.cell.width), height: pixels(byTiles.cell.height) };
    const rim = pixels(sheet.rimIn(view));
    const setting = [size.width, size.height, rim, looks];
    if (setting.some((part, at) => part !== this.madeFor[at])) this.rasters = new WeakMap();
    this.madeFor = setting;

    const rasterOf = (index: number): Raster | undefined => {
      const edges = sheet.tiles.at(index)?.edges;
      if (edges && !this.rasters.has(edges))
        this.rasters.set(edges, bandsOf(edges, size, rim, looks));
      return edges && this.rasters.get(edges);
    };
    this.bitmap.painter(size, rasterOf)(pen, byTiles);
  }
}

function bandsOf(edges: Tile['edges'], size: Size, rim: number, looks: SocketLooks): Raster {
  const raster = blankRaster(size);
  const { width, height } = size;
  for (const side of SIDES) {
    const colors = edges[side].map((socket) => fromHex(looks.get(socket)?.color ?? INK.faint));
    const isLevel = side === 'north' || side === 'south';
    const length = (isLevel ? width : height) - 2 * rim;
    for (let along = 0; along < length; along++) {
      const share = (along + 0.5) / length;
      const clockwise = side === 'north' || side === 'east' ? share : 1 - share;
      const color = colors[Math.floor(clockwise * colors.length)];
      // The outermost pixel stays clear, to tell one tile's bands from the next one's.
      for (let depth = rim > 1 ? 1 : 0; depth < rim; depth++) {
        const across = {
          north: depth,
          east: width - 1 - depth,
          south: height - 1 - depth,
          west: depth,
        }[side];
        raster.pixels[isLevel ? rim + along + across * width : across + (rim + along) * width] =
          color;
      }
    }
  }
  return raster;
}
