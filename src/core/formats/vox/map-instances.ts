/** A map as voxel models. */
import { shownLayers } from '../../art/maps/shown-layers';
import { placedBox } from '../../art/placements';
import type { ModuleBatch, ModulePlacement } from '../../art/placements';
import { getOrInsert } from '../../collections';
import type { Tileset } from '../../document/model';
import { levelHeightOf } from '../../document/tiles/module-space';
import { InputError } from '../../errors';
import { gridOf } from '../../grid/grids';
import { inverseBilinear } from '../../grid/mesh/quads';
import { LIMITS } from '../../limits';
import type { Vector, VoxelModel } from '../../models/model';
import { between, boxOfSurfaces, boxRound, vectorFrom } from '../../models/space';
import type { Box3 } from '../../models/space';
import { AIR, blankVoxels, voxelAt, voxelIndex } from '../../models/voxels';
import type { VoxelSize } from '../../models/voxels';
import { drawnLayers, STAMP_FIELD } from '../export/exporter';
import type { FilledMap } from '../export/exporter';
import { nameWithCells } from './cell-note';
import { checkVoxelCount, moduleVolumes, sceneDensityOf } from './module-volumes';
import type { ModuleVolume } from './module-volumes';
import type { VoxInstance } from './write';

/** In voxels. It keeps a border that is exact but for rounding from taking one voxel more. */
const SLACK = 1e-3;

/** A model, and where it lies among the scene's voxels. */
interface Part {
  readonly name: string;
  readonly model: VoxelModel;
  readonly box: Box3;
}

/**
 * One model if the map fits in one, since every program reads that. A larger map is an instance for
 * each module or, on a mesh, where no two are alike, blocks of the largest size.
 */
export function voxSceneOf(
  tileset: Tileset,
  filled: FilledMap,
): { name: string; instances: VoxInstance[] } {
  const { map } = filled;
  const layouts = drawnLayers(filled).map(({ layout }) => layout);
  const batches = shownLayers(tileset, map, layouts)
    .flatMap((layer) => layer.batches)
    .filter(({ surfaces }) => surfaces.length > 0);
  if (batches.length === 0)
    throw new InputError('The map shows no module, so its scene would be empty.');
  const volumes = moduleVolumes(tileset, [...new Set(batches.map(({ tile }) => tile))]);
  const [density, levelHeight] = [sceneDensityOf(tileset), levelHeightOf(tileset)];
  const inVoxels = ({ min, max }: Box3): Box3 => ({
    min: vectorFrom((axis) => Math.floor(min[axis] * density[axis] + SLACK)),
    max: vectorFrom((axis) => Math.ceil(max[axis] * density[axis] - SLACK)),
  });

  const placed = batches.flatMap((batch) => {
    const turned = new Map<number, VoxelModel>();
    return batch.placements.map((placement) => {
      const floor = placement.level * levelHeight;
      const { min, max } = inVoxels(placedBox(batch, placement, floor));
      // A flat mesh is one voxel thick.
      const box = { min, max: vectorFrom((axis) => Math.max(max[axis], min[axis] + 1)) };
      const sample = (): VoxelModel =>
        sampled(volumes.get(batch.tile)!, batch, { ...placement, floor }, box, density);
      const model = (): VoxelModel => {
        if (map.mesh) return sample();
        return getOrInsert(turned, placement.orientation, sample);
      };
      return { name: batch.tile.id, box, model };
    });
  });
  const { plan, levels } = gridOf(map);
  const { width, height } = plan.geometry.extent;
  const cells = inVoxels({ min: [0, 0, 0], max: [width, levels * levelHeight, height] });
  const whole = boxRound([cells, ...placed.map(({ box }) => box)]);
  const sceneOf = (parts: readonly Part[]): ReturnType<typeof voxSceneOf> => {
    const round = boxRound(parts.map(({ box }) => box));
    const [x, z, y] = vectorFrom((axis) => 0 - round.min[axis]);
    const cut = { side: density[0], height: Math.round(density[1] * levelHeight), x, y, z };
    return {
      name: map.mesh ? STAMP_FIELD : nameWithCells(cut, voxelSizeOf(round)),
      instances: parts.map((part) => instanceOf(part, round)),
    };
  };
  const sides = sidesOf(whole);
  if (!map.mesh && Math.max(...sides) > LIMITS.voxelSide)
    return sceneOf(placed.map((part) => ({ ...part, model: part.model() })));

  checkVoxelCount(sides[0] * sides[1] * sides[2], LIMITS.exportedVoxels);
  const blocks = blocksOf(whole).map((box) => ({
    name: map.id,
    box,
    model: blankVoxels(voxelSizeOf(box), volumes.get(batches[0].tile)!.model.palette),
  }));
  for (const part of placed) {
    const model = part.model();
    for (const block of blocks) paste(block.model, block.box, model, part.box);
  }
  return sceneOf(
    blocks.filter(({ model }, at) => at === 0 || model.voxels.some((voxel) => voxel !== AIR)),
  );
}

function sidesOf({ min, max }: Box3): Vector {
  return between(min, max);
}

function voxelSizeOf(box: Box3): VoxelSize {
  const [width, levels, height] = sidesOf(box);
  return { width, height, levels };
}

function instanceOf({ name, model, box }: Part, whole: Box3): VoxInstance {
  const [x, z, y] = between(whole.min, box.min);
  return { model, name, x, y, z };
}

function blocksOf({ min, max }: Box3): Box3[] {
  const side = LIMITS.voxelSide;
  const [xs, ys, zs] = [0, 1, 2].map((axis) =>
    Array.from(
      { length: Math.ceil((max[axis] - min[axis]) / side) },
      (_, at) => min[axis] + at * side,
    ),
  );
  return xs
    .flatMap((x) => ys.flatMap((y) => zs.map((z): Vector => [x, y, z])))
    .map((from) => ({ min: from, max: vectorFrom((it) => Math.min(max[it], from[it] + side)) }));
}

/** Each voxel of the box takes what the module has at its centre. */
function sampled(
  { model: source, corner, density: own }: ModuleVolume,
  { surfaces, span, column }: ModuleBatch,
  { corners, isMirrored, floor }: ModulePlacement & { floor: number },
  box: Box3,
  density: Vector,
): VoxelModel {
  const model = blankVoxels(voxelSizeOf(box), source.palette);
  const [nw, ne, se, sw] = corners;
  const toQuad = inverseBilinear(isMirrored ? [ne, nw, sw, se] : corners);
  // A column keeps to its own part of a big module.
  const { min, max } = boxOfSurfaces(surfaces);
  const isOwn = (position: number, axis: number): boolean =>
    !column || (position >= min[axis] - SLACK && position <= max[axis] + SLACK);
  const heights = Array.from({ length: model.levels }, (_, level) =>
    Math.floor(((box.min[1] + level + 0.5) / density[1] - floor) * own[1] - corner[1]),
  );
  for (let y = 0; y < model.height; y++) {
    for (let x = 0; x < model.width; x++) {
      const share = toQuad(
        (box.min[0] + x + 0.5) / density[0],
        (box.min[2] + y + 0.5) / density[2],
      );
      const east = (isMirrored ? 1 - share.x : share.x) * span.width;
      const south = share.y * span.height;
      if (!isOwn(east, 0) || !isOwn(south, 2)) continue;
      const fromX = Math.floor((east + (column?.x ?? 0)) * own[0] - corner[0]);
      const fromY = Math.floor((south + (column?.y ?? 0)) * own[2] - corner[2]);
      for (let z = 0; z < model.levels; z++)
        model.voxels[voxelIndex(model, x, y, z)] = voxelAt(source, fromX, fromY, heights[z]);
    }
  }
  return model;
}

/** Air leaves what is there. */
function paste(target: VoxelModel, into: Box3, source: VoxelModel, from: Box3): void {
  const [left, bottom, north] = vectorFrom((axis) => Math.max(into.min[axis], from.min[axis]));
  const [right, top, south] = vectorFrom((axis) => Math.min(into.max[axis], from.max[axis]));
  for (let z = bottom; z < top; z++) {
    for (let y = north; y < south; y++) {
      const [to, at] = [
        voxelIndex(target, -into.min[0], y - into.min[2], z - into.min[1]),
        voxelIndex(source, -from.min[0], y - from.min[2], z - from.min[1]),
      ];
      for (let x = left; x < right; x++)
        if (source.voxels[at + x] !== AIR) target.voxels[to + x] = source.voxels[at + x];
    }
  }
}
