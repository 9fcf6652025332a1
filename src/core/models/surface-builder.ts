/** Collects triangles into a surface. */
import type { Material, Surface, Vector } from './model';
import { between, cross, normalizeAll } from './space';

/** For surfaces whose vertices hold all their colour. */
const PLAIN_MATERIAL: Material = { name: 'colours', color: [1, 1, 1, 1] };

export class SurfaceBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colors: number[] = [];
  private readonly indices: number[] = [];

  /** A flat one, anticlockwise from outside, in a linear colour. */
  addQuad(corners: readonly Vector[], color: Vector): void {
    const first = this.positions.length / 3;
    const normal = cross(between(corners[0], corners[2]), between(corners[1], corners[3]));
    for (const corner of corners) {
      this.positions.push(...corner);
      this.normals.push(...normal);
      this.colors.push(...color);
    }
    this.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }

  build(): Surface {
    const normals = normalizeAll(new Float32Array(this.normals));
    return {
      positions: new Float32Array(this.positions),
      normals,
      colors: new Float32Array(this.colors),
      indices: new Uint32Array(this.indices),
      material: PLAIN_MATERIAL,
    };
  }
}
