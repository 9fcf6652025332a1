/** Cuts triangles with a plane, by Sutherland and Hodgman's method. */
import { getOrInsert } from '../collections';
import type { Surface } from './model';
import { normalizeAll } from './space';

/** A vertex this near the plane lies in it. */
const ON_PLANE = 1e-6;

/** What lies before the plane and what lies past it. A face in the plane goes with what it bounds. */
export function cutSurface(surface: Surface, axis: number, plane: number): [Surface, Surface] {
  const { positions, normals, indices } = surface;
  const halves = [new Half(surface), new Half(surface)];
  const offsetOf = (vertex: number): number => {
    const offset = positions[3 * vertex + axis] - plane;
    return Math.abs(offset) < ON_PLANE ? 0 : offset;
  };
  for (let at = 0; at < indices.length; at += 3) {
    const corners = [indices[at], indices[at + 1], indices[at + 2]];
    const isInPlane = corners.every((it) => offsetOf(it) === 0);
    halves.forEach((half, index) => {
      const sign = index === 0 ? -1 : 1;
      const isOwn = isInPlane
        ? normals[3 * corners[0] + axis] > 0 === sign < 0
        : corners.some((it) => sign * offsetOf(it) > 0);
      if (!isOwn) return;
      const polygon = corners.flatMap((from, corner) => {
        const to = corners[(corner + 1) % 3];
        // In one order for both triangles of an edge, so that they get the very same point.
        const [a, b] = offsetOf(from) < offsetOf(to) ? [from, to] : [to, from];
        const [before, past] = [offsetOf(a), offsetOf(b)];
        return [
          ...(sign * offsetOf(from) >= 0 ? [half.vertex(from, from, 0)] : []),
          ...(before * past < 0 ? [half.vertex(a, b, before / (before - past))] : []),
        ];
      });
      half.addFan(polygon);
    });
  }
  return [halves[0].build(), halves[1].build()];
}

class Half {
  /** Each lies a share of the way between two of the whole's. */
  private readonly vertices: [from: number, to: number, share: number][] = [];
  private readonly known = new Map<number, number>();
  private readonly indices: number[] = [];

  constructor(private readonly whole: Surface) {}

  vertex(from: number, to: number, share: number): number {
    const key = from * this.whole.positions.length + to;
    return getOrInsert(this.known, key, () => this.vertices.push([from, to, share]) - 1);
  }

  addFan(polygon: readonly number[]): void {
    for (let at = 2; at < polygon.length; at++)
      this.indices.push(polygon[0], polygon[at - 1], polygon[at]);
  }

  build(): Surface {
    const { positions, colors, uvs, moreUvs, material } = this.whole;
    const normals = normalizeAll(this.mixed(this.whole.normals, 3));
    return {
      positions: this.mixed(positions, 3),
      normals,
      indices: new Uint32Array(this.indices),
      ...(colors && { colors: this.mixed(colors, 3) }),
      ...(uvs && { uvs: this.mixed(uvs, 2) }),
      ...(moreUvs && { moreUvs: moreUvs.map((it) => this.mixed(it, 2)) }),
      material,
    };
  }

  private mixed(values: Float32Array, each: number): Float32Array<ArrayBuffer> {
    return new Float32Array(each * this.vertices.length).map((_, at) => {
      const [from, to, share] = this.vertices[Math.floor(at / each)];
      return (
        (1 - share) * values[each * from + (at % each)] + share * values[each * to + (at % each)]
      );
    });
  }
}
