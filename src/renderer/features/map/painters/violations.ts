import type { Violation } from '../../../../core/checker/violations';
import { EMPTY } from '../../../../core/document/maps/layout';
import type { Generation } from '../../../../core/generation/generate';
import { pointAlong } from '../../../../core/grid/geometry';
import type { Line } from '../../../../core/grid/geometry';
import type { CellSide, Grid } from '../../../../core/grid/grid';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import {
  areVisible,
  cellBox,
  cellSize,
  centreOf,
  fillWith,
  frameCell,
  INK,
  isVisible,
  lineOnScreen,
  strokeOutlined,
  strokeWith,
  traceCell,
  traceCircle,
  traceCross,
  tracePolygon,
} from '../../../canvas/painter';
import type { Painter, Pen } from '../../../canvas/painter';
import type { View } from '../../../canvas/viewport.svelte';
import type { Highlight } from '../scene/highlights';
import { seamLines } from './areas';

export interface ViolationLine extends Line {
  readonly violation: Violation;
}

/** In cells: how far from a seam the pointer still counts as on it. */
const REACH = 0.5;
/** More crosses than this would hide the map, so that only the lines are drawn. */
const MOST_CROSSES = 150;
/** More marks than this are a solid red anyway, and would make panning slow. */
const MOST_MARKS = 20_000;

export function seamOf(grid: Grid, { cell, side }: Violation): CellSide {
  return { ...grid.placeOf(cell), side };
}

export function violationLines(grid: Grid, violations: readonly Violation[]): ViolationLine[] {
  return violations.flatMap((violation) => {
    const seam = seamOf(grid, violation);
    const lines = 'neighbour' in violation ? seamLines(grid, seam) : [grid.geometry.sideLine(seam)];
    return lines.map((line) => ({ ...line, violation }));
  });
}

export function violationNear(
  lines: readonly ViolationLine[],
  { x, y }: Point,
): ViolationLine | undefined {
  let nearest: ViolationLine | undefined;
  let least = REACH;
  for (const line of lines) {
    const { from, to } = line;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
    const distance = Math.hypot(from.x + share * dx - x, from.y + share * dy - y);
    if (distance <= least) [nearest, least] = [line, distance];
  }
  return nearest;
}

/** Illegal seams, the cells that nothing fits, and the `unfounded` tiles. */
export function violationsPainter(
  { emptied, layout }: Generation,
  seams: readonly ViolationLine[],
  unfounded: Generation['unfounded'] = [],
): Painter {
  const faulty = unfounded.flatMap((fault) => ('cell' in fault ? [fault.cell] : []));
  return (pen, view) => {
    const { grid } = view;
    const visible = (cell: number): boolean => isVisible(view, cellBox(view, grid.placeOf(cell)));
    const holes = subsampled(emptied.filter(visible));
    for (const cell of holes) {
      // A preset that does not fit stays in its cell, and its seams are marked.
      if (layout.cells[cell] === EMPTY) drawHole(pen, view, grid.placeOf(cell), holes.length);
    }
    for (const cell of subsampled(faulty.filter(visible)))
      drawHole(pen, view, grid.placeOf(cell), faulty.length);
    const lines = seams.map((seam) => lineOnScreen(view, seam));
    drawSeams(pen, view, subsampled(lines.filter(({ from, to }) => areVisible(view, [from, to]))));
  };
}

/** The same in 3D. */
export function violationHighlights(
  grid: Grid,
  { emptied, layout }: Generation,
  violations: readonly Violation[],
  unfounded: Generation['unfounded'] = [],
): Highlight[] {
  const holes = [
    ...emptied.filter((cell) => layout.cells[cell] === EMPTY),
    ...unfounded.flatMap((fault) => ('cell' in fault ? [fault.cell] : [])),
  ];
  const seams = subsampled(violations).map((it) => seamOf(grid, it));
  return [holes.map((cell) => grid.placeOf(cell)), seams].flatMap((spots): Highlight[] => {
    if (spots.length > MOST_CROSSES) return [{ spots, color: INK.danger }];
    const badge: Highlight['badge'] = (pen, at) => drawCross(pen, at, 7);
    return [{ spots, color: INK.danger, isUrgent: true, badge, badgesEach: true }];
  });
}

/** An even sample of at most MOST_MARKS. */
export function subsampled<T>(marks: readonly T[]): T[] {
  const step = Math.ceil(marks.length / MOST_MARKS);
  return marks.filter((_, index) => index % step === 0);
}

function drawHole(pen: Pen, view: View, cell: Point, holes: number): void {
  traceCell(pen, view, cell);
  fillWith(pen, `${INK.danger}55`);
  if (holes > MOST_CROSSES) return;
  frameCell(pen, view, cell, INK.danger);
  pen.beginPath();
  traceCross(pen, centreOf(cellBox(view, cell)), Math.max(4, cellSize(view) / 5));
  strokeOutlined(pen, INK.light, 2);
}

function drawSeams(pen: Pen, view: View, lines: readonly Line[]): void {
  const size = cellSize(view);
  pen.lineCap = 'round';
  pen.beginPath();
  for (const { from, to } of lines) tracePolygon(pen, [from, to]);
  strokeOutlined(pen, INK.danger, clamp(size / 7, 1.5, 4));
  if (lines.length > MOST_CROSSES && size < 24) return;

  const radius = clamp(size / 4, 5, 8);
  for (const line of lines) drawCross(pen, pointAlong(line, 0.5), radius);
}

function drawCross(pen: Pen, middle: Point, radius: number): void {
  traceCircle(pen, middle, radius);
  fillWith(pen, INK.danger);
  pen.beginPath();
  traceCross(pen, middle, radius * 0.4);
  strokeWith(pen, INK.light, 1.5);
}
