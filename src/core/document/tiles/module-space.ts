/** How a tile's model lies in its cells. A cell is one unit wide, in glTF's axes. */
import { planSizeOf } from '../../grid/grids';
import { Memo } from '../../memo';
import type { MeshModel, ModelCell, Surface, Vector, VoxelModel } from '../../models/model';
import { boxOfSurfaces, scaledSurface, vectorFrom } from '../../models/space';
import { voxelSurface } from '../../models/voxel-surface';
import type { Size } from '../../points';
import type { Tile, Tileset } from '../model';
import { footprintOf } from './footprint';
import { socketBlock } from './socket-block';

export type ModuleSetting = Pick<Tileset, 'modelCell' | 'tiles' | 'sockets'>;

const UNIT_CELL: ModelCell = { size: [1, 1, 1], origin: [0, 0, 0] };
const NO_SURFACES: readonly Surface[] = [];

/** Without a `modelCell`, the first voxel model sets the proportions. */
export function levelHeightOf({ modelCell, tiles }: Omit<ModuleSetting, 'sockets'>): number {
  if (modelCell) return modelCell.size[1] / modelCell.size[0];
  for (const { model, size } of tiles) {
    if (model?.kind === 'voxels')
      return model.levels / (size?.levels ?? 1) / (model.width / (size?.width ?? 1));
  }
  return 1;
}

/** In the units of the tileset's meshes. Without any, a cell is one unit wide. */
export function cellSizeOf(setting: Omit<ModuleSetting, 'sockets'>): Vector {
  return setting.modelCell?.size ?? [1, levelHeightOf(setting), 1];
}

/** Of the box round a tile's cells, as drawn. */
export function moduleSizeOf(setting: Omit<ModuleSetting, 'sockets'>, tile: Tile): Vector {
  const size = footprintOf(tile);
  const { width, height } = planSizeOf(size);
  return [width, (size.levels ?? 1) * levelHeightOf(setting), height];
}

const known = new Memo<object, readonly Surface[]>(2);

/**
 * As drawn, with the origin at the lower north-west corner of its cells. The same list each time.
 * A tile without a model is a block in its sockets' colours.
 */
export function moduleSurfaces(setting: ModuleSetting, tile: Tile): readonly Surface[] {
  const { model, empty, edges } = tile;
  if (empty) return NO_SURFACES;
  if (!model) {
    const [{ sockets }, levelHeight] = [setting, levelHeightOf(setting)];
    return known.of(edges, [sockets, levelHeight, tile.size, tile.holes], () => [
      socketBlock(sockets, tile, levelHeight),
    ]);
  }
  const cell = setting.modelCell ?? UNIT_CELL;
  const plan = planSizeOf(footprintOf(tile));
  return known.of(model, [...cell.size, ...cell.origin, plan.width, plan.height], () =>
    (model.kind === 'voxels' ? fittedVoxels(model, plan) : fittedMesh(model, plan, cell)).filter(
      ({ indices }) => indices.length > 0,
    ),
  );
}

function fittedVoxels(model: VoxelModel, { width, height }: Size): Surface[] {
  const scale = width / model.width;
  return [scaledSurface(voxelSurface(model), [scale, scale, height / model.height], [0, 0, 0])];
}

function fittedMesh({ surfaces }: MeshModel, plan: Size, { size, origin }: ModelCell): Surface[] {
  const scale: Vector = [1 / size[0], 1 / size[0], 1 / size[2]];
  const { min, max } = boxOfSurfaces(surfaces);
  const offset = vectorFrom((axis) => {
    const start = -origin[axis] * scale[axis];
    if (axis === 1) return start;
    const cells = axis === 0 ? plan.width : plan.height;
    const middle = start + ((min[axis] + max[axis]) / 2) * scale[axis];
    return cells / 2 + start - strayOf(middle, cells);
  });
  return surfaces.map((it) => scaledSurface(it, scale, offset));
}

/**
 * How far a mesh was modelled from its tile, as when a kit is laid out in one file or a big module
 * starts from one of its cells. `middle` is the mesh's, from the tile's.
 */
function strayOf(middle: number, cells: number): number {
  const [step, slack] = cells % 2 === 0 ? [0.5, 0.4] : [1, 0.501];
  return Math.abs(middle) > slack ? step * Math.round(middle / step) : 0;
}
