import { contains, pointAt } from '../../../core/geometry';
import type { Point } from '../../../core/geometry';
import { drawCrisp } from '../../canvas/bitmap';
import { cellBox, centreOf, frameBox, INK, strokeOutlined } from '../../canvas/painter';
import type { Painter } from '../../canvas/painter';
import type { MapTool } from '../../state/workspace.svelte';
import { drawMarker } from './anchors';

interface Cursor {
  readonly cell?: Point;
  /** Absent when only the frame should show. */
  readonly tool?: MapTool;
  readonly brush?: OffscreenCanvas;
  readonly pointedCell?: number;
}

/** What a click would place, and a ring round the cell that the Problems list points at. */
export function cursorPainter({ cell, tool, brush, pointedCell }: Cursor): Painter {
  return (pen, view) => {
    if (pointedCell !== undefined) {
      const box = cellBox(view, pointAt(view.grid, pointedCell));
      const { x, y } = centreOf(box);
      pen.beginPath();
      pen.arc(x, y, Math.max(16, box.width, box.height), 0, 2 * Math.PI);
      strokeOutlined(pen, INK.light, 2);
    }
    if (!cell || !contains(view.grid, cell)) return;
    const box = cellBox(view, cell);
    pen.globalAlpha = 0.8;
    if (tool === 'preset' && brush) drawCrisp(pen, brush, box);
    if (tool && tool !== 'preset' && tool !== 'erase' && tool !== 'inspect')
      drawMarker(pen, view, tool, cell);
    pen.globalAlpha = 1;
    frameBox(pen, box, INK.light, 1);
  };
}
