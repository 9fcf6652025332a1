/** Small models and maps of cubes, and what their triangles amount to. */
import { range } from '../../src/core/collections';
import { layoutOn } from '../../src/core/document/maps/layout';
import { Variants } from '../../src/core/document/tiles/variants';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { cross, dot } from '../../src/core/models/space';
import { voxelsFrom } from '../../src/core/models/voxels';
import { rgba } from '../../src/core/pixels/color';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { cubeFile } from './cube-sets';

export const PLAIN = { north: 'g', east: 'g', south: 'g', west: 'g', up: 'g', down: 'g' };

/** Each voxel's colour says where it lies. */
export const colorOfVoxel = (x, y, z) => rgba(40 + 50 * x, 40 + 50 * y, 40 + 50 * z, 255);

export const solidVoxels = (width, height, levels) =>
  voxelsFrom({ width, height, levels }, colorOfVoxel);

/** A ramp over a floor of 2 by 2 round the origin, which rises to the north. Its texture is 2 by 1. */
export function rampMesh(material = {}) {
  const texture = { width: 2, height: 1, pixels: Uint32Array.of(0xff0000ff, 0xffff0000) };
  const normal = [0, 2 / Math.sqrt(5), 1 / Math.sqrt(5)];
  const surface = {
    positions: Float32Array.of(-1, 1, -1, -1, 0, 1, 1, 0, 1, 1, 1, -1),
    normals: new Float32Array(range(4).flatMap(() => normal)),
    uvs: Float32Array.of(0, 0, 0, 1, 1, 1, 1, 0),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    material: { color: [1, 1, 1, 1], texture, ...material },
  };
  return { kind: 'mesh', surfaces: [surface] };
}

export const RAMP_CELL = { size: [2, 1, 2], origin: [0, 0, 0] };

/** Tiles as in a file, but with their models as objects. */
export function cubeSet(tiles, map, more = {}) {
  const bare = tiles.map((tile) => ({ edges: PLAIN, ...tile, model: undefined }));
  const set = parseTilesetFile(JSON.stringify(cubeFile(bare, { id: 'map', ...map }, more)));
  return { ...set, tiles: set.tiles.map((tile, at) => ({ ...tile, model: tiles[at].model })) };
}

/** From a variant's name for each cell, or "." for none. */
export function filledWith(set, names) {
  const [variants, [map]] = [new Variants(set), set.maps];
  const cells = Int32Array.from(names, (name) => variants.named(name)[0]?.index ?? -1);
  return { map, layouts: map.layers.map(() => layoutOn(map, variants.names, cells)) };
}

export function solved(set) {
  const [map] = set.maps;
  const { layers } = finish(generateStack(new Rules(set), map));
  return { map, layouts: layers.map(({ layout }) => layout) };
}

/** `area` points out of the front, and is as long as the triangle is large. */
export function trianglesOf({ positions, normals, colors, indices }) {
  return range(indices.length / 3).map((triangle) => {
    const of = (values, corner) => {
      const at = 3 * indices[3 * triangle + corner];
      return values && [...values.subarray(at, at + 3)];
    };
    const [a, b, c] = range(3).map((corner) => of(positions, corner));
    const area = cross(...[b, c].map((to) => to.map((it, axis) => it - a[axis]))).map(
      (it) => it / 2,
    );
    const middle = a.map((it, axis) => (it + b[axis] + c[axis]) / 3);
    return { corners: [a, b, c], middle, area, normal: of(normals, 0), color: of(colors, 0) };
  });
}

/** Negative if it is inside out. */
export const volumeOf = (surface) =>
  trianglesOf(surface).reduce((sum, { middle, area }) => sum + dot(middle, area) / 3, 0);

/** The least cosine between a triangle's normal and the way that it faces. */
export const normalFit = (surface) =>
  Math.min(
    ...trianglesOf(surface).map(({ area, normal }) => dot(area, normal) / Math.hypot(...area)),
  );
