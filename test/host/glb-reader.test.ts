import { validateBytes } from 'gltf-validator';
import jpeg from 'jpeg-js';
import { describe, expect, it, vi } from 'vitest';
import { modelDigest } from '../../src/core/models/digest';
import { cross } from '../../src/core/models/space';
import { ModelReader } from '../../src/main/files/models/model-reader';
import { withImagesInside, writeGlb } from '../../src/main/files/models/write-glb';
import { glb, paveGlb, readModel, TEXTURE } from '../support/models';
import { rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';

const floats = (...values) => Float32Array.from(values.flat());
/** It faces +z. */
const TRIANGLE = [floats([0, 0, 0], [1, 0, 0], [0, 1, 0]), 'VEC3'];
const meshOf = (primitive) => ({
  meshes: [{ primitives: [{ attributes: { POSITION: 0 }, ...primitive }] }],
});
const surfaceOf = (bytes) => readModel(bytes).surfaces[0];
const rounded = (values) => Array.from(values, (it) => Math.round(it * 1000) / 1000 + 0);

/** The way that each triangle faces by its winding. */
function facings({ positions, indices }) {
  return Array.from({ length: indices.length / 3 }, (_, at) => {
    const [a, b, c] = [0, 1, 2].map((it) => positions.slice(3 * indices[3 * at + it]));
    const normal = cross(...[b, c].map((to) => [0, 1, 2].map((axis) => to[axis] - a[axis])));
    return rounded(normal).map(Math.sign).join();
  });
}

describe('shapes', () => {
  it('are baked through all the nodes above them', () => {
    const quarter = [0, Math.SQRT1_2, 0, Math.SQRT1_2];
    const nodes = [
      { translation: [10, 0, 0], rotation: quarter, children: [1] },
      { mesh: 0, scale: [2, 3, 1] },
    ];
    const { positions, normals } = surfaceOf(glb({ ...meshOf(), nodes }, [TRIANGLE]));
    expect(rounded(positions)).toEqual([10, 0, 0, 10, 0, -2, 10, 3, 0]);
    expect(rounded(normals)).toEqual([1, 0, 0, 1, 0, 0, 1, 0, 0]);
  });

  it('still face outwards when mirrored, and keep true normals when stretched', () => {
    const slanted = [floats(Array(3).fill([0.6, 0, 0.8]).flat()), 'VEC3'];
    const fields = {
      ...meshOf({ attributes: { POSITION: 0, NORMAL: 1 } }),
      nodes: [{ mesh: 0, scale: [-0.75, 1, 1] }],
    };
    const surface = surfaceOf(glb(fields, [TRIANGLE, slanted]));
    expect([facings(surface), rounded(surface.normals.slice(0, 3))]).toEqual([
      ['0,0,1'],
      [-0.707, 0, 0.707],
    ]);
  });

  it.each([
    ['strips', 5, [0, 1, 3, 2]],
    ['fans', 6, [0, 1, 2, 3]],
  ])('may be %s', (_name, mode, indices) => {
    const square = [floats([0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]), 'VEC3'];
    const bytes = glb(meshOf({ mode, indices: 1 }), [square, [Uint8Array.from(indices), 'SCALAR']]);
    expect(facings(surfaceOf(bytes))).toEqual(['0,0,1', '0,0,1']);
  });

  it('may be quantized, with vertex colours', () => {
    const fields = {
      ...meshOf({ attributes: { POSITION: 0, COLOR_0: 1 } }),
      extensionsRequired: ['KHR_mesh_quantization'],
    };
    const { positions, colors } = surfaceOf(
      glb(fields, [
        [Int16Array.of(0, 0, 0, 32767, 0, 0, 0, -32767, 0), 'VEC3', { normalized: true }],
        [Uint8Array.of(255, 0, 0, 9, 0, 255, 0, 9, 0, 0, 51, 9), 'VEC4', { normalized: true }],
      ]),
    );
    expect(rounded(positions)).toEqual([0, 0, 0, 1, 0, 0, 0, -1, 0]);
    expect(rounded(colors)).toEqual([1, 0, 0, 0, 1, 0, 0, 0, 0.2]);
  });

  it('may be instanced, and make one surface for each material', () => {
    const extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1 } } };
    const nodes = [{ mesh: 0, scale: [2, 2, 2], extensions }];
    const { surfaces } = readModel(
      glb({ ...meshOf(), nodes }, [TRIANGLE, [floats(0, 0, 1, 0, 0, 2), 'VEC3']]),
    );
    expect(surfaces.map(({ positions }) => [positions[2], positions[11]])).toEqual([[2, 4]]);
  });
});

describe('textures', () => {
  const photo = jpeg.encode({ width: 2, height: 2, data: Buffer.alloc(16, 200) }).data;
  const inside = (bytes) => paveGlb({ bufferView: 3 }, {}, 0, [[bytes]]);

  it('lie inside the file or beside it, and are decoded once for all models', () => {
    const [reader, lookUp] = [new ModelReader(), vi.fn(() => TEXTURE)];
    const dataUrl = { uri: `data:image/png;base64,${TEXTURE.toString('base64')}` };
    const files = [inside(TEXTURE), paveGlb(dataUrl), paveGlb({ uri: 'My%20art/map.png' })];
    const textures = new Set(
      files.map((it) => reader.read(it, lookUp).surfaces[0].material.texture),
    );
    expect([...textures].map(rowsOf)).toEqual([['ab', 'cd']]);
    expect(lookUp.mock.calls).toEqual([['My art/map.png']]);
    expect(surfaceOf(inside(photo)).material.texture).toMatchObject({ width: 2, height: 2 });
  });

  it('are moved by KHR_texture_transform', () => {
    const moved = { offset: [0, 1], rotation: Math.PI / 2, scale: [0.5, 0.25] };
    const baseColorTexture = { index: 0, extensions: { KHR_texture_transform: moved } };
    const { uvs } = surfaceOf(
      paveGlb(undefined, { materials: [{ pbrMetallicRoughness: { baseColorTexture } }] }),
    );
    expect(rounded(uvs.slice(0, 6))).toEqual([0, 1, 0.25, 1, 0.25, 0.5]);
  });

  it.each([
    'http://localhost/a.png',
    'file:///a.png',
    '/a.png',
    '%2Fa.png',
    '//host/a.png',
    'C:\\a.png',
    'notes.txt',
  ])('are never looked for at %s', (uri) => {
    const lookUp = vi.fn();
    expect(refusalOf(() => readModel(paveGlb({ uri }), lookUp))).toMatch(
      /URL or a whole path|not a PNG or JPEG/,
    );
    readModel(paveGlb(undefined, { images: [{ uri }], materials: [{}] }), lookUp);
    expect(lookUp).not.toHaveBeenCalled();
  });
});

it('writes a mesh that is valid, and reads back the same, also with its texture put inside', async () => {
  const model = readModel(paveGlb());
  const written = writeGlb(model);
  const whole = withImagesInside(written);
  expect((await validateBytes(new Uint8Array(whole))).issues.numErrors).toBe(0);
  const again = [readModel(written.bytes), readModel(whole, null)];
  expect(again.map(modelDigest)).toEqual([modelDigest(model), modelDigest(model)]);
});

const many = (length, value) => Array(length).fill(value);
const unbacked = (count) => ({ accessors: [{ componentType: 5126, type: 'VEC3', count }] });

it.each([
  ['compressed with Draco', { extensionsRequired: ['KHR_draco_mesh_compression'] }],
  ['needs the glTF extension ACME_fur', { extensionsRequired: ['ACME_fur'] }],
  ['keeps its meshes in "mesh.bin"', { buffers: [{ uri: 'mesh.bin' }] }],
  ['a view leaves its buffer', { bufferViews: [{ buffer: 0, byteOffset: 4, byteLength: 36 }] }],
  ['an accessor leaves its view', { bufferViews: [{ buffer: 0, byteLength: 32 }] }],
  ['lacks meshes[3]', { nodes: [{ mesh: 3 }] }],
  ['holds itself', { scenes: [], nodes: [{ children: [1] }, { children: [0] }] }],
  ['not a finite number', { nodes: [{ mesh: 0, scale: [1e300, 1, 1] }] }],
  ['limit of 33,554,432 numbers', unbacked(2 ** 40)],
  ['has 300,000 triangles', { ...unbacked(3000), scenes: [], nodes: many(300, { mesh: 0 }) }],
])('refuses a file with “%s”', (cause, fields) => {
  expect(refusalOf(() => readModel(glb({ ...meshOf(), ...fields }, [TRIANGLE])))).toContain(cause);
});
