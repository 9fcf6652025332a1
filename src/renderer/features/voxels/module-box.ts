/** The box of a module's cells in an orbit view. Its lower north-west corner is the origin. */
import type { Side } from '../../../core/grid/cell-type';
import { CUBE, isCap } from '../../../core/grid/cube/cube-cell';
import { normalOf, pointOnFace } from '../../../core/models/face-space';
import type { Surface, Vector } from '../../../core/models/model';
import { along, between, boxOfSurfaces, boxRound, dot } from '../../../core/models/space';
import type { Box3 } from '../../../core/models/space';
import type { Point } from '../../../core/points';
import { fillWith, INK } from '../../canvas/painter';
import type { Pen } from '../../canvas/painter';
import type { Orbit } from '../../scene/orbit.svelte';

const FACE_MIDDLE: Point = { x: 0.5, y: 0.5 };
/** In cells: how far from the floor's edge a side's name stands. */
const NAME_GAP = 0.13;
/** In cells: the room round the box when the view is fitted. */
const SURROUND: Vector = [0.05, 0, 0.05];

export class ModuleBox {
  constructor(readonly size: Vector) {}

  /** What a view fits: the box, and whatever of a model overhangs it. */
  boundsWith(surfaces: readonly Surface[] = []): Box3 {
    const own = { min: along([0, 0, 0], SURROUND, -1), max: along(this.size, SURROUND) };
    return boxRound([own, boxOfSurfaces(surfaces)]);
  }

  /** From a point of a face, and `depth` cells in from it. */
  pointOn(side: Side, point: Point, depth: number = 0): Vector {
    const [[x, y, z], { size }] = [pointOnFace(side, point), this];
    return along([x * size[0], y * size[1], z * size[2]], normalOf(side), -depth);
  }

  /** Those whose outside the camera sees. */
  frontSides({ pose }: Orbit): Side[] {
    return CUBE.sides.filter(
      (side) => dot(between(this.pointOn(side, FACE_MIDDLE), pose.eye), normalOf(side)) > 0,
    );
  }

  /** Beside the near edges, where they cover nothing. */
  drawSideNames(pen: Pen, orbit: Orbit): void {
    const edge = { x: 0.5, y: orbit.angles.pitch < 0 ? 0 : 1 };
    for (const side of this.frontSides(orbit).filter((it) => !isCap(it))) {
      const at = orbit.project(this.pointOn(side, edge, -NAME_GAP));
      if (at) drawSideName(pen, side, { x: at.x, y: at.y + (edge.y ? 6 : -6) }, 'center');
    }
  }
}

/** On a dark label, so that it reads in both themes and over any art. */
export function drawSideName(pen: Pen, side: Side, at: Point, align: 'center' | 'right'): void {
  pen.font = '500 11px "Inter Variable", sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const width = pen.measureText(side).width + 10;
  const x = align === 'right' ? at.x - width / 2 : at.x;
  pen.beginPath();
  pen.roundRect(x - width / 2, at.y - 7, width, 14, 7);
  fillWith(pen, `${INK.dark}b0`);
  pen.fillStyle = INK.light;
  pen.fillText(side, x, at.y + 0.5);
}
