/** Edits of the modules' voxel models. */
import type { Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { footprintOf } from '../../document/tiles/footprint';
import { modelLinkOf } from '../../document/tiles/model-links';
import { levelHeightOf, moduleSizeOf } from '../../document/tiles/module-space';
import type { ModuleSetting } from '../../document/tiles/module-space';
import { InputError, within } from '../../errors';
import type { GridShape } from '../../grid/grid';
import { planSizeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { ModelBudget } from '../../models/budget';
import type { VoxelModel } from '../../models/model';
import { croppedVoxels, resampledVoxels } from '../../models/voxel-transforms';
import { blankVoxels } from '../../models/voxels';
import type { VoxelSize } from '../../models/voxels';
import { sameSize } from '../../points';
import { checkLimits, updateTile } from '../update';

/** Across a cell, in a tileset that has no voxel model yet. */
const DEFAULT_VOXELS = 8;

/** How many voxels one cell has each way. The first voxel model decides, and the level's height. */
export function cellVoxelsOf(setting: ModuleSetting): VoxelSize {
  const levelHeight = levelHeightOf(setting);
  const [width = DEFAULT_VOXELS] = setting.tiles.flatMap(({ model, size }) =>
    model?.kind === 'voxels' ? Math.ceil(model.width / (size?.width ?? 1)) : [],
  );
  return { width, height: width, levels: Math.max(1, Math.round(width * levelHeight)) };
}

/**
 * What the voxel tools work on: the tile's own model, with air up to the top of its cells. Without a
 * model it is all air. Nothing for a mesh.
 */
export function voxelsOf(setting: ModuleSetting, tile: Tile): VoxelModel | undefined {
  const { model } = tile;
  if (!model) return blankVoxels(over(cellVoxelsOf(setting), footprintOf(tile)));
  if (model.kind !== 'voxels') return undefined;
  const [across, up] = moduleSizeOf(setting, tile);
  const levels = Math.min(LIMITS.voxelSide, Math.round((up * model.width) / across));
  return levels > model.levels ? croppedVoxels(model, { ...model, levels }) : model;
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
  const modelCell = modelCellFor(tileset, cell);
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
    return sameSize(model, size) && model.levels === size.levels
      ? tile
      : withModel(tile, resampledVoxels(model, size, from));
  });
  return checkLimits(patch(tileset, { tiles, modelCell }));
}

/** A level stays as high as the voxels that fill it. */
function modelCellFor(tileset: Tileset, { width, levels }: VoxelSize): Tileset['modelCell'] {
  const { modelCell, tiles } = tileset;
  if (tiles.some(({ model }) => model?.kind === 'mesh')) {
    const old = cellVoxelsOf(tileset);
    if (width !== old.width || levels === old.levels) return modelCell;
    throw new InputError(
      'The meshes set how high a cell is. Change it in the tileset’s properties.',
    );
  }
  if (!modelCell || levelHeightOf(tileset) === levels / width) return modelCell;
  const [across, , down] = modelCell.size;
  return { ...modelCell, size: [across, (across * levels) / width, down] };
}

/** For a module whose cells change. The lower north-west corner stays, and new cells are air. */
export function resizedModel(
  model: VoxelModel,
  from: GridShape,
  to: GridShape,
  levelHeight: number,
): VoxelModel {
  const size = over(cellVoxelsIn(model, from, levelHeight), to);
  // What rises above its cells is cut off only if it loses a level.
  const levels = (to.levels ?? 1) < (from.levels ?? 1) ? 0 : model.levels;
  const kept = { ...size, levels: Math.max(size.levels, levels) };
  within('The resized module', () => new ModelBudget().addVoxels(kept));
  return croppedVoxels(model, kept);
}

/** How many of a model's voxels one of its cells has each way. It may be lower or taller than they are. */
export function cellVoxelsIn(model: VoxelSize, cells: GridShape, levelHeight: number): VoxelSize {
  const plan = planSizeOf(cells);
  return {
    width: Math.ceil(model.width / plan.width),
    height: Math.ceil(model.height / plan.height),
    levels: Math.max(1, Math.round((levelHeight * model.width) / plan.width)),
  };
}

/** A file that the model was named by stays linked, and a reload then knows of the edit. */
function withModel(tile: Tile, model: VoxelModel): Tile {
  return model === tile.model ? tile : patch(tile, { model, modelLink: modelLinkOf(tile) });
}

function over(cell: VoxelSize, cells: GridShape): VoxelSize {
  const { width, height } = planSizeOf(cells);
  return {
    width: cell.width * width,
    height: cell.height * height,
    levels: cell.levels * (cells.levels ?? 1),
  };
}
