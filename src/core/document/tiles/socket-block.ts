/** Stands in for a missing model: a block with its sockets' colours on its faces. */
import type { Side } from '../../grid/cell-type';
import { DOWN, UP } from '../../grid/cube/cube-cell';
import { faceSide, mirroredFace } from '../../grid/cube/face';
import { SQUARE } from '../../grid/square/square-cell';
import type { Surface, Vector } from '../../models/model';
import { vectorFrom } from '../../models/space';
import { SurfaceBuilder } from '../../models/surface-builder';
import { fromHex } from '../../pixels/color';
import { linearChannels } from '../../pixels/linear';
import type { Edge, Socket, Tile } from '../model';
import { footprintOn } from './footprint';

/** Of a patch or a segment that has no socket. */
export const UNMARKED_COLOR = '#3a3f4a';
/** Between a block and the walls of its cell, so that cells can be told apart. */
const GAP = 0.04;
/** The top slopes down to each side, which shows that side's sockets from above. */
const BEVEL = { width: 0.2, height: 0.08 };

/** In the units of `moduleSurfaces`. */
export function socketBlock(sockets: readonly Socket[], tile: Tile, levelHeight: number): Surface {
  const byId = new Map<string | null, Socket>(sockets.map((it) => [it.id, it]));
  const footprint = footprintOn({ grid: 'cube' }, tile);
  const builder = new SurfaceBuilder();

  /** The corners run clockwise from outside, from where the face's first patch lies. */
  const addFace = (corners: readonly Vector[], patches: Edge, columns: number): void => {
    const [a, b, c, d] = corners;
    const pointAt = (column: number, row: number): Vector => {
      const [u, v] = [column / columns, row / (patches.length / columns)];
      return vectorFrom(
        (it) => (1 - v) * ((1 - u) * a[it] + u * b[it]) + v * ((1 - u) * d[it] + u * c[it]),
      );
    };
    patches.forEach((patch, at) => {
      const [x, y] = [at % columns, Math.floor(at / columns)];
      builder.addQuad(
        [pointAt(x, y), pointAt(x, y + 1), pointAt(x + 1, y + 1), pointAt(x + 1, y)],
        linearChannels(fromHex(byId.get(patch)?.color ?? UNMARKED_COLOR)),
      );
    });
  };

  for (const cell of footprint.cells) {
    const isOuter = (side: Side): boolean => !footprint.beside(cell, side);
    const faceOn = (side: Side): Edge => footprint.edgeAt(cell, side, tile.edges[side]);
    const { y: row, z: level = 0 } = footprint.offsetOf(cell);
    /** Clockwise from the north-west. */
    const ring = (inset: number, rise: number): Vector[] => {
      const [north, east, south, west] = SQUARE.sides.map((it) => (isOuter(it) ? inset : 0));
      return SQUARE.corners().map(({ x, y }) => [
        cell.x + (x < 0.5 ? west : 1 - east),
        (level + rise) * levelHeight,
        row + (y < 0.5 ? north : 1 - south),
      ]);
    };
    const floor = ring(GAP, isOuter(DOWN) ? GAP : 0);
    const eaves = ring(GAP, isOuter(UP) ? 1 - GAP - BEVEL.height : 1);
    const top = ring(GAP + BEVEL.width, 1 - GAP);
    SQUARE.sides.forEach((side, from) => {
      if (!isOuter(side)) return;
      const [to, face] = [(from + 1) % 4, faceOn(side)];
      // Rows run clockwise from above, which is right to left from outside.
      const shown = mirroredFace(face);
      addFace([eaves[to], eaves[from], floor[from], floor[to]], shown, faceSide(face));
      const brim = brimOf(shown, (patch) => !!byId.get(patch)?.walkable);
      if (isOuter(UP)) addFace([top[to], top[from], eaves[from], eaves[to]], brim, brim.length);
    });
    if (isOuter(UP)) addFace(top, faceOn(UP), faceSide(faceOn(UP)));
    if (isOuter(DOWN)) {
      const [nw, ne, se, sw] = floor;
      addFace([ne, nw, sw, se], mirroredFace(faceOn(DOWN)), faceSide(faceOn(DOWN)));
    }
  }
  return builder.build();
}

/** One patch for each column: a way in if it has one, and otherwise the top one. */
function brimOf(face: Edge, isWalkable: (patch: string | null) => boolean): Edge {
  const side = faceSide(face);
  return face
    .slice(0, side)
    .map((top, column) => face.find((it, at) => at % side === column && isWalkable(it)) ?? top);
}
