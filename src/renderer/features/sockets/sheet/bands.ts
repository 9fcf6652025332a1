/** A tile's sockets as bands round its art. */
import type { Tile } from '../../../../core/document/model';
import { isBig } from '../../../../core/document/tiles/footprint';
import { projectionOf } from '../../../../core/document/tiles/projection';
import type { Point, Size } from '../../../../core/points';
import { drawScaled, fillWith, INK, tracePolygon } from '../../../canvas/painter';
import type { Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import { GLYPH_UNITS } from '../../../session/socket-glyphs';
import type { SocketLook, SocketLooks } from '../../../session/socket-glyphs';
import type { SheetLayout } from './layout';
import { SmallBands } from './small-bands';

type Context = OffscreenCanvasRenderingContext2D;

/** The share of the rim that is left clear, to tell one tile's bands from the next one's. */
const GAP = 0.2;
const GLYPH_SIZES = { least: 4, most: 14 };
/** Larger pictures are stretched, so that zooming in does not use ever more memory. */
const MOST_PIXELS = 1024;

export function bandThickness(rim: number): number {
  return rim * (1 - GAP);
}

/** Keeps a picture of each tile's bands while it is in sight, since a drag changes only a few. */
export class BandPictures {
  private pictures = new Map<Tile, OffscreenCanvas>();
  private readonly small = new SmallBands();
  private cacheKey: readonly unknown[] = [];

  draw(pen: Pen, view: View, sheet: SheetLayout, looks: SocketLooks): void {
    const rim = sheet.rimIn(view);
    const isSmall = glyphSizeIn(rim) < GLYPH_SIZES.least;
    if (isSmall) this.small.draw(pen, view, sheet, looks);
    const setting = [
      view.cell.width,
      view.cell.height,
      view.density,
      rim,
      looks,
      projectionOf(sheet.tileset),
    ];
    const known = setting.every((part, at) => part === this.cacheKey[at])
      ? this.pictures
      : undefined;
    this.cacheKey = setting;
    this.pictures = new Map();
    const alike = new Map<string, OffscreenCanvas>();
    for (const { tile, box } of sheet.visible(view)) {
      if (isSmall && !isBig(tile)) continue;
      let picture = known?.get(tile);
      if (!picture) {
        const key = JSON.stringify([tile.edges, tile.size, tile.holes]);
        picture = alike.get(key) ?? drawBands(sheet, tile, box, rim, view.density, looks);
        alike.set(key, picture);
      }
      this.pictures.set(tile, picture);
      pen.drawImage(picture, box.x, box.y, box.width, box.height);
    }
  }
}

function glyphSizeIn(rim: number): number {
  return Math.min(GLYPH_SIZES.most, bandThickness(rim) - 0.5);
}

function drawBands(
  sheet: SheetLayout,
  tile: Tile,
  { width, height }: Size,
  rim: number,
  density: number,
  looks: SocketLooks,
): OffscreenCanvas {
  const scale = Math.min(density, MOST_PIXELS / Math.max(width, height));
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(pixels(width), pixels(height));
  const pen = canvas.getContext('2d')!;
  pen.scale(scale, scale);
  const outline = sheet.outlineOf(tile, { x: 0, y: 0, width, height }, rim);
  const glyphSize = glyphSizeIn(rim);

  for (const side of sheet.cellType.sides) {
    const edge = tile.edges[side];
    for (const [index, socket] of edge.entries()) {
      const look = looks.get(socket);
      for (const band of outline.bandsOf({ side, index, count: edge.length }, bandThickness(rim))) {
        pen.beginPath();
        tracePolygon(pen, band);
        pen.closePath();
        fillWith(pen, look?.color ?? INK.faint);
        pen.strokeStyle = `${INK.dark}55`;
        pen.stroke();
        if (look && glyphSize >= GLYPH_SIZES.least) drawGlyph(pen, band, glyphSize, look);
      }
    }
  }
  return canvas;
}

function drawGlyph(
  pen: Context,
  band: readonly Point[],
  size: number,
  { glyph, ink }: SocketLook,
): void {
  if (Math.hypot(band[3].x - band[2].x, band[3].y - band[2].y) < size) return;
  const middle = (axis: keyof Point): number =>
    band.reduce((sum, at) => sum + at[axis], 0) / band.length;
  pen.fillStyle = ink;
  const centre = { x: middle('x'), y: middle('y') };
  drawScaled(pen, centre, { size, units: GLYPH_UNITS }, () => pen.fill(new Path2D(glyph)));
}
