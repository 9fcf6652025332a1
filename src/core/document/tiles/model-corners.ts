/** Reads a module's `corners` from its model, by generalised winding numbers (Jacobson and others). */
import { SQUARE } from '../../grid/square/square-cell';
import type { Surface, Vector } from '../../models/model';
import { between, cross, dot, normalized, vectorFrom } from '../../models/space';
import { sumOf } from '../../numbers';
import type { Tile } from '../model';
import { levelHeightOf, moduleSurfaces } from './module-space';
import type { ModuleSetting } from './module-space';

/** How far inside the cell a corner is tested, since the model's own faces may pass through it. */
const INSET = 0.01;
/** A mesh that is open where it meets its neighbours covers only a part of the view from within. */
const LEAST_WINDING = 0.02;

/** As a mask. See corners.ts. */
export function cornersInModel(setting: ModuleSetting, tile: Tile): number {
  const surfaces = moduleSurfaces(setting, tile);
  const inset = (share: number): number => INSET + share * (1 - 2 * INSET);
  const points = [0, 1].flatMap((level) =>
    SQUARE.corners().map(({ x, y }): Vector => [
      inset(x),
      inset(level) * levelHeightOf(setting),
      inset(y),
    ]),
  );
  const isInside = (point: Vector): boolean =>
    sumOf(surfaces.map((surface) => windingNumber(surface, point))) > LEAST_WINDING;
  return sumOf(points.map((point, bit) => Number(isInside(point)) << bit));
}

/** The solid angle of each triangle is Van Oosterom and Strackee's. */
function windingNumber({ positions, indices }: Surface, point: Vector): number {
  let angles = 0;
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => {
      const vertex = vectorFrom((axis) => positions[3 * indices[first + corner] + axis]);
      return normalized(between(point, vertex));
    });
    angles += 2 * Math.atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
  }
  return angles / (4 * Math.PI);
}
