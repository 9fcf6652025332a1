/** Bakes primitives, wherever their nodes put them, into one list of triangles. */
import type { Accessor, mat4, Primitive } from '@gltf-transform/core';
import type { Material, Surface, Vector } from '../../../core/models/model';
import { along, between, cross, dot, scaled, vectorFrom } from '../../../core/models/space';
import { damaged } from './glb-container';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

export interface PlacedPrimitive {
  readonly primitive: Primitive;
  readonly matrix: mat4;
}

/** Which coordinates the texture uses, and the two rows of the matrix that moves them. */
export interface UvMapping {
  readonly set: number;
  readonly rows: readonly Vector[];
}

/** None, of points and lines. */
export function countTriangles(primitive: Primitive): number {
  const positions = primitive.getAttribute('POSITION');
  const corners = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === STRIP || mode === FAN ? Math.max(0, corners - 2) : 0;
}

export function bakeSurface(
  placed: readonly PlacedPrimitive[],
  material: Material,
  mappings: readonly UvMapping[] = [],
): Surface {
  const [positions, normals, colors, indices]: number[][] = [[], [], [], []];
  const uvSets = mappings.map((): number[] => []);
  const hasColors = placed.some(({ primitive }) => primitive.getAttribute('COLOR_0'));
  for (const { primitive, matrix } of placed) {
    const vertexCount = primitive.getAttribute('POSITION')!.getCount();
    const reader = (name: string, size: number): ((vertex: number) => Vector) | undefined =>
      readerOf<Vector>(primitive.getAttribute(name), name, size, vertexCount);
    const [position, normal] = [reader('POSITION', 3)!, reader('NORMAL', 3)];
    const color = reader('COLOR_0', 3);
    const uvReaders = mappings.map(({ set }) => reader(`TEXCOORD_${set}`, 2));
    const [x, y, z, origin] = [0, 4, 8, 12].map((at) => vectorFrom((axis) => matrix[at + axis]));
    // A mirror turns triangles inside out. Normals go by the cofactors, which an uneven scale needs.
    const sign = dot(cross(x, y), z) < 0 ? -1 : 1;
    const cofactors = [cross(y, z), cross(z, x), cross(x, y)].map((it) => scaled(it, sign));
    const placeOf = (vertex: number): Vector =>
      along(combined([x, y, z], position(vertex)), origin);

    const add = (vertex: number, direction: Vector): number => {
      positions.push(...placeOf(vertex));
      normals.push(...unit(direction));
      if (hasColors) colors.push(...(color?.(vertex) ?? [1, 1, 1]));
      mappings.forEach(({ rows }, at) => {
        const [u, v] = uvReaders[at]?.(vertex) ?? [0, 0];
        for (const row of rows) uvSets[at].push(dot(row, [u, v, 1]));
      });
      return positions.length / 3 - 1;
    };
    const added = new Map<number, number>();
    for (const corners of trianglesOf(primitive, vertexCount)) {
      if (sign < 0) corners.reverse();
      if (normal) {
        for (const vertex of corners) {
          if (!added.has(vertex))
            added.set(vertex, add(vertex, combined(cofactors, normal(vertex))));
          indices.push(added.get(vertex)!);
        }
      } else {
        // glTF asks for flat shading, so no vertex is shared.
        const [a, b, c] = corners.map(placeOf);
        const flat = cross(between(a, b), between(a, c));
        indices.push(...corners.map((vertex) => add(vertex, flat)));
      }
    }
  }
  return {
    positions: finite(positions),
    normals: finite(normals),
    indices: new Uint32Array(indices),
    ...(hasColors && { colors: finite(colors) }),
    ...(uvSets.length > 0 && { uvs: finite(uvSets[0]) }),
    ...(uvSets.length > 1 && { moreUvs: uvSets.slice(1).map(finite) }),
    material,
  };
}

/** Gives the first `size` numbers of an element, as floats even if it is quantized. */
export function readerOf<Element extends readonly number[]>(
  accessor: Accessor | null,
  name: string,
  size: number,
  count: number,
): ((index: number) => Element) | undefined {
  if (!accessor) return undefined;
  if (accessor.getCount() < count || accessor.getElementSize() < size)
    throw damaged(`${name} has too few values`);
  return (index) =>
    accessor.getElement<number[]>(index, []).slice(0, size) as readonly number[] as Element;
}

/** Without those that use a vertex twice, which only join strips. */
function* trianglesOf(primitive: Primitive, vertexCount: number): Generator<number[]> {
  const indices = primitive.getIndices()?.getArray() as ArrayLike<number> | undefined;
  const mode = primitive.getMode();
  for (let at = 0, count = countTriangles(primitive); at < count; at++) {
    const strip = at % 2 ? [at, at + 2, at + 1] : [at, at + 1, at + 2];
    const other = mode === FAN ? [at + 1, at + 2, 0] : [3 * at, 3 * at + 1, 3 * at + 2];
    const corners = (mode === STRIP ? strip : other).map((it) => indices?.[it] ?? it);
    if (!corners.every((it) => Number.isInteger(it) && it >= 0 && it < vertexCount))
      throw damaged('a triangle has a corner that its mesh lacks');
    if (new Set(corners).size === 3) yield corners;
  }
}

function finite(values: readonly number[]): Float32Array<ArrayBuffer> {
  const floats = new Float32Array(values);
  if (floats.every(Number.isFinite)) return floats;
  throw damaged('a vertex has a value that is not a finite number');
}

function combined([x, y, z]: readonly Vector[], by: Vector): Vector {
  // Adding zero turns minus zero into zero, so that equal models have equal digests.
  return vectorFrom((axis) => x[axis] * by[0] + y[axis] * by[1] + z[axis] * by[2] + 0);
}

/** Up, for a triangle without area. One that has the right length stays, so that it outlasts a save. */
function unit(direction: Vector): Vector {
  const length = Math.sqrt(dot(direction, direction));
  if (Math.abs(length - 1) < 1e-5) return direction;
  return length > 0 ? scaled(direction, 1 / length) : [0, 1, 0];
}
