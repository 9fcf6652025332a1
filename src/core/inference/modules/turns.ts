/** Which turns leave a module the same, and which it needs. */
import { groupBy } from '../../collections';
import type { Tile } from '../../document/model';
import { footprintOf } from '../../document/tiles/footprint';
import { moduleSurfaces } from '../../document/tiles/module-space';
import type { ModuleSetting } from '../../document/tiles/module-space';
import type { Orientation } from '../../grid/cell-type';
import { CUBE } from '../../grid/cube/cube-cell';
import { planSizeOf } from '../../grid/grids';
import { lazy } from '../../memo';
import type { Surface, VoxelModel } from '../../models/model';
import { turnedVoxels } from '../../models/voxel-transforms';
import type { Color } from '../../pixels/color';
import { surfaceColor } from '../../render/voxelise';
import { areOneMaterial } from './sections';

/** In a cell's side. Not a round number, so that few vertices lie between two steps. */
const STEPS = 397.3;
/** The shares of the corners for a point just inside one of them, where its colour is read. */
const [NEAR, FAR] = [0.9, 0.05];

/** Of tiles that have their sockets. A mesh is mirrored only where no other module is its mirror image. */
export function withTurns(setting: ModuleSetting, isChosen: (tile: Tile) => boolean): Tile[] {
  const offered = new Set(
    setting.tiles.flatMap((tile) => CUBE.orientationSets.rotate.map((turn) => fitKey(tile, turn))),
  );
  return setting.tiles.map((tile) => {
    if (!isChosen(tile)) return tile;
    const looksSame = sameLookTest(setting, tile);
    const same = CUBE.orientations.filter(
      (turn) => turn === 0 || (fitKey(tile, turn) === fitKey(tile, 0) && looksSame(turn)),
    );
    const symmetry = CUBE.symmetryOf(same);
    const mirror = CUBE.orientations.find((turn) => CUBE.isMirrored(turn))!;
    const orientations =
      symmetry === 'full' ? 'fixed' : offered.has(fitKey(tile, mirror)) ? 'rotate' : 'all';
    return { ...tile, symmetry, orientations };
  });
}

/** The same for modules that can take each other's place. */
export function fitKey(tile: Tile, turn: Orientation): string {
  const { width, height } = planSizeOf(footprintOf(tile));
  const edges = CUBE.orientEdges(tile.edges, turn);
  const plan = turn % 2 === 0 ? [width, height] : [height, width];
  return JSON.stringify([plan, tile.size?.levels, CUBE.sides.map((side) => edges[side])]);
}

export function sameLookTest(setting: ModuleSetting, tile: Tile): (turn: Orientation) => boolean {
  const { model, empty } = tile;
  if (!model || empty) return () => true;
  if (model.kind === 'voxels') return (turn) => looksLike(model, turnedVoxels(model, turn));
  const { width, height } = planSizeOf(footprintOf(tile));
  const vertices = lazy(() => verticesOf(moduleSurfaces(setting, tile)));
  const keyOf = ([x, y, z]: readonly number[], turn: Orientation): string => {
    const moved = CUBE.orientPoint({ x: x / width, y: z / height }, turn);
    return [moved.x - 0.5, moved.y - 0.5, y].map((it) => Math.round(it * STEPS) + 0).join();
  };
  const colors = lazy(() => groupBy(vertices(), ({ place }) => keyOf(place, 0)));
  return (turn) =>
    vertices().every(({ place, color }) =>
      colors()
        .get(keyOf(place, turn))
        ?.some((it) => areOneMaterial(it.color, color)),
    );
}

function looksLike(a: VoxelModel, b: VoxelModel): boolean {
  return a.voxels.every((index, at) => a.palette[index] === b.palette[b.voxels[at]]);
}

/** The corners of every triangle, since the same shape may be cut into triangles in other ways. */
function verticesOf(surfaces: readonly Surface[]): { place: number[]; color: Color }[] {
  return surfaces.flatMap((surface) =>
    Array.from(surface.indices, (vertex, at) => ({
      place: [...surface.positions.subarray(3 * vertex, 3 * vertex + 3)],
      color: surfaceColor(
        surface,
        at - (at % 3),
        at % 3 === 1 ? NEAR : FAR,
        at % 3 === 2 ? NEAR : FAR,
      ),
    })),
  );
}
