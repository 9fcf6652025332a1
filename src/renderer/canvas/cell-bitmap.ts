import { Projection, projectionOf } from '../../core/document/tiles/projection';
import type { ArtSetting } from '../../core/document/tiles/projection';
import type { CellType } from '../../core/grid/cell-type';
import { DerivedRasters } from '../../core/pixels/raster-caches';
import type { Size } from '../../core/points';
import type { Painter } from './painter';
import { PictureChunks } from './picture-chunks';
import { SquareChunks } from './square-chunks';
import type { RasterOf } from './square-chunks';

/** A picture is cut to its cell at this size, which is fine enough for slanted sides. */
const CLIPPED_SIZE: Size = { width: 32, height: 32 };

/**
 * Draws a grid of small pictures from cached chunks, since a Konva node for each cell is far too
 * slow. Chunks are made at the size they are shown at and only while in sight, so the memory used
 * depends on the window and not on the map. Only the cells that change are redone.
 */
export class CellBitmap {
  private readonly squares = new SquareChunks();
  private readonly whole = new PictureChunks();

  /** For tiles' art, which may overhang its cell. */
  artPainter(setting: ArtSetting, rasterOf: RasterOf): Painter {
    const projection = projectionOf(setting);
    if (projection.fillsCell) return this.painter(setting.tileSize, rasterOf);
    return (pen, view) => this.whole.paint(pen, view, projection, rasterOf);
  }

  /** For pictures of the box round a cell, of which only the cell shows. A mesh warps them. */
  painter(size: Size, rasterOf: RasterOf): Painter {
    let clippedOf: RasterOf | undefined;
    return (pen, view) => {
      const { cellType, lattice } = view.grid;
      if (cellType.fillsBox) {
        if (lattice) return this.squares.paint(pen, view, size, rasterOf);
        return this.whole.paint(pen, view, projectionOf({ tileSize: size }), rasterOf);
      }
      const { projection, clipped } = clippingOf(cellType);
      clippedOf ??= (cell) => {
        const raster = rasterOf(cell);
        return raster && clipped.of(raster);
      };
      this.whole.paint(pen, view, projection, clippedOf);
    };
  }
}

const clippings = new Map<CellType, { projection: Projection; clipped: DerivedRasters }>();

function clippingOf(cellType: CellType): { projection: Projection; clipped: DerivedRasters } {
  if (!clippings.has(cellType)) {
    const projection = new Projection(cellType, CLIPPED_SIZE);
    const clipped = new DerivedRasters((picture) => projection.clipped(picture));
    clippings.set(cellType, { projection, clipped });
  }
  return clippings.get(cellType)!;
}
