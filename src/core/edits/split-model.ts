/** Cuts a big module's model along its cells. */
import { footprintOf } from '../document/footprint';
import type { Tile } from '../document/model';
import { moduleSizeOf, moduleSurfaces } from '../document/module-space';
import type { ModuleSetting } from '../document/module-space';
import { planSizeOf } from '../grid/grids';
import type { LevelPlace } from '../grid/levels';
import { cutSurface } from '../models/cut-surface';
import type { Model, Surface, Vector, VoxelModel } from '../models/model';
import { setNormal } from '../models/space';
import { voxelAt, voxelsFrom } from '../models/voxels';
import { CLEAR } from '../pixels/color';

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
  if (model?.kind !== 'mesh') return model && voxelsOfCell(model, cells, [x, z, y]);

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

/** Both vectors count cells, in glTF's axes. */
function voxelsOfCell(model: VoxelModel, cells: Vector, at: Vector): VoxelModel {
  const [width, levels, height] = [model.width, model.levels, model.height].map((length, axis) =>
    Math.ceil(length / cells[axis]),
  );
  return voxelsFrom({ width, height, levels }, (x, y, z) => {
    const voxel = voxelAt(model, at[0] * width + x, at[2] * height + y, at[1] * levels + z);
    return voxel ? model.palette[voxel] : CLEAR;
  });
}

/** `middle` is that of the cell's floor. */
function inModelUnits({ modelCell }: ModuleSetting, surface: Surface, middle: Vector): Surface {
  const { size = [1, 1, 1], origin = [0, 0, 0] } = modelCell ?? {};
  const scale = [size[0], size[0], size[2]];
  const positions = surface.positions.map(
    (it, at) => (it - middle[at % 3]) * scale[at % 3] + origin[at % 3],
  );
  const normals = surface.normals.map((it, at) => it / scale[at % 3]);
  for (let at = 0; at < normals.length; at += 3)
    setNormal(normals, at, normals[at], normals[at + 1], normals[at + 2]);
  return { ...surface, positions, normals };
}
