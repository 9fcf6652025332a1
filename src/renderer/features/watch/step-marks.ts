import { NO_CELL } from '../../../core/grid/grid';
import type { Frame } from '../../../core/watch/replay';
import {
  cellBox,
  centreOf,
  INK,
  isVisible,
  strokeOutlined,
  tracePolygon,
} from '../../canvas/painter';
import type { Painter, Pen } from '../../canvas/painter';
import type { View } from '../../canvas/viewport.svelte';

interface Mark {
  readonly label: string;
  readonly color: string;
  /** Lines through points from -1 to 1, round the cell's centre. */
  readonly strokes: readonly (readonly (readonly [x: number, y: number])[])[];
  /** A mark for one cell is never drawn smaller than this, so that it can be found. */
  readonly leastRadius?: number;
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
  chosen: { label: 'Chosen', color: '#ffe14d', strokes: [FRAME], leastRadius: 5 },
  next: {
    label: 'Next',
    color: INK.light,
    strokes: CORNERS.map(([x, y]) => [
      [0.4 * x, y],
      [x, y],
      [x, 0.4 * y],
    ]),
    leastRadius: 7,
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

export function stepPainter({ narrowed, reopened, cell, next, fault }: Frame): Painter {
  const only = (one: number): number[] => (one === NO_CELL ? [] : [one]);
  return (pen, view) => {
    pen.lineCap = pen.lineJoin = 'round';
    draw(pen, view, MARKS.narrowed, narrowed);
    draw(pen, view, MARKS.reopened, reopened);
    draw(pen, view, MARKS.chosen, only(cell));
    draw(pen, view, MARKS.next, only(next));
    draw(pen, view, MARKS.fault, only(fault));
  };
}

function draw(pen: Pen, view: View, mark: Mark, cells: readonly number[]): void {
  const { color, strokes, leastRadius = 0 } = mark;
  const boxes = cells
    .map((cell) => cellBox(view, view.grid.placeOf(cell)))
    .filter((box) => isVisible(view, box));
  if (boxes.length > MOST_MARKS) return;
  const across = Math.max(leastRadius, view.cell.width / 2);
  const down = Math.max(leastRadius, view.cell.height / 2);
  pen.beginPath();
  for (const centre of boxes.map(centreOf)) {
    for (const stroke of strokes) {
      tracePolygon(
        pen,
        stroke.map(([x, y]) => ({ x: centre.x + x * across, y: centre.y + y * down })),
      );
    }
  }
  strokeOutlined(pen, color, leastRadius > 0 ? 2 : 1.5);
}
