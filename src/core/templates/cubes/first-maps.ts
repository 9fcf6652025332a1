/** The maps that the templates for cubes begin with. */
import { newMap } from '../../document/defaults';
import { blockSitesOf } from '../../document/maps/blocks';
import type { BuiltBlock, MapLayer, MapSpec } from '../../document/model';
import type { GridShape, Tiling } from '../../grid/grid';
import { gridOf, shapeOfMesh, stackedSize } from '../../grid/grids';
import type { QuadMesh } from '../../grid/quad-mesh';
import type { Size } from '../../points';
import { AIR_SOCKET, SEABED_SOCKET } from './kit';
import { ROCK } from './land';

/**
 * Blocks seen from above. A digit is how many stand on one another. A letter is an arch: its top
 * block is as high as the digit with that place in the alphabet, and has none below it.
 */
type Sketch = readonly string[];

const HAMLET: Sketch = [
  '.343..5..',
  '1111131..',
  '.3122c32.',
  '.2122111.',
  '.3111113.',
  '.c11.114.',
  '.31...1..',
  '..1...1..',
];

const SEA_ARCH: Sketch = [
  '..111.....',
  '.12221..1.',
  '123332.121',
  '12333cc331',
  '12222..221',
  '.12211.11.',
  '..111.....',
];

export function townMap(mesh?: QuadMesh): MapSpec {
  const shape = settingOf(12, 8, mesh);
  return newMap({ ...shape, id: 'town', built: blocksOf(HAMLET, shape) });
}

/** It is generated, from the subset that has no overhangs. */
export function islandMap(subset: string, mesh?: QuadMesh): MapSpec {
  return newMap({
    ...settingOf(20, 5, mesh),
    id: 'island',
    subset,
    connect: 'all',
    fields: [{ socket: ROCK, shape: 'island', share: 0.14, size: 7, rise: 2.2, softness: 0.1 }],
  });
}

export function seaArchMap(mesh?: QuadMesh): MapSpec {
  const shape = settingOf(14, 6, mesh);
  return newMap({ ...shape, id: 'sea arch', built: blocksOf(SEA_ARCH, shape) });
}

function settingOf(
  side: number,
  levels: number,
  mesh?: QuadMesh,
): Size & Tiling & Pick<MapLayer, 'border' | 'order'> {
  const size = mesh
    ? shapeOfMesh(mesh, levels)
    : stackedSize({ width: side, height: side }, levels);
  const shape = { ...size, grid: 'cube', levels } as const;
  const open = Object.fromEntries(gridOf(shape).borders.map((name) => [name, AIR_SOCKET.id]));
  // Solved from the ground up, so that a tree is chosen before the air above it.
  return { ...shape, border: { ...open, down: SEABED_SOCKET.id }, order: 'scanline' };
}

/** In the middle of the map. */
function blocksOf(sketch: Sketch, shape: GridShape): BuiltBlock[] {
  const sites = blockSitesOf(shape);
  const { width, height } = sites.grid.plan.geometry.extent;
  const left = Math.round((width - sketch[0].length) / 2);
  const top = Math.round((height - sketch.length) / 2);
  const built = sites.floor().flatMap((site) => {
    const { x, y } = sites.positionOf(site);
    const mark = sketch[Math.round(y) - top]?.[Math.round(x) - left];
    return heightsOf(mark).map((z) => sites.atHeight(site, z));
  });
  return sites.blocksAt(built.filter((site) => !sites.isCut(site)));
}

function heightsOf(mark: string = '.'): number[] {
  if (/[a-z]/.test(mark)) return [mark.charCodeAt(0) - 'a'.charCodeAt(0)];
  return Array.from({ length: Number(mark) || 0 }, (_, z) => z);
}
