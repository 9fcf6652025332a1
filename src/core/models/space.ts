/** Vectors and boxes in glTF's axes. */
import { Memo } from '../memo';
import type { Surface, Vector } from './model';

export interface Box3 {
  readonly min: Vector;
  readonly max: Vector;
}

export function vectorFrom(along: (axis: number) => number): Vector {
  return [along(0), along(1), along(2)];
}

/** `from`, moved by `times` the step. */
export function along(from: Vector, step: Vector, times: number = 1): Vector {
  return [from[0] + times * step[0], from[1] + times * step[1], from[2] + times * step[2]];
}

export function between(from: Vector, to: Vector): Vector {
  return along(to, from, -1);
}

export function normalized(vector: Vector): Vector {
  return along([0, 0, 0], vector, 1 / (Math.hypot(...vector) || 1));
}

export function scaled(vector: Vector, factor: number): Vector {
  return vectorFrom((axis) => vector[axis] * factor);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** Stores it with a length of 1. One that has no length points up. */
export function setNormal(
  normals: Float32Array,
  at: number,
  x: number,
  y: number,
  z: number,
): void {
  const length = Math.sqrt(x * x + y * y + z * z);
  normals[at] = length > 0 ? x / length : 0;
  normals[at + 1] = length > 0 ? y / length : 1;
  normals[at + 2] = length > 0 ? z / length : 0;
}

/** Gives each a length of 1, in place. */
export function normalizeAll<Normals extends Float32Array>(normals: Normals): Normals {
  for (let at = 0; at < normals.length; at += 3)
    setNormal(normals, at, normals[at], normals[at + 1], normals[at + 2]);
  return normals;
}

/** Of no boxes, it runs from infinity to minus infinity. */
export function boxRound(boxes: Iterable<Box3>): Box3 {
  const [min, max] = [Infinity, -Infinity].map((it) => [it, it, it] as [number, number, number]);
  for (const box of boxes) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], box.min[axis]);
      max[axis] = Math.max(max[axis], box.max[axis]);
    }
  }
  return { min, max };
}

const boxes = new Memo<readonly Surface[], Box3>();

export function boxOfSurfaces(surfaces: readonly Surface[]): Box3 {
  return boxes.of(surfaces, [], () => boxRound(surfaces.map(boxOfSurface)));
}

function boxOfSurface({ positions }: Surface): Box3 {
  const extreme = (pick: (a: number, b: number) => number, start: number): Vector =>
    vectorFrom((axis) => {
      let found = start;
      for (let at = axis; at < positions.length; at += 3) found = pick(found, positions[at]);
      return found;
    });
  return { min: extreme(Math.min, Infinity), max: extreme(Math.max, -Infinity) };
}

/** Scaled about the origin, and then moved. */
export function scaledSurface(surface: Surface, scale: Vector, offset: Vector): Surface {
  const positions = surface.positions.map((it, at) => it * scale[at % 3] + offset[at % 3]);
  if (scale.every((it) => it === scale[0])) return { ...surface, positions };
  const normals = normalizeAll(surface.normals.map((it, at) => it / scale[at % 3]));
  return { ...surface, positions, normals };
}
