/** Gives bare models their cell, their sizes in cells, and the empty module that goes between them. */
import { TILE_DEFAULTS } from '../../document/defaults';
import type { Tile, Tileset } from '../../document/model';
import { levelHeightOf } from '../../document/tiles/module-space';
import { freeId, updateTile } from '../../edits/update';
import { CUBE, DOWN, UP } from '../../grid/cube/cube-cell';
import { planSizeOf, stackedSize } from '../../grid/grids';
import { LIMITS } from '../../limits';
import type { Model, ModelCell } from '../../models/model';
import { centredIn } from '../../models/voxel-transforms';
import { AIR } from '../../models/voxels';
import { boundsOfMesh, cellsFor, findMeshCell, findVoxelCell } from './model-cell';
import { areAlike, isAir, isFull, Sampler, solidShare } from './sections';
import type { Section } from './sections';

const EMPTY_ID = 'empty';
/** A top with less than this is the tip of something, and carries nothing. */
const LEAST_TOP = 0.02;

/**
 * Fits the modules named by `ids`, or all. If there are others, the cell that they have is kept.
 * Modules that only lie on the ground get one level however tall they are.
 */
export function fitModules(tileset: Tileset, ids?: readonly string[]): Tileset {
  const isNew = ({ id }: Tile): boolean => !ids || ids.includes(id);
  const tiles = tileset.tiles.map((tile) =>
    isNew(tile) && tile.model && isBlank(tile.model) ? { ...tile, empty: true } : tile,
  );
  const shown = tiles.filter(({ model, empty }) => model && !empty);
  const old = shown.filter((tile) => !isNew(tile));
  const models = shown.map(({ model }) => model!);
  const voxelCell = voxelCellOf({ ...tileset, tiles: old }, models);
  const meshes = models.filter((it) => it.kind === 'mesh');
  const keepsCell = old.some(({ model }) => model!.kind === 'mesh');
  const meshCell = tileset.modelCell ?? (keepsCell ? undefined : findMeshCell(meshes));

  const sizedAs = (stacks: boolean): Tileset => {
    const sized = tiles.map((tile) =>
      isNew(tile) && shown.includes(tile) ? fitted(tile, voxelCell, meshCell, stacks) : tile,
    );
    const fit = { ...tileset, tiles: sized, ...(meshCell && { modelCell: meshCell }) };
    if (meshCell || !voxelCell) return fit;
    // Without a cell the first voxel model sets the proportions, and any may come to be the first.
    const height = voxelCell.levels / voxelCell.side;
    const agrees = (tile: Tile): boolean =>
      tile.model?.kind !== 'voxels' || levelHeightOf({ tiles: [tile] }) === height;
    if (sized.every(agrees)) return fit;
    return { ...fit, modelCell: { size: [1, height, 1], origin: [0, 0, 0] } };
  };
  const stacked = sizedAs(true);
  if (!liesOnGround(stacked)) return withEmptyModule(stacked);
  const flat = sizedAs(false);
  if (!meshCell || tileset.modelCell) return withEmptyModule(flat);
  // No model ends at a ceiling, so their heights say nothing of the cell's.
  const [side, , depth] = meshCell.size;
  return withEmptyModule({ ...flat, modelCell: { ...meshCell, size: [side, side, depth] } });
}

/** Whether no module is made to stand on another, as in a city or a dungeon kit. */
export function liesOnGround(tileset: Tileset): boolean {
  const sampler = new Sampler(tileset);
  const [tops, bottoms] = [UP, DOWN].map((side) =>
    tileset.tiles
      .flatMap((tile) => sampler.sectionsOf(tile, side).flat())
      .filter((it) => !isAir(it)),
  );
  const partial = tops.filter((top) => !isFull(top) && solidShare(top) > LEAST_TOP);
  const comparison = { isExact: sampler.isExact, byColor: false, tolerance: 0.1 };
  const feet = bottoms.filter((it) => !isFull(it));
  const carries = (top: Section): boolean =>
    CUBE.orientations.some((turn) => {
      const turned = CUBE.orientEdge(UP, top, turn);
      return feet.some((foot) => areAlike(UP, turned, foot, comparison));
    });
  if (partial.some(carries)) return false;
  // Walls that end at the ceiling, with nothing made to go on them, are a dungeon's.
  const hasOwnEmpty = tileset.tiles.some(({ empty, model }) => empty && model);
  return !tops.some(isFull) || (partial.length > 0 && feet.length === 0 && !hasOwnEmpty);
}

function isBlank(model: Model): boolean {
  return model.kind === 'voxels' ? model.voxels.every((it) => it === AIR) : !boundsOfMesh(model);
}

type VoxelCell = ReturnType<typeof findVoxelCell>;

function voxelCellOf(old: Tileset, models: readonly Model[]): VoxelCell | undefined {
  for (const { model, size } of old.tiles) {
    if (model?.kind !== 'voxels') continue;
    const side = model.width / (size?.width ?? 1);
    return { side, levels: side * levelHeightOf(old) };
  }
  const voxels = models.filter((it) => it.kind === 'voxels');
  return voxels.length > 0 ? findVoxelCell(voxels) : undefined;
}

function fitted(
  { size: _, ...tile }: Tile,
  voxelCell: VoxelCell | undefined,
  { size, origin }: ModelCell = { size: [1, 1, 1], origin: [0, 0, 0] },
  stacks: boolean,
): Tile {
  let model = tile.model!;
  let lengths: number[];
  if (model.kind === 'voxels') {
    const { side, levels } = voxelCell!;
    lengths = [
      Math.ceil(model.width / side),
      Math.ceil(model.height / side),
      model.levels / levels,
    ];
  } else {
    const { min, max } = boundsOfMesh(model)!;
    lengths = [
      (max[0] - min[0]) / size[0],
      (max[2] - min[2]) / size[2],
      (max[1] - origin[1]) / size[1],
    ];
  }
  const [width, height, levels] = lengths.map((it) => Math.min(LIMITS.footprintSide, cellsFor(it)));
  const cells = stackedSize({ width, height }, stacks && levels > 1 ? levels : undefined);
  if (model.kind === 'voxels') {
    const plan = planSizeOf(cells);
    model = centredIn(model, plan.width * voxelCell!.side, plan.height * voxelCell!.side);
  }
  return { ...tile, model, ...(cells.width * cells.height > 1 && { size: cells }) };
}

export function withEmptyModule(tileset: Tileset): Tileset {
  const { tiles } = tileset;
  if (tiles.some(({ empty }) => empty)) return tileset;
  const blank = tiles.find(({ model }) => model && isBlank(model));
  if (blank) return updateTile(tileset, blank.id, (tile) => ({ ...tile, empty: true }));
  const empty: Tile = {
    ...TILE_DEFAULTS,
    id: freeId(EMPTY_ID, tiles),
    empty: true,
    edges: tiles.at(0)?.edges ?? CUBE.bySide(() => [null]),
  };
  return { ...tileset, tiles: [...tiles, empty] };
}
