/** For art that is more than its cell: the cell's own pixels, and neighbours that overlap it. */
import type { FootprintArt } from '../../../core/document/tiles/footprint-art';
import type { Line } from '../../../core/grid/geometry';
import { Memo } from '../../../core/memo';
import { forEachMark, maskWhere } from '../../../core/pixels/mask';
import type { Mask } from '../../../core/pixels/mask';
import { pixelAt, rasterFrom } from '../../../core/pixels/raster';
import type { Raster } from '../../../core/pixels/raster';
import { contains, indexAt, pointAt } from '../../../core/points';
import type { Point } from '../../../core/points';
import { drawCrisp, gridBox, strokeWith, toCanvas, toScreen } from '../../canvas/painter';
import type { Painter, Pen } from '../../canvas/painter';
import type { View } from '../../canvas/viewport.svelte';
import type { ShownNeighbour } from './surroundings.svelte';

/** The opacity of what stands in front of the art that is being drawn. */
const SEEN_THROUGH = 0.25;

/** Round the marked pixels, in pieces of one pixel. */
export function outlineOf(mask: Mask): Line[] {
  const has = (x: number, y: number): boolean =>
    contains(mask, { x, y }) && mask.marks[indexAt(mask, { x, y })] === 1;
  const lines: Line[] = [];
  forEachMark(mask, (index) => {
    const { x, y } = pointAt(mask, index);
    if (!has(x, y - 1)) lines.push({ from: { x, y }, to: { x: x + 1, y } });
    if (!has(x, y + 1)) lines.push({ from: { x, y: y + 1 }, to: { x: x + 1, y: y + 1 } });
    if (!has(x - 1, y)) lines.push({ from: { x, y }, to: { x, y: y + 1 } });
    if (!has(x + 1, y)) lines.push({ from: { x: x + 1, y }, to: { x: x + 1, y: y + 1 } });
  });
  return lines;
}

/** Begins a path. */
export function traceLines(pen: Pen, view: View, lines: readonly Line[]): void {
  pen.beginPath();
  for (const line of lines) {
    const [from, to] = [toScreen(view, line.from), toScreen(view, line.to)];
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
}

const outlines = new Memo<FootprintArt, Line[]>();

export function cellsOutline(whole: FootprintArt): Line[] {
  return outlines.of(whole, [], () =>
    outlineOf(maskWhere(whole.size, (at) => whole.covers(pointAt(whole.size, at)))),
  );
}

export function clipToCells(pen: Pen, view: View, whole: FootprintArt): void {
  // In each row, the upright pieces of the outline come in pairs, from left to right.
  const ends = cellsOutline(whole).filter(({ from, to }) => from.x === to.x);
  pen.beginPath();
  for (let at = 0; at < ends.length; at += 2) {
    const [from, to] = [toScreen(view, ends[at].from), toScreen(view, ends[at + 1].to)];
    pen.rect(from.x, from.y, to.x - from.x, to.y - from.y);
  }
  pen.clip();
}

/** Round the cells' own pixels, and more faintly round all of the art if that can be drawn on. */
export function outlinePainter(whole: FootprintArt, framesArt: boolean): Painter {
  return (pen, view) => {
    pen.lineCap = 'square';
    traceLines(pen, view, cellsOutline(whole));
    strokeWith(pen, '#10131a70', 3);
    strokeWith(pen, '#ffffffc0', 1);
    if (!framesArt) return;
    const { x, y, width, height } = gridBox(view);
    pen.beginPath();
    pen.rect(x - 0.5, y - 0.5, width + 1, height + 1);
    pen.setLineDash([3, 4]);
    strokeWith(pen, '#a0a8b8c0', 1);
  };
}

/** The neighbours that a map draws before the tile, and those that it draws after. */
export function depthPainters(
  neighbours: readonly ShownNeighbour[],
  whole: FootprintArt,
): { behind: Painter; inFront: Painter } {
  const isBehind = ({ corner }: ShownNeighbour): boolean => (corner.y || corner.x) < 0;
  const painter = (shown: readonly ShownNeighbour[]): Painter => {
    const images = shown.flatMap((it) =>
      it.art
        ? { ...it, image: toCanvas(isBehind(it) ? it.art : faded(it.art, it.corner, whole)) }
        : [],
    );
    return (pen, view) => {
      for (const { corner, image } of images)
        drawCrisp(pen, image, { ...gridBox(view), ...toScreen(view, corner) });
    };
  };
  return {
    behind: painter(neighbours.filter(isBehind)),
    inFront: painter(neighbours.filter((it) => !isBehind(it))),
  };
}

/** What rises from a neighbour's cell must not hide the art in the middle. */
function faded(art: Raster, corner: Point, whole: FootprintArt): Raster {
  return rasterFrom(art, (x, y) => {
    const color = pixelAt(art, x, y);
    const hides = !whole.covers({ x, y }) && contains(art, { x: x + corner.x, y: y + corner.y });
    return hides ? (color & 0xffffff) | (((color >>> 24) * SEEN_THROUGH) << 24) : color;
  });
}
