/** Every module of a map as voxels, in one palette. */
import type { Tile, Tileset } from '../../document/model';
import { levelHeightOf, moduleSizeOf, moduleSurfaces } from '../../document/tiles/module-space';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import type { Vector, VoxelModel } from '../../models/model';
import { voxelColors } from '../../models/voxel-brush';
import { PALETTE_LENGTH } from '../../models/voxels';
import { CLEAR } from '../../pixels/color';
import { reduceColors } from '../../pixels/reduce';
import { volumeRound, voxelise } from '../../render/voxelise';
import type { ColorVolume } from '../../render/voxelise';
import { counted } from '../../words';

/** Across a cell, if no voxel model sets it. */
const FOR_MESHES = 32;
const FOR_BLOCKS = 16;

/** A module's voxels, and how they lie in the units of `moduleSurfaces`. */
export interface ModuleVolume {
  readonly model: VoxelModel;
  readonly corner: Vector;
  readonly density: Vector;
}

/** Across a cell. The finest voxel model sets it, so that none loses anything. */
export function voxelsPerCell({ tiles }: Tileset): number {
  const own = tiles.map(({ model, size }) =>
    model?.kind === 'voxels' ? Math.ceil(model.width / (size?.width ?? 1)) : 0,
  );
  return Math.max(0, ...own) || (tiles.some(({ model }) => model) ? FOR_MESHES : FOR_BLOCKS);
}

/** The voxels of the scene in one unit along each axis. A level is a whole number of them. */
export function sceneDensityOf(tileset: Tileset): Vector {
  const [across, levelHeight] = [voxelsPerCell(tileset), levelHeightOf(tileset)];
  return [across, Math.max(1, Math.round(across * levelHeight)) / levelHeight, across];
}

/** The tiles must each show something. */
export function moduleVolumes(tileset: Tileset, tiles: readonly Tile[]): Map<Tile, ModuleVolume> {
  const density = sceneDensityOf(tileset);
  let count = 0;
  const volumes = tiles.map((tile): ColorVolume & { density: Vector } => {
    const { model } = tile;
    const surfaces = moduleSurfaces(tileset, tile);
    const { width, height, levels } = volumeRound(surfaces, density);
    checkSides(tile, [width, height, levels]);
    checkVoxelCount((count += width * height * levels), LIMITS.exportedVoxels / 4);
    if (model?.kind !== 'voxels') return { ...voxelise(surfaces, density), density };
    const [across, , down] = moduleSizeOf(tileset, tile);
    return {
      ...model,
      colors: voxelColors(model).pixels,
      corner: [0, 0, 0],
      density: [model.width / across, model.width / across, model.height / down],
    };
  });
  const { palette, indices } = sharedPalette(volumes);
  return new Map(
    volumes.map(({ width, height, levels, colors, corner, density }, at) => {
      const voxels = Uint8Array.from(colors, (color) => indices.get(color)!);
      const model: VoxelModel = { kind: 'voxels', width, height, levels, voxels, palette };
      return [tiles[at], { model, corner, density }];
    }),
  );
}

export function checkVoxelCount(count: number, most: number): void {
  if (count <= most) return;
  throw new InputError(
    `The export would be past the limit of ${counted(most, 'voxel')}. Export .glb instead.`,
  );
}

function checkSides({ id }: Tile, sides: readonly number[]): void {
  if (Math.max(...sides) <= LIMITS.voxelSide) return;
  throw new InputError(
    `“${id}” would be ${sides.join('×')} voxels, and the format holds ${LIMITS.voxelSide} a side. Export .glb instead.`,
  );
}

function sharedPalette(volumes: readonly ColorVolume[]): {
  palette: VoxelModel['palette'];
  indices: Map<number, number>;
} {
  const used = new Set([CLEAR]);
  for (const { colors } of volumes) for (const color of colors) used.add(color);
  const pixels = Uint32Array.from(used);
  const reduced = reduceColors({ width: pixels.length, height: 1, pixels }, PALETTE_LENGTH).pixels;
  const kept = [...new Set(reduced)];
  const palette = new Uint32Array(PALETTE_LENGTH);
  palette.set(kept);
  return { palette, indices: new Map([...used].map((it, at) => [it, kept.indexOf(reduced[at])])) };
}
