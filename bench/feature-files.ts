/** The inputs of features.ts. Each grows with `times`, and is the usual size at 1. */
import { readFileSync } from 'node:fs';
import { sizeAskedOf } from '../src/core/document/maps/choose-map';
import { layersOf, reviseLayers } from '../src/core/document/layers';
import { toKept } from '../src/core/document/maps/layout';
import type { Tileset } from '../src/core/document/model';
import { kept } from '../src/core/edits/maps/base';
import { resized } from '../src/core/edits/maps/maps';
import { parseMesh } from '../src/core/formats/tileset-file/tileset-file';
import { writeVox } from '../src/core/formats/vox/write';
import { generateStack } from '../src/core/generation/stack';
import { listsOfMesh } from '../src/core/grid/quad-mesh';
import type { VoxelModel } from '../src/core/models/model';
import { voxelSurface } from '../src/core/models/voxel-surface';
import { voxelsFrom } from '../src/core/models/voxels';
import { CLEAR, rgba } from '../src/core/pixels/color';
import type { Size } from '../src/core/points';
import { Rules } from '../src/core/rules/rules';
import { Random } from '../src/core/solver/random';
import { finish } from '../src/core/solver/running';
import { sizeOf } from '../src/core/words';
import { writeGlb } from '../src/main/files/models/write-glb';
import { encodeTileset, readTileset } from '../src/main/files/tileset';
import { largeSet } from './large-set';

/** By name. */
export type Files = Record<string, string | Uint8Array>;

export const SET = 'set.json';

const galleryPath = (name: string): string => `tilesets/${name}.tileset.json`;

export const gallery = (name: string): Files => ({ [SET]: readFileSync(galleryPath(name)) });
export const asFile = (file: object): Files => ({ [SET]: JSON.stringify(file) });
export const saved = (tileset: Tileset): Files => ({ [SET]: encodeTileset(tileset, SET) });

/** The side of a square with `times` the area. */
export const longer = (side: number, times: number): number => Math.round(side * Math.sqrt(times));

export function larger({ width, height }: Size, times: number): Size {
  return { width: longer(width, times), height: longer(height, times) };
}

const keptSets = new Map<string, Files>();

/** A gallery set whose first map is kept, so that exporting it solves nothing. */
export function keptGallery(name: string, size: Size): Files {
  const key = `${name} ${sizeOf(size)}`;
  if (keptSets.has(key)) return keptSets.get(key)!;
  const tileset = readTileset(galleryPath(name));
  const map = resized(tileset.maps[0], sizeAskedOf(tileset.maps[0], size));
  const { layers } = finish(generateStack(new Rules(tileset), map));
  const filled = reviseLayers(map, (it) => kept(it, layers[layersOf(map).indexOf(it)].layout));
  keptSets.set(key, saved({ ...tileset, maps: [filled] }));
  return keptSets.get(key)!;
}

/** Harbour's modules, with houses of up to three floors on the middle of a mesh. */
export function builtTown(times: number): Files {
  const file = JSON.parse(readFileSync(galleryPath('harbour'), 'utf8')) as { maps: object[] };
  const mesh = { rings: longer(5, times), seed: 3 };
  const { points } = listsOfMesh(parseMesh(mesh));
  const middleOf = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const [x, y] = [0, 1].map((axis) => middleOf(points.map((it) => it[axis])));
  const distances = points.map((it) => Math.hypot(it[0] - x, it[1] - y));
  const [reach, random] = [0.55 * Math.max(...distances), new Random(1)];
  const built = distances.flatMap((distance, point) => {
    const floors = distance < reach ? random.below(4) : 0;
    return Array.from({ length: floors }, (_, z) => ({ point, z }));
  });
  return asFile({ ...file, maps: [{ ...file.maps[0], mesh, built }] });
}

/** Twenty stamps of 16×16 cells, and a hundred dismissed findings. */
export function stampsAndDismissals(times: number): Files {
  const tileset = largeSet({ tiles: 50, tileSide: 16, mapSide: 16 });
  const size = { width: 16, height: 16 };
  const variants = tileset.tiles.map(({ id }) => `${id}@0`);
  const random = new Random(1);
  const stamps = Array.from({ length: 20 * times }, (_, at) => {
    const cells = new Int32Array(size.width * size.height).map(() => random.below(variants.length));
    return { id: `${at}`, ...size, ...toKept({ ...size, variants, cells }) };
  });
  const dismissed = Array.from({ length: 100 * times }, (_, at) => {
    const tiles = [random.oneOf(variants)];
    return { kind: 'seam-clash', severity: 'warning' as const, tiles, detail: `${at}` };
  });
  return saved({ ...tileset, stamps, dismissed });
}

/** Rough ground that slopes between four corners. The digits of `index` are their heights. */
function slope(index: number, side: number): VoxelModel {
  const [nw, ne, sw, se] = [1, 6, 36, 216].map((unit) => (1 + (Math.floor(index / unit) % 6)) / 6);
  return voxelsFrom({ width: side, height: side, levels: side }, (x, y, z) => {
    const [u, v] = [x / (side - 1), y / (side - 1)];
    const top = (1 - v) * (nw + u * (ne - nw)) + v * (sw + u * (se - sw));
    return z < top * side ? rgba(60 + 20 * ((x + y + z) % 3), 140, 60, 255) : CLEAR;
  });
}

/** A folder of modules whose side is so many voxels. */
export function kit(format: 'vox' | 'glb', count: number, side: number): Files {
  const bytesOf = (model: VoxelModel): Uint8Array =>
    format === 'vox'
      ? writeVox(model)
      : writeGlb({ kind: 'mesh', surfaces: [voxelSurface(model)] }, () => {
          throw new Error('Voxels have no texture.');
        }).bytes;
  // A step that is prime to the number of slopes gives each once, in a mixed order.
  const slopes = Array.from({ length: count }, (_, at) => slope((at * 307) % 6 ** 4, side));
  return Object.fromEntries(slopes.map((it, at) => [`kit/${at}.${format}`, bytesOf(it)]));
}
