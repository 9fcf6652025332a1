/** Where the sun reaches (a shadow map), and how much of the sky does (screen-space occlusion). */
import type { Vector } from '../models/model';
import { boxRound, vectorFrom } from '../models/space';
import { Camera } from './camera';
import type { Bearing } from './camera';
import { ShadowBuffer } from './rasterise';
import type { Body, DepthBuffer } from './rasterise';

const MOST_TEXELS = 2 ** 23;
/** In texels: how far off its surface a point is looked up, so that no surface shades itself. */
const LIFT = 1.6;

/** Whether the sun reaches a sample of a picture that has that normal, from 0 to 1. */
export type SunTest = (
  x: number,
  y: number,
  depth: number,
  nx: number,
  ny: number,
  nz: number,
) => number;

export class ShadowMap {
  private readonly buffer: DepthBuffer;

  /** `scale` is the texels wanted in one unit. */
  constructor(bodies: readonly Body[], sun: Bearing, scale: number) {
    const plain = new Camera(sun);
    const { min, max } = boxRound(bodies.map(({ box }) => plain.projectBox(box)));
    const [across, down] = [max[0] - min[0], max[1] - min[1]];
    const held = Math.min(scale, Math.sqrt(MOST_TEXELS) / Math.max(across, down));
    const camera = new Camera(sun, held, { x: min[0] * held - 4, y: min[1] * held - 4 });
    const size = { width: Math.ceil(across * held) + 8, height: Math.ceil(down * held) + 8 };
    this.buffer = new ShadowBuffer(camera, size).draw(bodies);
  }

  /** It blends the four nearest texels, which softens the shadows' edges. */
  testFor(viewer: Camera): SunTest {
    const { camera, width, depths } = this.buffer;
    const seen = (point: Vector): Vector => camera.project(viewer.unproject(point));
    const [u0, v0, w0] = seen([0.5, 0.5, 0]);
    const origin = seen([0, 0, 0]);
    const [[ux, vx, wx], [uy, vy, wy], [uz, vz, wz]] = [0, 1, 2].map((step) => {
      const moved = seen(vectorFrom((axis) => Number(axis === step)));
      return vectorFrom((axis) => moved[axis] - origin[axis]);
    });
    const [[ax, ay, az], [bx, by, bz], [cx, cy, cz]] = camera.axes;
    return (x, y, depth, nx, ny, nz) => {
      const u = u0 + x * ux + y * uy + depth * uz + LIFT * (ax * nx + ay * ny + az * nz) - 0.5;
      const v = v0 + x * vx + y * vy + depth * vz + LIFT * (bx * nx + by * ny + bz * nz) - 0.5;
      const w = w0 + x * wx + y * wy + depth * wz + LIFT * (cx * nx + cy * ny + cz * nz);
      const across = u - Math.floor(u);
      const down = v - Math.floor(v);
      const at = Math.floor(u) + Math.floor(v) * width;
      const upper = (depths[at] < w ? 0 : 1 - across) + (depths[at + 1] < w ? 0 : across);
      const lower =
        (depths[at + width] < w ? 0 : 1 - across) + (depths[at + width + 1] < w ? 0 : across);
      return (1 - down) * upper + down * lower;
    };
  }
}

/** Each of a pixel's four samples looks at this many others, and no two at the same. */
const TAPS = 6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const STRENGTH = 3.2;
/** What stands far in front shades a little too, so that a terrace shows against the one behind. */
const HALO = 0.45;
const LEAST_SKY = 0.3;

export class Occlusion {
  /** Across and down for each tap, by which of the four samples it is. */
  private readonly offsets = new Int32Array(2 * 4 * TAPS);

  /** `radius` is in samples. */
  constructor(private readonly radius: number) {
    for (let tap = 0; tap < 4 * TAPS; tap++) {
      const distance = Math.max(1, radius * ((tap + 1) / (4 * TAPS)) ** 1.2);
      const at = 2 * ((tap % 4) * TAPS + Math.floor(tap / 4));
      this.offsets[at] = Math.round(distance * Math.cos(tap * GOLDEN_ANGLE));
      this.offsets[at + 1] = Math.round(distance * Math.sin(tap * GOLDEN_ANGLE));
    }
  }

  /** The share of the sky that a sample sees. Its normal is in the camera's axes. */
  skyAt(buffer: DepthBuffer, x: number, y: number, nx: number, ny: number, nz: number): number {
    const { width, height, depths } = buffer;
    const { offsets } = this;
    const reach = 4 * this.radius * this.radius;
    const depth = depths[x + y * width];
    const first = 2 * TAPS * ((x & 1) + 2 * (y & 1));
    let hidden = 0;
    for (let at = first; at < first + 2 * TAPS; at += 2) {
      const dx = offsets[at];
      const dy = offsets[at + 1];
      if (x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height) continue;
      const dz = depths[x + dx + (y + dy) * width] - depth;
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared >= reach) {
        if (dz < 0) hidden += HALO * (1 - (4 * (dx * dx + dy * dy)) / reach) ** 2;
        continue;
      }
      const rise = nx * dx + ny * dy + nz * dz;
      if (rise > 0) hidden += ((rise * rise) / squared) * (1 - squared / reach);
    }
    return Math.max(LEAST_SKY, 1 / (1 + (STRENGTH * hidden) / TAPS));
  }
}
