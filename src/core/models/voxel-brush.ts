/** Which voxels a brush covers, and the model that comes of using it. */
import { InputError } from '../errors';
import { CLEAR } from '../pixels/color';
import type { Color } from '../pixels/color';
import type { Raster } from '../pixels/raster';
import type { VoxelModel } from './model';
import { AIR, PALETTE_LENGTH, voxelAt, voxelIndex } from './voxels';
import type { VoxelSize } from './voxels';

/** As a map's places: x east, y south and z up. */
export interface Voxel {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** What a tool is pointed at. */
export interface VoxelAim {
  readonly voxel: Voxel;
  /** One step out of the face that is pointed at. Without it, the place itself is meant. */
  readonly normal?: Voxel;
}

/** Two opposite corners, in any order. Both are part of it. */
export type VoxelBox = readonly [Voxel, Voxel];

/** `add` fills only air, and `paint` only what is not. */
export type VoxelAction = 'add' | 'remove' | 'paint';

export interface VoxelMirrors {
  /** West to east. */
  readonly x: boolean;
  /** North to south. */
  readonly y: boolean;
}

const STEPS: readonly Voxel[] = [1, -1].flatMap((by) => [
  { x: by, y: 0, z: 0 },
  { x: 0, y: by, z: 0 },
  { x: 0, y: 0, z: by },
]);

function stepped(from: Voxel, step: Voxel): Voxel {
  return { x: from.x + step.x, y: from.y + step.y, z: from.z + step.z };
}

export function holdsVoxel({ width, height, levels }: VoxelSize, { x, y, z }: Voxel): boolean {
  return x >= 0 && y >= 0 && z >= 0 && x < width && y < height && z < levels;
}

export function colorOfVoxel(model: VoxelModel, { x, y, z }: Voxel): Color {
  const index = voxelAt(model, x, y, z);
  return index === AIR ? CLEAR : model.palette[index];
}

/** All its voxels as one row of pixels, for counting colours. */
export function voxelColors({ voxels, palette }: VoxelModel): Raster {
  const pixels = Uint32Array.from(voxels, (index) => (index === AIR ? CLEAR : palette[index]));
  return { width: pixels.length, height: 1, pixels };
}

/** Each box, and its reflections. */
export function mirroredBoxes(
  { width, height }: VoxelSize,
  boxes: readonly VoxelBox[],
  mirrors: VoxelMirrors,
): readonly VoxelBox[] {
  const doubled = (some: readonly VoxelBox[], flip: (voxel: Voxel) => Voxel): VoxelBox[] => [
    ...some,
    ...some.map(([from, to]): VoxelBox => [flip(from), flip(to)]),
  ];
  const across = mirrors.x ? doubled(boxes, (it) => ({ ...it, x: width - 1 - it.x })) : boxes;
  return mirrors.y ? doubled(across, (it) => ({ ...it, y: height - 1 - it.y })) : across;
}

/** New voxels go in front of a face. */
export function targetOf({ voxel, normal }: VoxelAim, action: VoxelAction): Voxel {
  return action === 'add' && normal ? stepped(voxel, normal) : voxel;
}

/**
 * The voxels of one colour that form a flat, uncovered surface with a face. The floor is one too.
 * Without a face, the connected ones of its level.
 */
export function regionAround(model: VoxelModel, { voxel, normal }: VoxelAim): Voxel[] {
  const color = colorOfVoxel(model, voxel);
  const across = normal ?? { x: 0, y: 0, z: 1 };
  const sideways = STEPS.filter(({ x, y, z }) => x * across.x + y * across.y + z * across.z === 0);
  const belongs = (it: Voxel): boolean => {
    const front = normal ? stepped(it, normal) : it;
    if (colorOfVoxel(model, it) !== color) return false;
    if (normal && colorOfVoxel(model, front) !== CLEAR) return false;
    return holdsVoxel(model, it) || holdsVoxel(model, front);
  };
  if (!belongs(voxel)) return [];
  // They all lie in one plane, where indices are unique even just outside the model.
  const keyOf = ({ x, y, z }: Voxel): number => voxelIndex(model, x, y, z);
  const found = new Map([[keyOf(voxel), voxel]]);
  for (const known of found.values()) {
    for (const next of sideways.map((step) => stepped(known, step)))
      if (!found.has(keyOf(next)) && belongs(next)) found.set(keyOf(next), next);
  }
  return [...found.values()];
}

/** The same voxels as fewer boxes: runs from west to east, or else from north to south. */
export function runsOf(voxels: readonly Voxel[]): VoxelBox[] {
  const [along, across] = voxels.some(({ x }) => x !== voxels[0].x)
    ? (['x', 'y'] as const)
    : (['y', 'x'] as const);
  const runs: [Voxel, Voxel][] = [];
  for (const voxel of voxels.toSorted(
    (a, b) => a.z - b.z || a[across] - b[across] || a[along] - b[along],
  )) {
    const run = runs.at(-1);
    const isNext =
      run &&
      run[1].z === voxel.z &&
      run[1][across] === voxel[across] &&
      run[1][along] + 1 === voxel[along];
    if (isNext) run[1] = voxel;
    else runs.push([voxel, voxel]);
  }
  return runs;
}

/** The indices of the voxels that a brush would change. What lies outside the model is ignored. */
export function changedBy(
  model: VoxelModel,
  boxes: readonly VoxelBox[],
  action: VoxelAction,
  color: Color,
): number[] {
  const changed: number[] = [];
  for (const box of boxes) {
    forEachIn(model, box, (at) => {
      const index = model.voxels[at];
      if (action === 'add' ? index !== AIR : index === AIR) return;
      if (action !== 'paint' || model.palette[index] !== color) changed.push(at);
    });
  }
  return changed;
}

/** The same model if nothing changes. */
export function brushed(
  model: VoxelModel,
  boxes: readonly VoxelBox[],
  action: VoxelAction,
  color: Color,
): VoxelModel {
  const changed = changedBy(model, boxes, action, color);
  if (changed.length === 0) return model;
  const voxels = model.voxels.slice();
  for (const at of changed) voxels[at] = AIR;
  if (action === 'remove') return { ...model, voxels };
  const { palette, index } = paletteWith(model.palette, voxels, color);
  for (const at of changed) voxels[at] = index;
  return { ...model, voxels, palette };
}

/** The part that is in the model, from its least corner to its greatest. */
export function clippedBox(size: VoxelSize, [a, b]: VoxelBox): VoxelBox | undefined {
  const least = (axis: keyof Voxel): number => Math.max(0, Math.min(a[axis], b[axis]));
  const most = (axis: keyof Voxel, length: number): number =>
    Math.min(length - 1, Math.max(a[axis], b[axis]));
  const from = { x: least('x'), y: least('y'), z: least('z') };
  const to = { x: most('x', size.width), y: most('y', size.height), z: most('z', size.levels) };
  return from.x <= to.x && from.y <= to.y && from.z <= to.z ? [from, to] : undefined;
}

function forEachIn(size: VoxelSize, box: VoxelBox, visit: (index: number) => void): void {
  const clipped = clippedBox(size, box);
  if (!clipped) return;
  const [from, to] = clipped;
  for (let z = from.z; z <= to.z; z++)
    for (let y = from.y; y <= to.y; y++)
      for (let x = from.x; x <= to.x; x++) visit(voxelIndex(size, x, y, z));
}

/** A new colour takes a blank entry, or else one that no voxel uses. */
function paletteWith(
  palette: VoxelModel['palette'],
  voxels: VoxelModel['voxels'],
  color: Color,
): { palette: VoxelModel['palette']; index: number } {
  const known = palette.indexOf(color, 1);
  if (known > 0) return { palette, index: known };
  const used = new Set(voxels).add(AIR);
  const free = [...palette.keys()].filter((index) => !used.has(index));
  const index = free.find((it) => palette[it] === CLEAR) ?? free.at(-1);
  if (index === undefined)
    throw new InputError(`A voxel model holds at most ${PALETTE_LENGTH - 1} colours.`);
  return { palette: palette.with(index, color), index };
}
