/** What only a map of cubes has, when its levels are seen from above. */
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import { onSheet } from '../../../canvas/level-points';
import { fillWith, INK, strokeOutlined, toScreen, tracePolygons } from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { Ghost } from '../scene/level-view.svelte';

/** It can be read on the canvas of either theme. */
const NAME_INK = '#747e92';
/** In CSS pixels, past the border's line. */
const NAME_OFFSET = 8;
/** Below it, the gap between two levels has no room for a name. */
const SMALLEST_NAMED_CELL = 8;
const INSET = 4;

export const levelNamesPainter: Painter = (pen, view) => {
  const { levels, geometry } = view.grid;
  if (levels === 1) return;
  pen.font = '600 11px "Inter Variable", system-ui, sans-serif';
  pen.fillStyle = NAME_INK;
  for (let level = 0; level < levels; level++) {
    const box = geometry.levelBox(level);
    const { x, y } = toScreen(view, box);
    if (view.cell.height >= SMALLEST_NAMED_CELL) pen.fillText(`Level ${level}`, x, y - NAME_OFFSET);
    else drawNumber(pen, level, toScreen(view, { x: box.x, y: box.y + box.height }));
  }
};

/** Over the art, in the lower left corner of the level's box. */
function drawNumber(pen: Pen, level: number, corner: Point): void {
  const place = [String(level), corner.x + INSET, corner.y - INSET] as const;
  [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = [INK.dark, INK.light, 3];
  pen.strokeText(...place);
  pen.fillText(...place);
}

/** On the level that its middle lies in. */
export function ghostPainter({ polygon, bottom, top, erases }: Ghost): Painter {
  return (pen, view) => {
    const level = clamp(Math.floor((bottom + top) / 2), 0, view.grid.levels - 1);
    const color = erases ? INK.danger : INK.light;
    tracePolygons(pen, view, [polygon.map((it) => onSheet(view.grid, it, level))]);
    fillWith(pen, `${color}40`);
    strokeOutlined(pen, color, 1);
  };
}
