/** A lit picture of triangles, made without a GPU. What shows nothing is clear. */
import type { Vector } from '../models/model';
import { rgba } from '../pixels/color';
import { byteOf } from '../pixels/linear';
import { blankRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Size } from '../points';
import { towards } from './camera';
import type { Bearing, Camera } from './camera';
import { GeometryBuffer } from './rasterise';
import type { Body } from './rasterise';
import { Occlusion, ShadowMap } from './shadows';
import type { SunTest } from './shadows';

export interface Lighting {
  readonly sun: Bearing;
  /** These three are linear colours. The sky lights what faces up, and the ground what faces down. */
  readonly sunColor: Vector;
  readonly skyColor: Vector;
  readonly groundColor: Vector;
  readonly hasShadows: boolean;
  /** The share of the light that is left at a depth, in units. Without it, all. */
  readonly fade?: (depth: number) => number;
}

export interface Shot {
  readonly camera: Camera;
  readonly size: Size;
  readonly lighting: Lighting;
}

/** A warm sun over the viewer's left shoulder, so that the faces in sight all differ. */
export function daylightFor({ azimuth }: Bearing): Lighting {
  return {
    sun: { azimuth: azimuth + 68, elevation: 50 },
    sunColor: [0.72, 0.66, 0.54],
    skyColor: [0.47, 0.52, 0.62],
    groundColor: [0.36, 0.33, 0.3],
    hasShadows: true,
  };
}

/** Each way in a pixel, which smooths the edges. */
const SAMPLES = 2;
/** A picture is made in bands of about so many samples, which bounds its memory. */
const BAND_SAMPLES = 2 ** 21;
/** How far a corner's shade reaches, in units and at most in samples. */
const SHADE_REACH = 0.4;
const MOST_SHADE_REACH = 64;
/** From a linear share, in so many steps. */
const STEPS = 4095;
const BYTES = Uint8Array.from({ length: STEPS + 1 }, (_, step) => byteOf(step / STEPS));

export function render(bodies: readonly Body[], shot: Shot): Raster {
  const { camera, size, lighting } = shot;
  const picture = blankRaster(size);
  if (bodies.length === 0) return picture;
  const scale = SAMPLES * camera.scale;
  const shadows = lighting.hasShadows
    ? new ShadowMap(bodies, lighting.sun, 0.7 * scale)
    : undefined;
  const reach = Math.min(MOST_SHADE_REACH, SHADE_REACH * scale);
  const occlusion = new Occlusion(reach);
  // A band is drawn with the rows round it that can shade it.
  const margin = Math.ceil(reach / SAMPLES);
  const rows = Math.max(2 * margin, Math.floor(BAND_SAMPLES / SAMPLES ** 2 / size.width));
  for (let top = 0; top < size.height; top += rows) {
    const bottom = Math.min(size.height, top + rows);
    const [first, last] = [Math.max(0, top - margin), Math.min(size.height, bottom + margin)];
    const band = new GeometryBuffer(camera.zoomed(SAMPLES, { x: 0, y: SAMPLES * first }), {
      width: SAMPLES * size.width,
      height: SAMPLES * (last - first),
    }).draw(bodies);
    const light = lighterOf(band, lighting, occlusion, shadows?.testFor(band.camera));
    for (let y = top; y < bottom; y++)
      resolveRow(band, light, y - first, picture.pixels.subarray(y * size.width));
  }
  return picture;
}

/** Adds the lit colour of one sample to a sum. */
type Lighter = (x: number, y: number, sum: Float64Array) => void;

function lighterOf(
  band: GeometryBuffer,
  { sun, sunColor, skyColor, groundColor, fade }: Lighting,
  occlusion: Occlusion,
  sunAt?: SunTest,
): Lighter {
  const { width, depths, colors, normals, camera } = band;
  const [sx, sy, sz] = towards(sun);
  const [[ax, ay, az], [bx, by, bz], [cx, cy, cz]] = camera.axes;
  const [sunlight, skylight, bounce] = [sunColor, skyColor, groundColor].map((it) =>
    Float64Array.from(it),
  );
  return (x, y, sum) => {
    const at = 3 * (x + y * width);
    const depth = depths[x + y * width];
    const nx = normals[at];
    const ny = normals[at + 1];
    const nz = normals[at + 2];
    let direct = Math.max(0, nx * sx + ny * sy + nz * sz);
    if (direct > 0 && sunAt) direct *= sunAt(x, y, depth, nx, ny, nz);
    const open = occlusion.skyAt(
      band,
      x,
      y,
      ax * nx + ay * ny + az * nz,
      bx * nx + by * ny + bz * nz,
      cx * nx + cy * ny + cz * nz,
    );
    // Corners darken a little in the sun too, or a lit floor would run into a lit wall.
    direct *= 0.6 + 0.4 * open;
    const left = fade ? fade(depth / camera.scale) : 1;
    const up = (1 + ny) / 2;
    for (let channel = 0; channel < 3; channel++) {
      const ambient = up * skylight[channel] + (1 - up) * bounce[channel];
      sum[channel] += colors[at + channel] * left * (direct * sunlight[channel] + open * ambient);
    }
  };
}

function resolveRow(band: GeometryBuffer, light: Lighter, row: number, pixels: Uint32Array): void {
  const { width, depths } = band;
  const sum = new Float64Array(3);
  const mean = (channel: number, count: number): number =>
    BYTES[Math.round(STEPS * Math.max(0, Math.min(1, sum[channel] / count)))];
  for (let column = 0; column < width / SAMPLES; column++) {
    let count = 0;
    sum[0] = sum[1] = sum[2] = 0;
    for (let y = SAMPLES * row; y < SAMPLES * (row + 1); y++) {
      for (let x = SAMPLES * column; x < SAMPLES * (column + 1); x++) {
        if (depths[x + y * width] === Infinity) continue;
        light(x, y, sum);
        count++;
      }
    }
    if (count === 0) continue;
    const alpha = Math.round((255 * count) / SAMPLES ** 2);
    pixels[column] = rgba(mean(0, count), mean(1, count), mean(2, count), alpha);
  }
}
