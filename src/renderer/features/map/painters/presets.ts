import { areaAt, areaOf, flagsOf } from '../../../../core/document/areas';
import type { Preset } from '../../../../core/document/model';
import { indexAt } from '../../../../core/points';
import type { Point, Size } from '../../../../core/points';
import { cellBox, INK, isInSight, stacked, strokeOutlined } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { cellSize, fillArea, strokeDashed, traceArea, traceLines } from './areas';
import { outlineOf } from './outline';

const CHOICE_INK = '#e6d4ff';
const SMALLEST_BOLD_CELL = 12;

/** Pinned cells have a solid outline, and cells with a choice of tiles a dashed one. */
export function presetsPainter(grid: Size, presets: readonly Preset[]): Painter {
  const isChoice = ({ tiles, tag }: Preset): boolean => tag !== undefined || tiles.length > 1;
  const [choices, pins] = [presets.filter(isChoice), presets.filter((it) => !isChoice(it))];
  return stacked(patchesPainter(grid, choices, 'choice'), patchesPainter(grid, pins, 'pin'));
}

/** Neighbours share one outline and one folded corner, so that a pinned piece is still seen. */
function patchesPainter(
  grid: Size,
  cells: readonly Point[],
  kind: 'pin' | 'choice',
): Painter | undefined {
  if (cells.length === 0) return undefined;
  const flags = flagsOf(grid, areaAt(cells));
  const area = areaOf(grid, flags);
  const outline = outlineOf(area);
  const has = (x: number, y: number): boolean => x >= 0 && flags[indexAt(grid, { x, y })] === 1;
  const corners = area.filter(({ x, y }) => !has(x - 1, y) && !has(x, y - 1));
  const color = kind === 'pin' ? INK.preset : CHOICE_INK;

  return (pen, view) => {
    const size = cellSize(view);
    const isBold = size >= SMALLEST_BOLD_CELL;
    if (isBold) fillArea(pen, view, area, `${color}24`);
    else {
      // A small cell would be lost under its marks, so they keep outside it.
      traceArea(pen, view, area);
      pen.rect(0, 0, view.frame.width, view.frame.height);
      pen.clip('evenodd');
    }
    const width = isBold ? 2 : 4;
    pen.lineCap = 'square';
    traceLines(pen, view, outline);
    if (kind === 'pin') strokeOutlined(pen, color, width);
    else strokeDashed(pen, color, width, 3);
    if (!isBold) return;

    const fold = Math.min(14, size / 2);
    pen.beginPath();
    for (const corner of corners) {
      const box = cellBox(view, corner);
      if (!isInSight(view, box)) continue;
      pen.moveTo(box.x, box.y);
      pen.lineTo(box.x + fold, box.y);
      pen.lineTo(box.x, box.y + fold);
    }
    pen.fillStyle = color;
    pen.fill();
  };
}
