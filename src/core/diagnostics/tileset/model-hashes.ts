/** Tells whether two modules look the same, or one does when it is turned. */
import type { Tile } from '../../document/model';
import { footprintOf } from '../../document/tiles/footprint';
import { moduleSurfaces } from '../../document/tiles/module-space';
import type { ModuleSetting } from '../../document/tiles/module-space';
import type { Orientation } from '../../grid/cell-type';
import { CUBE } from '../../grid/cube/cube-cell';
import { planSizeOf } from '../../grid/grids';
import { Memo } from '../../memo';
import type { Model, Surface, VoxelModel } from '../../models/model';
import { digestOf } from '../../pixels/raster';

/** In a cell's side. Not a round number, so that few vertices lie between two steps. */
const STEPS = 397.3;

/** Each is a column and a row, counted from the middle, then a height and a colour. */
type Marks = Int32Array;

const known = new Memo<Model, Float64Array>(2);

/** By orientation. */
export function modelHashes(setting: ModuleSetting, tile: Tile, model: Model): Float64Array {
  return known.of(model, [setting.modelCell, tile.size, tile.empty], () => {
    const marks = model.kind === 'voxels' ? marksOfVoxels(model) : marksOfMesh(setting, tile);
    return Float64Array.from(CUBE.orientations, (turn) => hashOf(marks, turn));
  });
}

function marksOfVoxels({ width, height, voxels, palette }: VoxelModel): Marks {
  const marks = new Int32Array(4 * voxels.length);
  let end = 0;
  voxels.forEach((voxel, at) => {
    if (!voxel) return;
    const row = Math.floor(at / width);
    marks[end++] = 2 * (at % width) + 1 - width;
    marks[end++] = 2 * (row % height) + 1 - height;
    marks[end++] = Math.floor(row / height);
    marks[end++] = palette[voxel];
  });
  return marks.subarray(0, end);
}

/**
 * The same shape may be cut into triangles and laid on a texture in many ways. So only the places
 * of its vertices turn, and its paint counts as a whole.
 */
function marksOfMesh(setting: ModuleSetting, tile: Tile): Marks {
  const surfaces = moduleSurfaces(setting, tile);
  const { width, height } = planSizeOf(footprintOf(tile));
  const paint = surfaces.reduce((sum, surface) => (sum + paintOf(surface)) | 0, 0);
  const marks = new Map<string, number[]>();
  for (const { positions, indices } of surfaces) {
    for (const vertex of new Set(indices)) {
      const [x, y, z] = positions.subarray(3 * vertex, 3 * vertex + 3);
      const place = [x - width / 2, z - height / 2, y].map((it) => Math.round(it * STEPS));
      marks.set(place.join(), [...place, paint]);
    }
  }
  return Int32Array.from([...marks.values()].flat());
}

/** It does not depend on the order of the vertices. */
function paintOf({ colors, uvs, material: { color, texture } }: Surface): number {
  const letters = Array.from(texture ? digestOf(texture) : '', (it) => it.charCodeAt(0));
  let hash = [...color.map((it) => it * STEPS), ...letters].reduce(mixed, 0);
  colors?.forEach((value, at) => (hash = (hash + mixed(1 + (at % 3), value * STEPS)) | 0));
  uvs?.forEach((value, at) => (hash = (hash + mixed(4 + (at % 2), value * STEPS)) | 0));
  return hash;
}

/** A sum, so that the order of the marks does not matter. */
function hashOf(marks: Marks, turn: Orientation): number {
  const start = CUBE.orientPoint({ x: 0, y: 0 }, turn);
  const [east, south] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ].map((step) => {
    const { x, y } = CUBE.orientPoint(step, turn);
    return { x: x - start.x, y: y - start.y };
  });
  let [high, low] = [0, 0];
  for (let at = 0; at < marks.length; at += 4) {
    const x = east.x * marks[at] + south.x * marks[at + 1];
    const y = east.y * marks[at] + south.y * marks[at + 1];
    const place = mixed(mixed(mixed(1, x), y), marks[at + 2]);
    high = (high + mixed(place, marks[at + 3])) | 0;
    low = (low + mixed(mixed(2, marks[at + 3]), place)) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function mixed(hash: number, value: number): number {
  const stirred = Math.imul(Math.imul(hash, 0x85ebca6b) ^ value, 0x9e3779b1);
  return stirred ^ (stirred >>> 15);
}
