/** Dims what lies round the art that is being drawn, but for the pixels along its seams. */
import type { FootprintArt } from '../../../core/document/tiles/footprint-art';
import { Memo } from '../../../core/memo';
import type { Size } from '../../../core/points';
import { drawCrisp, gridBox, INK } from '../../canvas/painter';
import type { Painter } from '../../canvas/painter';
import { cellsOutline } from './cell-painters';

const OPACITY = 0.62;
/** The true colours reach this share of a cell past a seam, and fade over as much again. */
const SEAM_WIDTH = 1 / 20;

const veils = new Memo<FootprintArt, OffscreenCanvas>();

/** It covers only what its layer already shows. */
export function veilPainter(whole: FootprintArt, cell: Size): Painter {
  const veil = veils.of(whole, [], () => drawVeil(whole, cell));
  return (pen, view) => {
    const { x, y, width, height } = gridBox(view);
    pen.globalCompositeOperation = 'source-atop';
    pen.globalAlpha = OPACITY;
    drawCrisp(pen, veil, { x: x - width, y: y - height, width: 3 * width, height: 3 * height });
  };
}

function drawVeil(whole: FootprintArt, cell: Size): OffscreenCanvas {
  const { width, height } = whole.size;
  const canvas = new OffscreenCanvas(3 * width, 3 * height);
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = INK.dark;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.globalCompositeOperation = 'destination-out';
  pen.lineCap = 'square';
  for (const { from, to } of cellsOutline(whole)) {
    pen.moveTo(width + from.x, height + from.y);
    pen.lineTo(width + to.x, height + to.y);
  }
  const seam = Math.max(1, Math.floor(SEAM_WIDTH * Math.min(cell.width, cell.height)));
  for (const [reach, opacity] of [
    [2 * seam, 0.4],
    [seam, 1],
  ]) {
    [pen.lineWidth, pen.globalAlpha] = [2 * reach, opacity];
    pen.stroke();
  }
  return canvas;
}
