/** The sockets that the author has asked for: round the map, and on its seams. */
import { subtracted } from '../../../../core/document/areas';
import type { MapLayer } from '../../../../core/document/model';
import { edgesAt } from '../../../../core/document/presets';
import type { CellSide } from '../../../../core/grid/grid';
import { SIDES } from '../../../../core/grid/orientation';
import { clamp } from '../../../../core/numbers';
import { samePoint } from '../../../../core/points';
import {
  drawScaled,
  INK,
  isInSight,
  stacked,
  strokeOutlined,
  toScreen,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { GLYPH_UNITS } from '../../../session/socket-glyphs';
import type { SocketLook, SocketLooks } from '../../../session/socket-glyphs';
import { cellSize, traceLines } from './areas';
import { outlineOf } from './outline';
import { sideOf } from './seam-lines';

const BORDER_THICKNESS = 3;
/** From the map's rim to the middle of its border. */
const BORDER_OFFSET = 4.5;
const OUTWARD = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
const SMALLEST_BADGED_CELL = 12;

/** The border follows the rim of the mask, as it does for the solver. */
export function borderPainter(
  { width, height, mask, border }: MapLayer,
  looks: SocketLooks,
): Painter {
  const rims = outlineOf(subtracted({ width, height }, [{ x: 0, y: 0, width, height }], mask));
  return stacked(
    ...SIDES.map((side): Painter | undefined => {
      const look = looks.get(border[side] ?? null);
      if (!look) return undefined;
      const lines = rims.filter((rim) => rim.side === side);
      return (pen, view) => {
        // Small holes in the mask have no room for a gap.
        const offset = mask.length > 0 ? BORDER_THICKNESS / 2 + 1 : BORDER_OFFSET;
        pen.translate(offset * OUTWARD[side][0], offset * OUTWARD[side][1]);
        traceLines(pen, view, lines);
        pen.strokeStyle = look.color;
        pen.lineWidth = BORDER_THICKNESS;
        pen.stroke();
      };
    }),
  );
}

export function seamsPainter(map: MapLayer, looks: SocketLooks, isBold: boolean): Painter {
  const bySocket = new Map<string, CellSide[]>(map.seams.map(({ socket }) => [socket, []]));
  for (const seam of map.seams) {
    // A seam across a wrapped edge shows at both sides of the map.
    const [near, far] = edgesAt(map, seam);
    const [line, farLine] = [sideOf(near, near.side), far && sideOf(far, far.side)];
    const isWrapped = farLine && !samePoint(farLine.from, line.from);
    bySocket.get(seam.socket)!.push(...(isWrapped ? [near, far] : [near]));
  }
  return stacked(
    ...Array.from(bySocket, ([id, sides]) => socketPainter(sides, looks.get(id)!, isBold)),
  );
}

/** A bar along each seam. A bold one has the socket's glyph where there is room. */
export function socketPainter(
  sides: readonly CellSide[],
  look: SocketLook,
  isBold = true,
): Painter {
  const lines = sides.map((side) => sideOf(side, side.side));
  return (pen, view) => {
    const size = cellSize(view);
    pen.lineCap = 'round';
    traceLines(pen, view, lines);
    strokeOutlined(pen, look.color, isBold ? clamp(size / 8, 1.5, 4) : 1.5);
    if (!isBold || size < SMALLEST_BADGED_CELL) return;

    const glyph = new Path2D(look.glyph);
    const radius = Math.min(8, 2 + size / 6);
    for (const { from, to } of lines) {
      const middle = toScreen(view, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      if (!isInSight(view, { ...middle, width: 0, height: 0 })) continue;
      pen.beginPath();
      pen.arc(middle.x, middle.y, radius, 0, 2 * Math.PI);
      pen.fillStyle = look.color;
      pen.fill();
      pen.strokeStyle = INK.dark;
      pen.lineWidth = 1;
      pen.stroke();
      pen.fillStyle = look.ink;
      drawScaled(pen, middle, { size: 1.2 * radius, units: GLYPH_UNITS }, () => pen.fill(glyph));
    }
  };
}
