/** Turns triangles into voxels, by sampling them densely and filling what they enclose. */
import { clamp } from '../numbers';
import { CLEAR, rgba } from '../pixels/color';
import type { Color } from '../pixels/color';
import { byteOf, linearChannels } from '../pixels/linear';
import type { Surface, Vector } from '../models/model';
import { between, boxOfSurfaces, cross, dot, vectorFrom } from '../models/space';
import { texelAt } from './rasterise';
import { voxelIndex } from '../models/voxels';
import type { VoxelSize } from '../models/voxels';

/** Voxels of any number of colours, in the order of a `VoxelModel`'s. Air is CLEAR. */
export interface ColorVolume extends VoxelSize {
  readonly colors: Uint32Array<ArrayBuffer>;
  /** Where its lower north-west corner lies, in voxels. */
  readonly corner: Vector;
}

/** In voxels. A face on the border of two voxels goes to the one behind it. */
const INSET = 0.01;
const SPACING = 0.5;

/** The voxels that the surfaces need, with `density` of them in a unit along each axis. */
export function volumeRound(
  surfaces: readonly Surface[],
  density: Vector,
): Omit<ColorVolume, 'colors'> {
  const { min, max } = boxOfSurfaces(surfaces);
  const corner = vectorFrom((axis) => Math.floor(min[axis] * density[axis] + INSET / 2));
  const [width, levels, height] = vectorFrom((axis) =>
    Math.max(1, Math.ceil(max[axis] * density[axis] - INSET / 2) - corner[axis]),
  );
  return { width, height, levels, corner };
}

export function voxelise(surfaces: readonly Surface[], density: Vector): ColorVolume {
  const box = volumeRound(surfaces, density);
  const volume = { ...box, colors: new Uint32Array(box.width * box.height * box.levels) };
  const ranks = new Float32Array(volume.colors.length).fill(-Infinity);
  for (const surface of surfaces) {
    const inVoxels = surface.positions.map((it, at) => it * density[at % 3] - box.corner[at % 3]);
    for (let triangle = 0; triangle < surface.indices.length; triangle += 3)
      sampleTriangle(volume, ranks, surface, inVoxels, triangle);
  }
  fillHollows(volume);
  return volume;
}

/** A voxel takes the colour of the outermost face in it, and of one that faces up before any other. */
function sampleTriangle(
  volume: ColorVolume,
  ranks: Float32Array,
  surface: Surface,
  positions: Float32Array,
  triangle: number,
): void {
  const corners = [0, 1, 2].map((corner) =>
    vectorFrom((axis) => positions[3 * surface.indices[triangle + corner] + axis]),
  );
  const [toB, toC] = [1, 2].map((to) => between(corners[0], corners[to]));
  const area = cross(toB, toC);
  const length = Math.sqrt(dot(area, area));
  if (length === 0) return;
  const [nx, ny, nz] = area.map((it) => it / length);
  const [stepsB, stepsC] = [toB, toC].map((it) => Math.ceil(Math.sqrt(dot(it, it)) / SPACING));
  const [ax, ay, az] = corners[0];
  const { width, height, levels, colors } = volume;
  for (let b = 0; b < stepsB; b++) {
    for (let c = 0; c < stepsC; c++) {
      // Off the triangle's edges, which may lie on the border of the next voxel.
      const inB = (b + 1 / 3) / stepsB;
      const inC = (c + 1 / 3) / stepsC;
      if (inB + inC >= 1) break;
      const x = ax + inB * toB[0] + inC * toC[0] - INSET * nx;
      const y = ay + inB * toB[1] + inC * toC[1] - INSET * ny;
      const z = az + inB * toB[2] + inC * toC[2] - INSET * nz;
      const at = voxelIndex(volume, within(x, width), within(z, height), within(y, levels));
      const rank = ny + nx * ((x % 1) - 0.5) + ny * ((y % 1) - 0.5) + nz * ((z % 1) - 0.5);
      if (rank <= ranks[at] + 1e-4) continue;
      const color = surfaceColor(surface, triangle, inB, inC);
      if (color !== CLEAR) [ranks[at], colors[at]] = [rank, color];
    }
  }
}

function within(position: number, length: number): number {
  return clamp(Math.floor(position), 0, length - 1);
}

/** Unlit and opaque, at a point given as for `texelAt`. CLEAR in a cut-out. */
export function surfaceColor(surface: Surface, triangle: number, inB: number, inC: number): Color {
  const { indices, colors, material } = surface;
  const texel = texelAt(surface, triangle, inB, inC);
  if (material.alphaMode === 'MASK' && texel >>> 24 < 128) return CLEAR;
  const weights: Vector = [1 - inB - inC, inB, inC];
  const [red, green, blue] = linearChannels(texel).map((share, channel) => {
    const own = vectorFrom((corner) => colors?.[3 * indices[triangle + corner] + channel] ?? 1);
    return byteOf(share * material.color[channel] * dot(own, weights));
  });
  return rgba(red, green, blue, 255);
}

/** Air that cannot be reached from outside takes the colour above it. */
function fillHollows(volume: ColorVolume): void {
  const { width, height, levels, colors } = volume;
  const isOutside = new Uint8Array(colors.length);
  const pending: number[] = [];
  const reach = (at: number): void => {
    if (isOutside[at] || colors[at] !== CLEAR) return;
    isOutside[at] = 1;
    pending.push(at);
  };
  const strides = [1, width, width * height];
  const lengths = [width, height, levels];
  const along = (at: number, axis: number): number =>
    Math.floor(at / strides[axis]) % lengths[axis];
  for (let at = 0; at < colors.length; at++)
    if (lengths.some((length, axis) => [0, length - 1].includes(along(at, axis)))) reach(at);
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    for (let axis = 0; axis < 3; axis++) {
      if (along(at, axis) > 0) reach(at - strides[axis]);
      if (along(at, axis) < lengths[axis] - 1) reach(at + strides[axis]);
    }
  }
  for (let at = colors.length - 1; at >= 0; at--)
    if (colors[at] === CLEAR && !isOutside[at]) colors[at] = colors[at + strides[2]];
}
