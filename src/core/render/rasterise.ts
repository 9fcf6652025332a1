/** Triangles into a z-buffer. They are lit afterwards, so that nothing hidden is ever shaded. */
import type { Surface, TextureWrap } from '../models/model';
import type { Box3 } from '../models/space';
import { LINEAR } from '../pixels/linear';
import type { Size } from '../points';
import type { Camera } from './camera';

/** Something to draw. Its triangles are asked for only if its box may be in sight. */
export interface Body {
  readonly box: Box3;
  /** They may be overwritten by the next call on any body. */
  surfaces(): readonly Surface[];
}

/** A sample this far outside a triangle, as a share of it, is inside. It closes T-junctions. */
const SLACK = 1e-5;
/** What is translucent covers some samples of each four and not others. */
const SCREEN_DOOR = [0.125, 0.625, 0.875, 0.375];
/** In samples, each way. */
const TILE = 8;

/** How far the nearest triangle is at each sample. Infinity where there is none. */
export class DepthBuffer {
  readonly width: number;
  readonly height: number;
  readonly depths: Float32Array;
  /** By tile: none of its samples is farther than this. */
  private readonly farthest: Float32Array;
  private readonly tileColumns: number;
  /** Of the surface that is being drawn. */
  private projected = new Float64Array(0);

  constructor(
    readonly camera: Camera,
    { width, height }: Size,
  ) {
    [this.width, this.height] = [width, height];
    this.depths = new Float32Array(width * height).fill(Infinity);
    this.tileColumns = Math.ceil(width / TILE);
    this.farthest = new Float32Array(this.tileColumns * Math.ceil(height / TILE)).fill(Infinity);
  }

  /** The nearest go first, so that most of those behind them can be skipped whole. */
  draw(bodies: readonly Body[]): this {
    const { width, height, camera } = this;
    const seen: { body: Body; box: Box3; depth: number }[] = [];
    for (const body of bodies) {
      const box = camera.projectBox(body.box);
      const { min, max } = box;
      if (max[0] > 0 && max[1] > 0 && min[0] < width && min[1] < height)
        seen.push({ body, box, depth: Math.floor(min[2]) });
    }
    for (const { body, box } of seen.sort((a, b) => a.depth - b.depth))
      if (!this.hides(box)) for (const surface of body.surfaces()) this.drawSurface(surface);
    return this;
  }

  /** Whether the backs of its triangles are drawn. */
  protected showsBack({ material }: Surface): boolean {
    return !!material.isDoubleSided;
  }

  /** Called for each sample that a triangle takes. `b` and `c` are the weights of those corners. */
  protected paint(
    _sample: number,
    _surface: Surface,
    _triangle: number,
    _b: number,
    _c: number,
    _isBack: boolean,
  ): void {}

  /** A hierarchical z-buffer: most of a buried body's tiles are passed over without a look at their samples. */
  private hides({ min, max }: Box3): boolean {
    const { farthest, tileColumns } = this;
    const [left, top] = [Math.max(0, Math.floor(min[0])), Math.max(0, Math.floor(min[1]))];
    const right = Math.min(this.width, Math.ceil(max[0]));
    const bottom = Math.min(this.height, Math.ceil(max[1]));
    for (let y = top - (top % TILE); y < bottom; y += TILE) {
      for (let x = left - (left % TILE); x < right; x += TILE) {
        const tile = x / TILE + (y / TILE) * tileColumns;
        if (farthest[tile] > min[2]) farthest[tile] = this.farthestIn(x, y, x + TILE, y + TILE);
        if (farthest[tile] <= min[2]) continue;
        const [toX, toY] = [Math.min(right, x + TILE), Math.min(bottom, y + TILE)];
        if (this.farthestIn(Math.max(left, x), Math.max(top, y), toX, toY) > min[2]) return false;
      }
    }
    return true;
  }

  private farthestIn(left: number, top: number, right: number, bottom: number): number {
    const { width, height, depths } = this;
    let found = -Infinity;
    for (let y = top; y < bottom && y < height; y++)
      for (let x = left; x < right && x < width; x++)
        if (depths[x + y * width] > found) found = depths[x + y * width];
    return found;
  }

  private drawSurface(surface: Surface): void {
    const { positions, indices } = surface;
    if (this.projected.length < positions.length)
      this.projected = new Float64Array(positions.length);
    const { projected } = this;
    const { axes, scale, corner } = this.camera;
    for (let axis = 0; axis < 3; axis++) {
      const [x, y, z] = axes[axis];
      // Half a sample less, which puts the samples' centres on whole numbers.
      const start = axis === 2 ? 0 : (axis === 0 ? corner.x : corner.y) + 0.5;
      for (let at = 0; at < positions.length; at += 3)
        projected[at + axis] =
          scale * (x * positions[at] + y * positions[at + 1] + z * positions[at + 2]) - start;
    }
    const showsBack = this.showsBack(surface);
    for (let at = 0; at < indices.length; at += 3) this.drawTriangle(surface, at, showsBack);
  }

  private drawTriangle(surface: Surface, triangle: number, showsBack: boolean): void {
    const { projected, width, depths } = this;
    const { indices, material } = surface;
    const a = 3 * indices[triangle];
    const b = 3 * indices[triangle + 1];
    const c = 3 * indices[triangle + 2];
    const ax = projected[a];
    const ay = projected[a + 1];
    const bx = projected[b] - ax;
    const by = projected[b + 1] - ay;
    const cx = projected[c] - ax;
    const cy = projected[c + 1] - ay;
    const area = bx * cy - by * cx;
    if (Math.abs(area) < 1e-9 || (area > 0 && !showsBack)) return;
    const left = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx) - SLACK));
    const right = Math.min(width - 1, Math.floor(ax + Math.max(0, bx, cx) + SLACK));
    if (left > right) return;
    const top = Math.max(0, Math.ceil(ay + Math.min(0, by, cy) - SLACK));
    const bottom = Math.min(this.height - 1, Math.floor(ay + Math.max(0, by, cy) + SLACK));
    const az = projected[a + 2];
    const bz = projected[b + 2] - az;
    const cz = projected[c + 2] - az;
    const bStep = cy / area;
    const cStep = -by / area;
    const mayBeClear = material.alphaMode !== undefined;
    for (let y = top; y <= bottom; y++) {
      let inB = ((left - ax) * cy - (y - ay) * cx) / area;
      let inC = ((y - ay) * bx - (left - ax) * by) / area;
      let hasEntered = false;
      for (let x = left; x <= right; x++, inB += bStep, inC += cStep) {
        if (inB < -SLACK || inC < -SLACK || inB + inC > 1 + SLACK) {
          if (hasEntered) break;
          continue;
        }
        hasEntered = true;
        const sample = x + y * width;
        const depth = az + inB * bz + inC * cz;
        if (depth >= depths[sample]) continue;
        if (mayBeClear) {
          const alpha = (material.color[3] * (texelAt(surface, triangle, inB, inC) >>> 24)) / 255;
          const isMasked = material.alphaMode === 'MASK';
          if (alpha < (isMasked ? 0.5 : SCREEN_DOOR[(x & 1) + 2 * (y & 1)])) continue;
        }
        depths[sample] = depth;
        this.paint(sample, surface, triangle, inB, inC, area > 0);
      }
    }
  }
}

/** As the sun sees things. An open shell shades from either side. */
export class ShadowBuffer extends DepthBuffer {
  protected override showsBack(): boolean {
    return true;
  }
}

/** Also the linear colour and the normal at each sample, as three numbers each. */
export class GeometryBuffer extends DepthBuffer {
  readonly colors = new Float32Array(3 * this.depths.length);
  readonly normals = new Float32Array(3 * this.depths.length);

  protected override paint(
    sample: number,
    surface: Surface,
    triangle: number,
    inB: number,
    inC: number,
    isBack: boolean,
  ): void {
    const { indices, normals, colors, material } = surface;
    const a = 3 * indices[triangle];
    const b = 3 * indices[triangle + 1];
    const c = 3 * indices[triangle + 2];
    const inA = 1 - inB - inC;
    const texel = texelAt(surface, triangle, inB, inC);
    for (let at = 0; at < 3; at++) {
      const normal = inA * normals[a + at] + inB * normals[b + at] + inC * normals[c + at];
      this.normals[3 * sample + at] = isBack ? -normal : normal;
      const own = colors ? inA * colors[a + at] + inB * colors[b + at] + inC * colors[c + at] : 1;
      this.colors[3 * sample + at] = own * material.color[at] * LINEAR[(texel >>> (8 * at)) & 255];
    }
  }
}

/** The nearest one, or white. `inB` and `inC` are the weights of the triangle's later corners. */
export function texelAt(surface: Surface, triangle: number, inB: number, inC: number): number {
  const { indices, uvs } = surface;
  const { texture, wraps } = surface.material;
  if (!texture || !uvs) return -1;
  const a = 2 * indices[triangle];
  const b = 2 * indices[triangle + 1];
  const c = 2 * indices[triangle + 2];
  const u = uvs[a] + inB * (uvs[b] - uvs[a]) + inC * (uvs[c] - uvs[a]);
  const v = uvs[a + 1] + inB * (uvs[b + 1] - uvs[a + 1]) + inC * (uvs[c + 1] - uvs[a + 1]);
  const { width, height, pixels } = texture;
  const column = Math.min(width - 1, Math.floor(wrapped(u, wraps?.[0]) * width));
  const row = Math.min(height - 1, Math.floor(wrapped(v, wraps?.[1]) * height));
  return pixels[column + row * width] | 0;
}

/** From 0 to 1. */
function wrapped(along: number, wrap?: TextureWrap): number {
  if (wrap === 'clamp') return Math.min(1, Math.max(0, along));
  const whole = Math.floor(along);
  return wrap === 'mirror' && whole % 2 !== 0 ? 1 - along + whole : along - whole;
}
