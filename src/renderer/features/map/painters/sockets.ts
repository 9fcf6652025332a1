/** The sockets that the author has asked for: round the map, and on its seams. */
import { subtracted } from '../../../../core/document/areas';
import type { MapLayer } from '../../../../core/document/model';
import { pointAlong } from '../../../../core/grid/geometry';
import type { Line } from '../../../../core/grid/geometry';
import { gridOf } from '../../../../core/grid/grids';
import { lazy } from '../../../../core/memo';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import {
  areVisible,
  cellSize,
  drawScaled,
  fillWith,
  INK,
  stacked,
  strokeOutlined,
  strokeWith,
  toScreen,
  traceCircle,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { GLYPH_UNITS } from '../../../session/socket-glyphs';
import type { SocketLook, SocketLooks } from '../../../session/socket-glyphs';
import type { BorderLine } from '../scene/floor';
import type { Highlight } from '../scene/highlights';
import { outlineOf, seamLines, traceLines } from './areas';

const BORDER_THICKNESS = 3;
/** From the map's outline to the middle of its border. */
const BORDER_OFFSET = 4.5;
const SMALLEST_BADGED_CELL = 12;

/** The border follows the outline of the mask, as it does for the solver. */
export function borderLines(map: MapLayer, looks: SocketLooks): BorderLine[] {
  const { width, height, mask } = map;
  const grid = gridOf(map);
  const outline = lazy(() =>
    outlineOf(grid, subtracted(map, [{ x: 0, y: 0, width, height }], mask)),
  );
  return grid.plan.borders.flatMap((border) => {
    const look = looks.get(map.border[border] ?? null);
    if (!look) return [];
    const runs = outline().filter(
      ({ first }) => grid.borderFacedBy(grid.indexOf(first), first.side) === border,
    );
    return { runs, color: look.color };
  });
}

export function borderPainter(map: MapLayer, looks: SocketLooks): Painter {
  const { lattice } = gridOf(map).plan;
  // Small holes in the mask have no room for a gap.
  const gap = map.mask.length > 0 ? BORDER_THICKNESS / 2 + 1 : BORDER_OFFSET;
  // Moved outwards, the sides of a jagged outline would cross in every notch.
  const offset = lattice ? gap : 0;
  return stacked(
    ...borderLines(map, looks).map(({ runs, color }): Painter => (pen, view) => {
      pen.lineCap = lattice ? 'butt' : 'round';
      traceLines(pen, view, runs, offset);
      strokeWith(pen, color, BORDER_THICKNESS);
    }),
  );
}

export function seamsPainter(map: MapLayer, looks: SocketLooks, isBold: boolean): Painter {
  const grid = gridOf(map);
  return stacked(
    ...[...new Set(map.seams.map(({ socket }) => socket))].flatMap((id) => {
      const own = map.seams.filter(({ socket }) => socket === id);
      const lines = own.flatMap((seam) => (seam.corner ? [] : seamLines(grid, seam)));
      const corners = own.flatMap((seam) => (seam.corner ? grid.geometry.pointOn(seam, 0) : []));
      const look = looks.get(id)!;
      return [socketPainter(lines, look, isBold), cornersPainter(corners, look, isBold)];
    }),
  );
}

/** The same in 3D, where a seam is the face between two cells. */
export function seamHighlights({ seams }: MapLayer, looks: SocketLooks): Highlight[] {
  return [...new Set(seams.map(({ socket }) => socket))].map((id) => ({
    spots: seams.filter(({ socket, corner }) => socket === id && !corner),
    color: looks.get(id)!.color,
  }));
}

/** A stroke has many corners, so they are small, and left out where they would hide the art. */
function cornersPainter(corners: readonly Point[], look: SocketLook, isBold: boolean): Painter {
  return (pen, view) => {
    const size = cellSize(view);
    if (corners.length === 0 || size < (isBold ? 4 : SMALLEST_BADGED_CELL)) return;
    const half = isBold ? clamp(size / 8, 1.5, 4) : 1.5;
    pen.beginPath();
    for (const corner of corners) {
      const { x, y } = toScreen(view, corner);
      if (areVisible(view, [{ x, y }])) pen.rect(x - half, y - half, 2 * half, 2 * half);
    }
    fillWith(pen, look.color);
    strokeWith(pen, INK.dark, isBold ? 1 : 0.5);
  };
}

/** A bar along each seam. A bold one has the socket's glyph where there is room. */
export function socketPainter(lines: readonly Line[], look: SocketLook, isBold = true): Painter {
  return (pen, view) => {
    const size = cellSize(view);
    pen.lineCap = 'round';
    traceLines(pen, view, lines);
    strokeOutlined(pen, look.color, isBold ? clamp(size / 8, 1.5, 4) : 1.5);
    if (!isBold || size < SMALLEST_BADGED_CELL) return;

    const glyph = new Path2D(look.glyph);
    const radius = Math.min(8, 2 + size / 6);
    for (const line of lines) {
      const middle = toScreen(view, pointAlong(line, 0.5));
      if (!areVisible(view, [middle])) continue;
      traceCircle(pen, middle, radius);
      fillWith(pen, look.color);
      strokeWith(pen, INK.dark, 1);
      pen.fillStyle = look.ink;
      drawScaled(pen, middle, { size: 1.2 * radius, units: GLYPH_UNITS }, () => pen.fill(glyph));
    }
  };
}
