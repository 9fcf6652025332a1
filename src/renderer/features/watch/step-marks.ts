import { pointAlong } from '../../../core/grid/geometry';
import { NO_CELL } from '../../../core/grid/grid';
import type { Grid } from '../../../core/grid/grid';
import type { Point } from '../../../core/points';
import type { Frame } from '../../../core/watch/replay';
import {
  cellBox,
  cellOnScreen,
  cellSize,
  centreOf,
  INK,
  isVisible,
  strokeOutlined,
  tracePolygon,
} from '../../canvas/painter';
import type { Painter, Pen } from '../../canvas/painter';
import type { View } from '../../canvas/viewport.svelte';
import type { Highlight } from '../map/scene/highlights';

interface Mark {
  readonly label: string;
  readonly color: string;
  /** Lines through points from -1 to 1, round the cell's centre. */
  readonly strokes: readonly (readonly (readonly [x: number, y: number])[])[];
  /** A mark for one cell is never drawn smaller than this, so that it can be found. */
  readonly leastRadius?: number;
  /** The share of each side that it takes from either corner, if it follows the cell's outline. */
  readonly ofOutline?: number;
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const FRAME = [...CORNERS, CORNERS[0]];

/** From back to front. The canvas and the legend both draw from these. */
export const MARKS = {
  narrowed: {
    label: 'Narrowed',
    color: '#5ee6ff',
    strokes: [FRAME.map(([x, y]) => [(x - y) / 6, (x + y) / 6])],
  },
  reopened: {
    label: 'Reopened',
    color: '#ffa53d',
    strokes: [[CORNERS[1], CORNERS[3]].map(([x, y]) => [0.6 * x, 0.6 * y])],
  },
  chosen: { label: 'Chosen', color: '#ffe14d', strokes: [FRAME], leastRadius: 5, ofOutline: 0.5 },
  next: {
    label: 'Next',
    color: INK.light,
    strokes: CORNERS.map(([x, y]) => [
      [0.4 * x, y],
      [x, y],
      [x, 0.4 * y],
    ]),
    leastRadius: 7,
    ofOutline: 0.3,
  },
  fault: {
    label: 'Contradiction',
    color: INK.danger,
    strokes: [
      [CORNERS[0], CORNERS[2]],
      [CORNERS[1], CORNERS[3]],
    ],
    leastRadius: 7,
  },
} satisfies Record<string, Mark>;

/** Past this a step has changed about everything, and marks would only hide it and be slow. */
const MOST_MARKS = 2000;

export function stepPainter(frame: Frame): Painter {
  return (pen, view) => {
    pen.lineCap = pen.lineJoin = 'round';
    for (const [mark, cells] of markedCells(frame)) draw(pen, view, mark, cells);
  };
}

/** The same in 3D. Each cell has its mark's sign, and the few that matter most a frame too. */
export function stepHighlights(grid: Grid, frame: Frame): Highlight[] {
  return markedCells(frame).map(([{ color, strokes, leastRadius, ofOutline }, cells]) => ({
    spots: cells.length > MOST_MARKS ? [] : cells.map((cell) => grid.placeOf(cell)),
    color: leastRadius ? color : undefined,
    isUrgent: !!leastRadius,
    isDashed: !!ofOutline && ofOutline < 0.5,
    badgesEach: true,
    badge(pen, { x, y, scale }) {
      if (ofOutline) return;
      const radius = Math.max(leastRadius ?? 0, scale / 3);
      pen.beginPath();
      for (const stroke of strokes)
        tracePolygon(
          pen,
          stroke.map(([across, down]) => ({ x: x + across * radius, y: y + down * radius })),
        );
      strokeOutlined(pen, color, leastRadius ? 2 : 1.5);
    },
  }));
}

function markedCells({
  narrowed,
  reopened,
  cell,
  next,
  fault,
}: Frame): [Mark, readonly number[]][] {
  const only = (one: number): number[] => (one === NO_CELL ? [] : [one]);
  return [
    [MARKS.narrowed, narrowed],
    [MARKS.reopened, reopened],
    [MARKS.chosen, only(cell)],
    [MARKS.next, only(next)],
    [MARKS.fault, only(fault)],
  ];
}

function draw(pen: Pen, view: View, mark: Mark, cells: readonly number[]): void {
  const places = cells
    .map((cell) => view.grid.placeOf(cell))
    .filter((place) => isVisible(view, cellBox(view, place)));
  if (places.length > MOST_MARKS) return;
  pen.beginPath();
  for (const place of places)
    for (const stroke of strokesOf(view, mark, place)) tracePolygon(pen, stroke);
  strokeOutlined(pen, mark.color, mark.leastRadius ? 2 : 1.5);
}

function strokesOf(view: View, mark: Mark, place: Point): Point[][] {
  const { strokes, leastRadius = 0, ofOutline } = mark;
  if (ofOutline) {
    const corners = cellOnScreen(view, place, Math.max(0, leastRadius - cellSize(view) / 2));
    return corners.map((from, at) => {
      const [before, after] = [corners.at(at - 1)!, corners[(at + 1) % corners.length]];
      const towards = (to: Point): Point => pointAlong({ from, to }, ofOutline);
      return [towards(before), from, towards(after)];
    });
  }
  const centre = centreOf(cellBox(view, place));
  // The corners of the box round any other cell lie in its neighbours.
  const share = view.grid.cellType.fillsBox ? 0.5 : 0.3;
  const across = Math.max(leastRadius, share * view.cell.width);
  const down = Math.max(leastRadius, share * view.cell.height);
  return strokes.map((stroke) =>
    stroke.map(([x, y]) => ({ x: centre.x + x * across, y: centre.y + y * down })),
  );
}
