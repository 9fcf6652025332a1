import { drawnArt } from '../../../../core/art/art';
import type { EdgePart } from '../../../../core/document/tiles/edge-brush';
import { isBig } from '../../../../core/document/tiles/footprint';
import { blankRaster, blit } from '../../../../core/pixels/raster';
import type { Raster } from '../../../../core/pixels/raster';
import type { CellBitmap } from '../../../canvas/cell-bitmap';
import {
  canvasOf,
  drawCrisp,
  fillWith,
  frameBox,
  INK,
  strokeOutlined,
  tracePolygon,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { SocketLooks } from '../../../session/socket-glyphs';
import { bandThickness } from './bands';
import type { BandPictures } from './bands';
import type { SheetLayout } from './layout';

/** In CSS pixels. */
const SMALL_TILE = 32;

const paddedArt = new WeakMap<Raster, Raster>();

function inSlot(art: Raster, { slot, rim }: SheetLayout): Raster {
  let padded = paddedArt.get(art);
  if (!padded) {
    paddedArt.set(art, (padded = blankRaster(slot)));
    blit(padded, art, { x: rim, y: rim });
  }
  return padded;
}

export function sheetArtPainter(bitmap: CellBitmap, sheet: SheetLayout): Painter {
  const paintArt = bitmap.painter(sheet.slot, (cell) => {
    const tile = sheet.smallTileAt(cell);
    const art = tile && !tile.empty ? drawnArt(sheet.tileset, tile, 0) : undefined;
    return art && inSlot(art, sheet);
  });
  return (pen, view) => {
    for (const { tile, box } of sheet.visible(view)) {
      const art = isBig(tile) && !tile.empty && drawnArt(sheet.tileset, tile, 0);
      if (art) drawCrisp(pen, canvasOf(art), sheet.artBoxOf(tile, box, sheet.rimIn(view)));
    }
    paintArt(pen, sheet.byTiles(view));
  };
}

export function bandsPainter(
  pictures: BandPictures,
  sheet: SheetLayout,
  looks: SocketLooks,
): Painter {
  return (pen, view) => pictures.draw(pen, view, sheet, looks);
}

/** Strikes out the tiles that are off, and frames those that are selected. */
export function statesPainter(
  sheet: SheetLayout,
  chosen: ReadonlySet<string>,
  isOn: (id: string) => boolean,
): Painter {
  return (pen, view) => {
    const tiles = sheet.visible(view);
    for (const { box } of tiles.filter(({ tile }) => !isOn(tile.id))) {
      pen.fillStyle = `${INK.dark}a0`;
      pen.fillRect(box.x, box.y, box.width, box.height);
      pen.beginPath();
      pen.moveTo(box.x + 0.3 * box.width, box.y + 0.7 * box.height);
      pen.lineTo(box.x + 0.7 * box.width, box.y + 0.3 * box.height);
      strokeOutlined(pen, INK.light, 1.5);
    }
    for (const { box } of tiles.filter(({ tile }) => chosen.has(tile.id))) {
      if (chosen.size > 1) {
        pen.fillStyle = `${INK.preset}40`;
        pen.fillRect(box.x, box.y, box.width, box.height);
      }
      frameBox(pen, box, INK.light, box.width < SMALL_TILE ? 1 : 2);
    }
  };
}

/** Shows what a press would paint, or without any parts the tile that it would act on. */
export function brushPainter(
  sheet: SheetLayout,
  index: number,
  edgeParts: readonly EdgePart[],
  color?: string,
): Painter {
  return (pen, view) => {
    const box = sheet.boxOf(view, index);
    if (edgeParts.length === 0) return frameBox(pen, box, INK.preset, 2);
    pen.beginPath();
    const rim = sheet.rimIn(view);
    const outline = sheet.outlineOf(sheet.tiles[index], box, rim);
    for (const band of edgeParts.flatMap((part) => outline.bandsOf(part, bandThickness(rim)))) {
      tracePolygon(pen, band);
      pen.closePath();
    }
    if (color) {
      fillWith(pen, color);
    }
    strokeOutlined(pen, INK.light, 1.5);
  };
}
