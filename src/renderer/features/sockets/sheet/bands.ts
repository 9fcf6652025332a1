/** A tile's sockets as bands round its art. */
import type { EdgePart } from '../../../../core/document/edge-brush';
import { isBig } from '../../../../core/document/footprint';
import type { Tile } from '../../../../core/document/model';
import type { CellType } from '../../../../core/grid/cell-type';
import { lengthOf } from '../../../../core/grid/geometry';
import type { Point, Size } from '../../../../core/points';
import { drawScaled, fillWith, grown, INK, pointIn, tracePolygon } from '../../../canvas/painter';
import type { Box, Pen } from '../../../canvas/painter';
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

/** The corners of a band, which is mitred where it meets the next side. */
export function bandPolygon(
  cellType: CellType,
  slot: Box,
  rim: number,
  { side, index, count }: EdgePart,
): Point[] {
  const at = (along: number, depth: number): Point =>
    pointIn(grown(slot, -rim), cellType.pointFrom(side, along, depth));
  const share = (to: Point): number => (rim * (1 - GAP)) / lengthOf({ from: at(0, 0), to });
  const mitre = share(at(1, 0)) * Math.tan(Math.PI / cellType.sides.length);
  const depth = -share(at(0, 1));
  const [from, to] = [index / count, (index + 1) / count];
  const outer = [at(index === 0 ? -mitre : from, depth), at(to === 1 ? 1 + mitre : to, depth)];
  return [...outer, at(to, 0), at(from, 0)];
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
    const setting = [view.cell.width, view.cell.height, view.density, rim, looks];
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
        const key = JSON.stringify([tile.edges, tile.size]);
        picture = alike.get(key) ?? drawBands(sheet.cellType, tile, box, rim, view.density, looks);
        alike.set(key, picture);
      }
      this.pictures.set(tile, picture);
      pen.drawImage(picture, box.x, box.y, box.width, box.height);
    }
  }
}

function glyphSizeIn(rim: number): number {
  return Math.min(GLYPH_SIZES.most, rim * (1 - GAP) - 0.5);
}

function drawBands(
  cellType: CellType,
  { edges }: Tile,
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
  const slot = { x: 0, y: 0, width, height };
  const glyphSize = glyphSizeIn(rim);

  for (const side of cellType.sides) {
    for (const [index, socket] of edges[side].entries()) {
      const look = looks.get(socket);
      const band = bandPolygon(cellType, slot, rim, { side, index, count: edges[side].length });
      pen.beginPath();
      tracePolygon(pen, band);
      pen.closePath();
      fillWith(pen, look?.color ?? INK.faint);
      pen.strokeStyle = `${INK.dark}55`;
      pen.stroke();
      if (look && glyphSize >= GLYPH_SIZES.least) drawGlyph(pen, band, glyphSize, look);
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
