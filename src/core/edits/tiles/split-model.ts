/** Cuts a big module's model along its cells. */
import type { Tile } from '../../document/model';
import { footprintOf } from '../../document/tiles/footprint';
import { levelHeightOf, moduleSizeOf, moduleSurfaces } from '../../document/tiles/module-space';
import type { ModuleSetting } from '../../document/tiles/module-space';
import { planSizeOf } from '../../grid/grids';
import type { LevelPlace, StackedSize } from '../../grid/levels';
import { cutSurface } from '../../models/cut-surface';
import type { Model, Surface, Vector, VoxelModel } from '../../models/model';
import { scaledSurface, vectorFrom } from '../../models/space';
import { croppedVoxels } from '../../models/voxel-transforms';
import { cellVoxelsIn } from './voxels';

/** What lies in one cell, as the model of a module of its own. What overhangs goes with the nearest. */
export function modelOfCell(
  setting: ModuleSetting,
  tile: Tile,
  { x, y, z = 0 }: LevelPlace,
): Model | undefined {
  const { model } = tile;
  const size = footprintOf(tile);
  const { width, height } = planSizeOf(size);
  const cells: Vector = [width, size.levels ?? 1, height];
  if (model?.kind !== 'mesh')
    return model && voxelsOfCell(model, size, levelHeightOf(setting), { x, y, z });

  const cell = moduleSizeOf(setting, { ...tile, size: undefined });
  const surfaces = moduleSurfaces(setting, { ...tile, empty: undefined })
    .map((whole) =>
      [x, z, y].reduce((surface, at, axis) => {
        const past = at > 0 ? cutSurface(surface, axis, at * cell[axis])[1] : surface;
        return at + 1 < cells[axis] ? cutSurface(past, axis, (at + 1) * cell[axis])[0] : past;
      }, whole),
    )
    .filter(({ indices }) => indices.length > 0)
    .map((surface) => inModelUnits(setting, surface, [x + 0.5, z * cell[1], y + 0.5]));
  return { kind: 'mesh', surfaces };
}

function voxelsOfCell(
  model: VoxelModel,
  cells: StackedSize,
  levelHeight: number,
  { x, y, z }: Required<LevelPlace>,
): VoxelModel {
  const cell = cellVoxelsIn(model, cells, levelHeight);
  const floor = z * cell.levels;
  const isTop = z === (cells.levels ?? 1) - 1;
  const levels = Math.max(cell.levels, isTop ? model.levels - floor : 0);
  return croppedVoxels(model, { ...cell, levels }, x * cell.width, y * cell.height, floor);
}

/** `middle` is that of the cell's floor. */
function inModelUnits({ modelCell }: ModuleSetting, surface: Surface, middle: Vector): Surface {
  const { size = [1, 1, 1], origin = [0, 0, 0] } = modelCell ?? {};
  const scale: Vector = [size[0], size[0], size[2]];
  const offset = vectorFrom((axis) => origin[axis] - middle[axis] * scale[axis]);
  return scaledSurface(surface, scale, offset);
}
