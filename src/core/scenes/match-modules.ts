/** Finds a tileset's modules among the blocks of a scene, however they are turned. */
import type { Checkpoint } from '../checkpoint';
import { groupBy } from '../collections';
import type { Tile, Tileset } from '../document/model';
import { footprintOf } from '../document/tiles/footprint';
import { levelHeightOf, moduleSurfaces } from '../document/tiles/module-space';
import { moduleVolumes, sceneDensityOf } from '../formats/vox/module-volumes';
import type { ModuleVolume } from '../formats/vox/module-volumes';
import type { Orientation } from '../grid/cell-type';
import { CUBE } from '../grid/cube/cube-cell';
import { planSizeOf } from '../grid/grids';
import { areOneMaterial } from '../inference/modules/sections';
import type { VoxelModel } from '../models/model';
import { cutScene } from '../models/scene-cut';
import type { CutScene, SceneCut } from '../models/scene-cut';
import { resampledVoxels, turnedVoxels } from '../models/voxel-transforms';
import { AIR, PALETTE_LENGTH, voxelIndex } from '../models/voxels';
import { sumOf } from '../numbers';

/** A tile whose lower north-west cell lies at `cell`. */
export interface FoundModule {
  readonly tileId: string;
  readonly orientation: Orientation;
  readonly cell: number;
}

type CellSize = Pick<SceneCut, 'side' | 'height'>;

/** The share of its voxels by which a mesh may differ, since its neighbours hang over it. */
const MESH_SLACK = 0.06;
/** What a colour costs that is only nearly the same, as after a palette was reduced. */
const NEARLY = 1e-7;

/** Of a scene that the tileset's modules would make. */
export function cellOf(tileset: Tileset): CellSize | undefined {
  if (!tileset.tiles.some(({ model, empty }) => model && !empty)) return undefined;
  const [side, density] = sceneDensityOf(tileset);
  return { side, height: Math.round(density * levelHeightOf(tileset)) };
}

/** Those that show something, at the scene's grain and in one palette. */
export function voxelsOfModules(tileset: Tileset, cell: CellSize): Map<Tile, VoxelModel> {
  const tiles = tileset.tiles.filter((it) => it.model && moduleSurfaces(tileset, it).length > 0);
  const volumes = tiles.length > 0 ? moduleVolumes(tileset, tiles) : [];
  return new Map(Array.from(volumes, ([tile, volume]) => [tile, inItsCells(tile, volume, cell)]));
}

/** No two share a cell. Big modules go first, and then the most alike. */
export function findModules(
  modules: ReadonlyMap<Tile, VoxelModel>,
  scene: CutScene,
  cut: SceneCut,
  checkpoint: Checkpoint,
): FoundModule[] {
  if (modules.size === 0) return [];
  const difference = differenceTest([...modules.values()][0].palette, scene.blocks[0].palette);
  const cellsByBlock = groupBy(scene.cells.keys(), (cell) => scene.cells[cell]);
  const candidates: (FoundModule & { cells: number[]; difference: number })[] = [];
  for (const [tile, whole] of modules) {
    checkpoint();
    const solid = whole.voxels.filter((it) => it !== AIR).length;
    const most =
      tile.model!.kind === 'mesh' ? MESH_SLACK * Math.max(solid, cut.side ** 3 / 8) : 0.5;
    for (const orientation of CUBE.orientations) {
      const own = cutScene(
        turnedVoxels(whole, orientation),
        { ...cut, x: 0, y: 0, z: 0 },
        Infinity,
      )!;
      const costs = own.blocks.map((part) => scene.blocks.map((it) => difference(part, it, most)));
      const firsts = [...scene.blocks.keys()].filter((block) => costs[own.cells[0]][block] <= most);
      for (const cell of firsts.flatMap((block) => cellsByBlock.get(block)!)) {
        const cells = cellsUnder(scene, own, cell);
        const sum = sumOf(
          cells?.map((it, at) => costs[own.cells[at]][scene.cells[it]]) ?? [Infinity],
        );
        if (sum <= most && solid > 0)
          candidates.push({ tileId: tile.id, orientation, cell, cells: cells!, difference: sum });
      }
    }
  }
  const taken = new Set<number>();
  return candidates
    .sort((a, b) => b.cells.length - a.cells.length || a.difference - b.difference)
    .filter(
      ({ cells }) => !cells.some((it) => taken.has(it)) && cells.every((it) => taken.add(it)),
    );
}

/** By level and then row. Nothing if it would stick out. */
function cellsUnder(scene: CutScene, own: CutScene, first: number): number[] | undefined {
  const row = Math.floor(first / scene.width);
  const [x, y, z] = [first % scene.width, row % scene.height, Math.floor(row / scene.height)];
  if (x + own.width > scene.width || y + own.height > scene.height || z + own.levels > scene.levels)
    return undefined;
  return Array.from(own.cells, (_, at) => {
    const line = Math.floor(at / own.width);
    return (
      first + voxelIndex(scene, at % own.width, line % own.height, Math.floor(line / own.height))
    );
  });
}

/** At the scene's grain, without what hangs over. */
function inItsCells(
  tile: Tile,
  { model, corner, density }: ModuleVolume,
  { side, height }: CellSize,
): VoxelModel {
  const plan = planSizeOf(footprintOf(tile));
  const size = {
    width: plan.width * side,
    height: plan.height * side,
    levels: (tile.size?.levels ?? 1) * height,
  };
  return resampledVoxels(model, size, (at, along) => {
    const axis = { width: 0, levels: 1, height: 2 }[along];
    return Math.floor(((at + 0.5) / side) * density[axis] - corner[axis]);
  });
}

/** It counts the voxels that differ, and stops once they are more than `most`. */
function differenceTest(
  own: Uint32Array,
  other: Uint32Array,
): (a: VoxelModel, b: VoxelModel, most: number) => number {
  const costs = new Float32Array(PALETTE_LENGTH ** 2).map((_, at) => {
    const [a, b] = [Math.floor(at / PALETTE_LENGTH), at % PALETTE_LENGTH];
    if (a === AIR || b === AIR) return Number(a !== b);
    return own[a] === other[b] ? 0 : areOneMaterial(own[a], other[b]) ? NEARLY : 1;
  });
  return ({ voxels: a }, { voxels: b }, most) => {
    let sum = 0;
    for (let at = 0; at < a.length && sum <= most; at++)
      sum += costs[a[at] * PALETTE_LENGTH + b[at]];
    return sum;
  };
}
