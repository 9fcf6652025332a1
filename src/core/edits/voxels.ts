/** Edits of the modules' voxel models. */
import { footprintOf } from '../document/footprint';
import type { Tile, Tileset } from '../document/model';
import { modelLinkOf } from '../document/model-links';
import { levelHeightOf, moduleSizeOf } from '../document/module-space';
import type { ModuleSetting } from '../document/module-space';
import { patch, revise } from '../document/patch';
import { within } from '../errors';
import type { GridShape } from '../grid/grid';
import { planSizeOf } from '../grid/grids';
import { LIMITS } from '../limits';
import { ModelBudget } from '../models/budget';
import type { VoxelModel } from '../models/model';
import { PALETTE_LENGTH, voxelAt, voxelIndex } from '../models/voxels';
import type { VoxelSize } from '../models/voxels';
import { checkLimits, updateTile } from './update';

/** Across a cell, in a tileset that has no voxel model yet. */
const DEFAULT_VOXELS = 8;

/** How many voxels one cell has each way. The first voxel model decides, and the level's height. */
export function cellVoxelsOf(setting: ModuleSetting): VoxelSize {
  const [width = DEFAULT_VOXELS] = setting.tiles.flatMap((tile) =>
    tile.model?.kind === 'voxels' ? perCell(tile.model, footprintOf(tile)).width : [],
  );
  return { width, height: width, levels: Math.max(1, Math.round(width * levelHeightOf(setting))) };
}

/**
 * What the voxel tools work on: the tile's own model, with air up to the top of its cells. Without a
 * model it is all air. Nothing for a mesh.
 */
export function voxelsOf(setting: ModuleSetting, tile: Tile): VoxelModel | undefined {
  const { model } = tile;
  if (!model) return airOf(over(cellVoxelsOf(setting), footprintOf(tile)));
  if (model.kind !== 'voxels') return undefined;
  const [across, up] = moduleSizeOf(setting, tile);
  const levels = Math.max(model.levels, Math.round((up * model.width) / across));
  return refilled(model, { ...model, levels: Math.min(levels, LIMITS.voxelSide) }, (at) => at);
}

export function setVoxels(tileset: Tileset, id: string, model: VoxelModel): Tileset {
  return checkLimits(updateTile(tileset, id, (tile) => withModel(tile, model)));
}

/** Gives a module that has no model an empty one. */
export function withBlankModel(tileset: Tileset, id: string): Tileset {
  const tile = tileset.tiles.find((it) => it.id === id)!;
  return tile.model ? tileset : setVoxels(tileset, id, voxelsOf(tileset, tile)!);
}

/** Scales every voxel model. Each new voxel takes what lay at its middle. */
export function setCellVoxels(tileset: Tileset, cell: VoxelSize): Tileset {
  const budget = new ModelBudget();
  const tiles = revise(tileset.tiles, (tile) => {
    const { model } = tile;
    if (model?.kind !== 'voxels') return tile;
    const whole = over(cell, footprintOf(tile));
    // It may be lower than its cells, or rise above them.
    const [across, up] = moduleSizeOf(tileset, tile);
    const rise = (model.levels * across) / (model.width * up);
    const size = { ...whole, levels: Math.max(1, Math.round(rise * whole.levels)) };
    within(`The scaled “${tile.id}”`, () => budget.addVoxels(size));
    const from = (at: number, side: keyof VoxelSize): number =>
      Math.floor(((at + 0.5) * model[side]) / size[side]);
    return withModel(tile, refilled(model, size, from));
  });
  return patch(tileset, { tiles });
}

/** For a module whose cells change. The lower north-west corner stays, and new cells are air. */
export function resizedModel(model: VoxelModel, from: GridShape, to: GridShape): VoxelModel {
  return refilled(model, over(perCell(model, from), to), (at) => at);
}

/** A file that the model was named by stays linked, and a reload then knows of the edit. */
function withModel(tile: Tile, model: VoxelModel): Tile {
  return model === tile.model ? tile : patch(tile, { model, modelLink: modelLinkOf(tile) });
}

function refilled(
  model: VoxelModel,
  size: VoxelSize,
  source: (at: number, side: keyof VoxelSize) => number,
): VoxelModel {
  const { width, height, levels } = size;
  if (width === model.width && height === model.height && levels === model.levels) return model;
  const { voxels } = airOf(size);
  for (let z = 0; z < levels; z++) {
    for (let y = 0; y < height; y++) {
      const [row, level] = [source(y, 'height'), source(z, 'levels')];
      for (let x = 0; x < width; x++)
        voxels[voxelIndex(size, x, y, z)] = voxelAt(model, source(x, 'width'), row, level);
    }
  }
  return { ...model, width, height, levels, voxels };
}

function airOf({ width, height, levels }: VoxelSize): VoxelModel {
  const voxels = new Uint8Array(width * height * levels);
  return {
    kind: 'voxels',
    width,
    height,
    levels,
    voxels,
    palette: new Uint32Array(PALETTE_LENGTH),
  };
}

function perCell(model: VoxelSize, cells: GridShape): VoxelSize {
  const { width, height } = planSizeOf(cells);
  const share = (voxels: number, count: number): number => Math.ceil(voxels / count);
  return {
    width: share(model.width, width),
    height: share(model.height, height),
    levels: share(model.levels, cells.levels ?? 1),
  };
}

function over(cell: VoxelSize, cells: GridShape): VoxelSize {
  const { width, height } = planSizeOf(cells);
  return {
    width: cell.width * width,
    height: cell.height * height,
    levels: cell.levels * (cells.levels ?? 1),
  };
}
