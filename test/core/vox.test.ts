import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readVox } from '../../src/core/formats/vox/read';
import { writeVox } from '../../src/core/formats/vox/write';
import { voxelsFrom } from '../../src/core/models/voxels';
import { rgba, toHex } from '../../src/core/pixels/color';
import {
  levelsOf,
  readModel,
  shape,
  transformNode,
  voxChunk,
  voxFile,
  voxScene,
} from '../support/models';
import { refusalOf } from '../support/refusal';

/** 1 at the origin, 2 to its east, 3 to its north and 4 above it. */
const AXES = shape([2, 2, 2], [0, 0, 0, 1], [1, 0, 0, 2], [0, 1, 0, 3], [0, 0, 1, 4]);
const DOT = shape([1, 1, 1], [0, 0, 0, 5]);
const read = (...chunks) => levelsOf(readVox(voxFile(...chunks)));

it('puts the file’s y to the north and its z up', () => {
  expect(read(AXES)).toEqual(['3./12', '../4.']);
});

it('turns and mirrors an object as its rotation says', () => {
  // Rows (0 -1 0), (1 0 0), (0 0 1): a quarter turn that takes east to north.
  expect(read(AXES, voxScene([0, { _r: String(0b0010001) }]))).toEqual(['.2/31', '../.4']);
  expect(read(AXES, voxScene([0, { _r: String(0b1000100) }]))).toEqual(['../4.', '3./12']);
});

it('places objects by their middles, through the transforms above them', () => {
  const scene = voxScene([0, { _t: '1 1 1' }], [1, { _t: '3 0 0' }]);
  expect(read(AXES, DOT, scene)).toEqual(['3.../12.5', '..../4...']);
  const turned = [transformNode(0, 1, { _r: String(0b0010001), _t: '7 7 7' }), ...scene.slice(1)];
  expect(read(AXES, DOT, turned)).toEqual(['.5/../.2/31', '../../../.4']);
});

it('leaves out hidden objects and layers, and the later frames of an animation', () => {
  const scene = voxScene([1], [0, {}, { _hidden: '1' }], [0, {}, {}, 3]);
  expect(read(AXES, DOT, scene, voxChunk('LAYR', 3, { _hidden: '1' }, -1))).toEqual(['5']);
  expect(read(voxChunk('PACK', 2), DOT, AXES)).toEqual(['5']);
});

it('takes the file’s palette from index 1 on, or else the default one', () => {
  const colors = (bytes, ...indices) => indices.map((it) => toHex(readVox(bytes).palette[it]));
  const own = Buffer.alloc(1024);
  own.set([1, 2, 3, 0]);
  expect(colors(voxFile(DOT, voxChunk('RGBA', own)), 1)).toEqual(['#010203']);
  expect(colors(voxFile(DOT), 1, 2, 7, 215, 216, 226, 236, 255).join(' ')).toBe(
    '#ffffff #ffffcc #ffccff #000033 #ee0000 #00ee00 #0000ee #111111',
  );
});

it('reads back any model that it writes', () => {
  const side = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(side, side, side, fc.func(fc.nat(3)), (width, height, levels, shade) => {
      const model = voxelsFrom({ width, height, levels }, (...at) =>
        rgba(shade(...at), 0, 9, shade(...at) && 255),
      );
      const back = readVox(writeVox(model));
      const colorsOf = ({ voxels, palette }) => Array.from(voxels, (it) => palette[it]);
      expect([levelsOf(back), colorsOf(back)]).toEqual([levelsOf(model), colorsOf(model)]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

/** Each group holds the next twice over. */
const doubling = Array.from({ length: 40 }, (_, id) => voxChunk('nGRP', id, {}, 2, id + 1, id + 1));

it.each([
  ['ends too soon', voxFile(AXES).subarray(0, -1)],
  ['has no model', voxFile()],
  ['outside its model', voxFile(shape([1, 1, 1], [1, 0, 0, 1]))],
  ['a model is 0×1×1', voxFile(shape([0, 1, 1]))],
  ['ends too soon', voxFile(DOT[0], voxChunk('XYZI', 2 ** 30))],
  ['holds itself', voxFile(DOT, transformNode(0, 0))],
  ['lacks model 4', voxFile(DOT, voxScene([4]))],
  ['is no rotation', voxFile(DOT, voxScene([0, { _r: '0' }]))],
  ['all of its objects are hidden', voxFile(DOT, voxScene([0, {}, { _hidden: '1' }]))],
  ['524,288 nodes', voxFile(DOT, doubling, voxChunk('nGRP', 40, {}, 0))],
  ['is 256×256×256 voxels; the limit', voxFile(shape([256, 256, 256]))],
  ['is 900000001×1×1 voxels', voxFile(DOT, voxScene([0], [0, { _t: '900000000 0 0' }]))],
])('refuses a module with “%s”', (cause, bytes) => {
  expect(refusalOf(() => readModel(bytes))).toContain(cause);
});

it('refuses a module that is too full of holes to draw', () => {
  const size = { width: 64, height: 64, levels: 64 };
  const sponge = voxelsFrom(size, (x, y, z) => ((x + y + z) % 2 ? rgba(9, 9, 9, 255) : 0));
  expect(refusalOf(() => readModel(writeVox(sponge)))).toContain('shows 786,432 voxel faces');
});
