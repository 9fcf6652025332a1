/** The buildings of a town, which should turn their doors to the street. */
import { moduleSurfaces } from '../../document/tiles/module-space';
import type { ModuleSetting } from '../../document/tiles/module-space';
import type { Side } from '../../grid/cell-type';
import { CUBE } from '../../grid/cube/cube-cell';
import type { Surface, Vector } from '../../models/model';
import { between, cross } from '../../models/space';
import { sumOf } from '../../numbers';
import type { KitModule, ModuleKit } from './kit';
import { sameLookTest } from './turns';
import type { Ways } from './ways';

/** glTF has the front of a model towards +Z. A voxel file names no front. */
export const FRONT: Side = 'south';
export const BACK: Side = 'north';
/** In a cell's faces: the area of the walls of the smallest building. Trees and fountains have less. */
const LEAST_WALLS = 1;
/** In cells. What stays lower is the side of the ground, or a kerb. */
const LOWEST_WALL = 0.3;
/** The most that the normal of a wall points up or down. */
const UPRIGHT = 0.05;

/** The meshes on open ground that have walls, and that look different from behind. */
export function buildingsOf(setting: ModuleSetting, kit: ModuleKit, ways?: Ways): KitModule[] {
  if (!ways?.street) return [];
  const halfTurn = CUBE.orientationSets.rotate[2];
  const lots = kit.modules.filter(({ allRound }) => allRound === ways.ground);
  const buildings = lots.filter(
    ({ tile }) =>
      tile.model?.kind === 'mesh' &&
      sumOf(moduleSurfaces(setting, tile).map(wallAreaOf)) >= LEAST_WALLS &&
      !sameLookTest(setting, tile)(halfTurn),
  );
  // Something else must be able to fill the middle of a block, which no street passes.
  return buildings.length < lots.length || ways.plots.length > 0 ? buildings : [];
}

function wallAreaOf({ positions, indices }: Surface): number {
  const vertex = (at: number): Vector => {
    const start = 3 * indices[at];
    return [positions[start], positions[start + 1], positions[start + 2]];
  };
  let area = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [at, at + 1, at + 2].map(vertex);
    const normal = cross(between(a, b), between(a, c));
    const length = Math.hypot(...normal);
    const isUpright = Math.abs(normal[1]) <= UPRIGHT * length;
    if (isUpright && Math.max(a[1], b[1], c[1]) > LOWEST_WALL) area += length / 2;
  }
  return area;
}
