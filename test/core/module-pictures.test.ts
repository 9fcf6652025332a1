import { expect, it } from 'vitest';
import { variantArt } from '../../src/core/art/art';
import { scenePicture } from '../../src/core/art/maps/scene-picture';
import { elevationPicture, modulePicture } from '../../src/core/art/module-pictures';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { range } from '../../src/core/collections';
import { voxelsFrom } from '../../src/core/models/voxels';
import { brightness, channels, CLEAR, WHITE } from '../../src/core/pixels/color';
import { orientRaster, pixelAt, rasterFrom } from '../../src/core/pixels/raster';
import { FROM_ABOVE } from '../../src/core/render/camera';
import { thumbnailOf } from '../../src/core/stats/thumbnail';
import * as solids from '../support/solids';

const { colorOfVoxel, cubeSet, filledWith, RAMP_CELL, rampMesh, solidVoxels, solved } = solids;
const ONE_CELL = { width: 1, height: 1 };
const FOUR = { width: 4, height: 4 };
const white = (levels) =>
  voxelsFrom({ width: 4, height: 4, levels: 4 }, (_x, _y, z) => (z < levels ? WHITE : CLEAR));
const pictureOf = (set, { map, layouts }, view) => scenePicture(set, map, layouts, view);

it('shows a module’s own colours from above, turned with its variant', () => {
  const tile = { id: 'a', orientations: 'all', model: solidVoxels(4, 4, 4) };
  const set = cubeSet([tile], ONE_CELL, { tileSize: FOUR });
  const top = rasterFrom(FOUR, (x, y) => colorOfVoxel(x, y, 3));
  for (const turn of range(8))
    expect(variantArt(set, set.tiles[0], turn)).toEqual(orientRaster(top, turn));
});

it.each([
  ['south', (x, y) => [x, 3, 3 - y]],
  ['north', (x, y) => [3 - x, 0, 3 - y]],
  ['east', (x, y) => [3, 3 - x, 3 - y]],
  ['west', (x, y) => [0, x, 3 - y]],
  ['down', (x, y) => [x, 3 - y, 0]],
])('shows the %s side from outside', (side, voxelAt) => {
  const set = cubeSet([{ id: 'a', model: solidVoxels(4, 4, 4) }], ONE_CELL);
  expect(elevationPicture(set, set.tiles[0], side, FOUR)).toEqual(
    rasterFrom(FOUR, (x, y) => colorOfVoxel(...voxelAt(x, y))),
  );
});

it('shows textures, and through their cut-outs', () => {
  const texture = { width: 2, height: 1, pixels: Uint32Array.of(CLEAR, WHITE) };
  const tiles = [rampMesh(), rampMesh({ texture, alphaMode: 'MASK' })];
  const set = cubeSet(
    tiles.map((model, at) => ({ id: `t${at}`, model })),
    ONE_CELL,
    { modelCell: RAMP_CELL },
  );
  const [plain, cut] = set.tiles.map((tile) =>
    [2, 13].map((x) => channels(pixelAt(variantArt(set, tile, 0), x, 1)).map((it) => +(it > 128))),
  );
  expect(plain).toEqual([
    [1, 0, 0, 1],
    [0, 0, 1, 1],
  ]);
  expect(cut).toEqual([
    [0, 0, 0, 0],
    [1, 1, 1, 1],
  ]);
});

it('draws a module once, until its sockets or its model change', () => {
  const set = cubeSet([{ id: 'a' }], ONE_CELL);
  const draw = (tileset, changes) => modulePicture(tileset, { ...set.tiles[0], ...changes }, 0, 24);
  expect(draw(set, { weight: 2 })).toBe(draw(set));
  expect(draw({ ...set, sockets: [{ id: 'g', color: '#ff0000' }] })).not.toEqual(draw(set));
  expect(draw(set, { model: white(1) })).not.toEqual(draw(set));
  expect(draw(set, { empty: true }).pixels.some(Boolean)).toBe(false);
});

it('casts a block’s shadow away from the sun, and smooths the outline', () => {
  const tiles = [
    { id: 'floor', model: white(1) },
    { id: 'block', model: white(4) },
  ];
  const set = cubeSet(tiles, { width: 5, height: 5 });
  const filled = filledWith(
    set,
    range(25).map((cell) => (cell === 12 ? 'block' : 'floor')),
  );
  const { picture, camera } = pictureOf(set, filled, { fit: { width: 200, height: 200 } });
  const lightAt = (...point) =>
    brightness(pixelAt(picture, ...camera.project(point).map(Math.floor)));
  expect(lightAt(3.15, 0.25, 2.1)).toBeLessThan(0.85 * lightAt(4.5, 0.25, 4.5));
  expect(lightAt(0.5, 0.25, 4.5)).toBe(lightAt(4.5, 0.25, 4.5));
  expect(new Set(picture.pixels.map((it) => it >>> 24)).size).toBe(5);
});

it('leaves no crack between bent modules, nor between the bands of a wide picture', () => {
  const tiles = [{ id: 'a', orientations: 'all', model: white(4) }];
  const mesh = cubeSet(tiles, { mesh: { rings: 2, seed: 1 } });
  const strip = cubeSet(tiles, { width: 1, height: 1 });
  for (const [set, fit] of [
    [mesh, { width: 200, height: 200 }],
    [strip, { width: 8192, height: 70 }],
  ]) {
    const { picture } = pictureOf(set, solved(set), { fit, bearing: FROM_ABOVE, isCropped: false });
    const [x, y, reach] = [picture.width / 2, picture.height / 2, set === mesh ? 50 : 32];
    const middle = rasterFrom({ width: 2 * reach, height: 2 * reach }, (across, down) =>
      pixelAt(picture, x - reach + across, y - reach + down),
    );
    expect(new Set(middle.pixels).size).toBe(1);
    expect(middle.pixels[0] >>> 24).toBe(255);
  }
});

it('tints a layer, and leaves out one that is invisible', () => {
  const colorWith = (game) => {
    const set = cubeSet([{ id: 'a', model: white(4) }], {
      ...ONE_CELL,
      layers: [{ id: 'l', game }],
    });
    const { picture } = pictureOf(set, solved(set), { fit: { width: 20, height: 20 } });
    return channels(pixelAt(picture, 8, 8)).map((it) => +(it > 0));
  };
  expect(colorWith({ tint: '#00ff00' })).toEqual([0, 1, 0, 1]);
  expect(colorWith({ invisible: true })).toEqual([0, 0, 0, 0]);
});

it('gives a report the middle of a large map, with all its levels', () => {
  const presets = [{ x: 40, y: 30, z: 2, tiles: ['rare'] }];
  const set = cubeSet([{ id: 'a' }, { id: 'rare', weight: 0 }], {
    width: 80,
    height: 60,
    levels: 3,
    presets,
  });
  const [{ width, height, levels, cells }] = thumbnailOf(set, set.maps[0], UNINTERRUPTED).layouts;
  expect([width, height / levels, levels]).toEqual([61, 46, 3]);
  expect(cells.indexOf(1)).toBe(31 + (23 + 2 * 46) * 61);
});
