/** MagicaVoxel files as voxel models. */
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import type { VoxelModel } from '../../models/model';
import type { VoxelScene } from '../../models/scene-cut';
import type { Box3 } from '../../models/space';
import { AIR, voxelIndex } from '../../models/voxels';
import type { VoxelSize } from '../../models/voxels';
import { sumOf } from '../../numbers';
import { counted } from '../../words';
import { notedCells } from './cell-note';
import { parseVox } from './parse';
import type { VoxFile, VoxObject, VoxShape } from './parse';

/** In the file's axes. `high` lies just outside. */
interface Box {
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** Throws for a size that is too large, before room is made for it. */
type SizeCheck = (size: VoxelSize) => void;

/** All that the scene shows, as one model that just holds the objects' boxes. */
export function readVox(bytes: Uint8Array, checkSize: SizeCheck = checkSceneSize): VoxelModel {
  return merged(parseVox(bytes), checkSize);
}

/** A whole file, to be cut into cells. */
export function readScene(name: string, bytes: Uint8Array): VoxelScene {
  const model = readVox(bytes);
  return { name, model, cut: notedCells(bytes, model) };
}

export interface VoxPart {
  readonly name?: string;
  /** In the scene. */
  readonly box: Box3;
  read(checkSize: SizeCheck): VoxelModel;
}

/** The first object of each shape, as it is turned in the scene. */
export function voxParts(bytes: Uint8Array): VoxPart[] {
  const { objects, palette } = parseVox(bytes);
  const shapes = new Set<VoxShape>();
  return objects
    .filter(({ shape }) => shapes.size < shapes.add(shape).size)
    .map((object) => {
      const { low, high } = boxOf(object);
      return {
        name: object.name,
        box: { min: [low[0], low[2], -high[1]], max: [high[0], high[2], -low[1]] },
        read: (checkSize) => merged({ objects: [object], palette }, checkSize),
      };
    });
}

function checkSceneSize({ width, height, levels }: VoxelSize): void {
  if (width * height * levels <= LIMITS.voxels) return;
  const most = counted(LIMITS.voxels, 'voxel');
  throw new InputError(`is ${width}×${height}×${levels} voxels; the limit for a scene is ${most}`);
}

function merged({ objects, palette }: VoxFile, checkSize: SizeCheck): VoxelModel {
  const { low, high } = objects.map(boxOf).reduce((a, b) => ({
    low: a.low.map((it, axis) => Math.min(it, b.low[axis])),
    high: a.high.map((it, axis) => Math.max(it, b.high[axis])),
  }));
  const [width, height, levels] = high.map((it, axis) => it - low[axis]);
  const size = { width, height, levels };
  checkSize(size);
  // Objects may lie in one another, so the box does not bound the work.
  if (sumOf(objects.map(({ shape }) => shape.list.length / 4)) > LIMITS.voxels)
    throw new InputError(`shows more than the limit of ${counted(LIMITS.voxels, 'voxel')}`);

  const voxels = new Uint8Array(width * height * levels);
  for (const object of objects) {
    const [{ list }, { axes, signs }, box] = [object.shape, object.transform, boxOf(object)];
    const starts = signs.map(
      (sign, row) => (sign > 0 ? box.low[row] : box.high[row] - 1) - low[row],
    );
    const along = (row: number, at: number): number =>
      starts[row] + signs[row] * list[at + axes[row]];
    for (let at = 0; at < list.length; at += 4) {
      if (list[at + 3] === AIR) continue;
      // The file's y runs north, and ours south.
      voxels[voxelIndex(size, along(0, at), height - 1 - along(1, at), along(2, at))] =
        list[at + 3];
    }
  }
  return { kind: 'voxels', ...size, voxels, palette };
}

function boxOf({ shape, transform: { axes, signs, offset } }: VoxObject): Box {
  const sides = axes.map((axis) => shape.size[axis]);
  const low = sides.map(
    (side, row) => offset[row] - (signs[row] > 0 ? Math.floor(side / 2) : Math.ceil(side / 2)),
  );
  return { low, high: low.map((it, row) => it + sides[row]) };
}
