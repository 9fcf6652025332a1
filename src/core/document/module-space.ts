/** How a tile's model lies in its cells. A cell is one unit wide, in glTF's axes. */
import { planSizeOf } from '../grid/grids';
import { Memo } from '../memo';
import type { Model, ModelCell, Surface, Vector } from '../models/model';
import { voxelSurface } from '../models/voxel-surface';
import { footprintOf } from './footprint';
import type { Tile, Tileset } from './model';

export type ModuleSetting = Pick<Tileset, 'modelCell' | 'tiles'>;

const UNIT_CELL: ModelCell = { size: [1, 1, 1], origin: [0, 0, 0] };

/** Without a `modelCell`, the first voxel model sets the proportions. */
export function levelHeightOf({ modelCell, tiles }: ModuleSetting): number {
  if (modelCell) return modelCell.size[1] / modelCell.size[0];
  for (const { model, size } of tiles) {
    if (model?.kind === 'voxels')
      return model.levels / (size?.levels ?? 1) / (model.width / (size?.width ?? 1));
  }
  return 1;
}

const known = new Memo<Model, readonly Surface[]>(2);

/** As drawn, with the origin at the lower north-west corner of its cells. The same list each time. */
export function moduleSurfaces(setting: ModuleSetting, tile: Tile): readonly Surface[] {
  const { model, empty } = tile;
  if (!model || empty) return NO_SURFACES;
  const { size, origin } = setting.modelCell ?? UNIT_CELL;
  const { width, height } = planSizeOf(footprintOf(tile));
  return known.of(model, [...size, ...origin, width, height], () => {
    if (model.kind === 'voxels') {
      const scale = width / model.width;
      const surface = moved(voxelSurface(model), [scale, scale, height / model.height], [0, 0, 0]);
      return surface.indices.length > 0 ? [surface] : [];
    }
    const scale: Vector = [1 / size[0], 1 / size[0], 1 / size[2]];
    const [x, y, z] = origin.map((it, axis) => it * scale[axis]);
    return model.surfaces.map((it) => moved(it, scale, [width / 2 - x, -y, height / 2 - z]));
  });
}

const NO_SURFACES: readonly Surface[] = [];

function moved(surface: Surface, scale: Vector, offset: Vector): Surface {
  const positions = surface.positions.map((it, at) => it * scale[at % 3] + offset[at % 3]);
  return { ...surface, positions };
}
