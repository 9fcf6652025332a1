/** Small .vox and .glb files, written here from the formats' descriptions and not by our writers. */
import { voxelAt } from '../../src/core/models/voxels';
import { ModelReader } from '../../src/main/files/models/model-reader';
import { png } from './pictures';

const int = (value) => Buffer.from(Int32Array.of(value).buffer);
const text = (value) => Buffer.concat([int(Buffer.byteLength(value)), Buffer.from(value)]);

function voxValue(value) {
  if (typeof value === 'number') return int(value);
  if (Buffer.isBuffer(value)) return value;
  return Buffer.concat([int(Object.keys(value).length), ...Object.entries(value).flat().map(text)]);
}

export function voxChunk(id, ...values) {
  const content = Buffer.concat(values.map(voxValue));
  return Buffer.concat([Buffer.from(id), int(content.length), int(0), content]);
}

export function voxFile(...chunks) {
  const children = Buffer.concat(chunks.flat());
  return Buffer.concat([
    Buffer.from('VOX '),
    int(200),
    Buffer.from('MAIN'),
    int(0),
    int(children.length),
    children,
  ]);
}

/** `voxels` are [x, y, z, colour index], with y to the north. */
export const shape = (size, ...voxels) => [
  voxChunk('SIZE', ...size),
  voxChunk('XYZI', voxels.length, Buffer.from(voxels.flat())),
];

export const transformNode = (id, child, frame = {}, attributes = {}, layer = 0) =>
  voxChunk('nTRN', id, attributes, child, -1, layer, 1, frame);

/** Each object is [model index, frame, attributes, layer]. */
export const voxScene = (...objects) => [
  transformNode(0, 1, {}, {}, -1),
  voxChunk('nGRP', 1, {}, objects.length, ...objects.map((_, at) => 2 + 2 * at)),
  ...objects.flatMap(([model, ...rest], at) => [
    transformNode(2 + 2 * at, 3 + 2 * at, ...rest),
    voxChunk('nSHP', 3 + 2 * at, {}, 1, model, {}),
  ]),
];

/** A floor of two by two voxels in a box of that size, with a chunk that we pass over. */
export const slabVox = (color) =>
  voxFile(
    shape([2, 2, 2], [0, 0, 0, color], [1, 0, 0, color], [0, 1, 0, color], [1, 1, 0, color]),
    voxChunk('MATL', 1, { _type: '_glass' }),
  );

/** Colour indices by level, with rows from north to south. */
export const levelsOf = (model) =>
  Array.from({ length: model.levels }, (_, z) =>
    Array.from({ length: model.height }, (_, y) =>
      Array.from({ length: model.width }, (_, x) => voxelAt(model, x, y, z) || '.').join(''),
    ).join('/'),
  );

const COMPONENT_TYPES = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Float32Array: 5126,
};

/** Each of `arrays` is [typed array, type, more fields], and gives the view and the accessor of its index. */
function glbParts(fields, arrays) {
  let length = 0;
  const pieces = arrays.map(([array]) =>
    Buffer.from(array.buffer, array.byteOffset, array.byteLength),
  );
  const pad = (piece) => Buffer.concat([piece, Buffer.alloc(-piece.length & 3)]);
  const json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    bufferViews: pieces.map((piece) => {
      const view = { buffer: 0, byteOffset: length, byteLength: piece.length };
      length += pad(piece).length;
      return view;
    }),
    accessors: arrays.flatMap(([array, type, more], bufferView) => {
      const [componentType, size] = [
        COMPONENT_TYPES[array.constructor.name],
        Number(type?.at(-1)) || 1,
      ];
      return type ? { bufferView, componentType, type, count: array.length / size, ...more } : [];
    }),
    buffers: [{ byteLength: length }],
    ...fields,
  };
  return [json, Buffer.concat(pieces.map(pad))];
}

export function glbFile(json, binary) {
  const given = Buffer.from(JSON.stringify(json) ?? '');
  const body = Buffer.concat([given, Buffer.alloc(-given.length & 3, ' ')]);
  const chunks = [
    int(body.length),
    Buffer.from('JSON'),
    body,
    int(binary.length),
    Buffer.from('BIN\0'),
    binary,
  ];
  return Buffer.concat([
    Buffer.from('glTF'),
    int(2),
    int(28 + body.length + binary.length),
    ...chunks,
  ]);
}

export const glb = (fields, arrays) => glbFile(...glbParts(fields, arrays));

export const TEXTURE = png('ab', 'cd');

/** A unit square on the ground that faces up, with a texture. */
export function paveParts(
  image = { uri: 'Textures/map.png' },
  fields = {},
  height = 0,
  arrays = [],
) {
  const corners = [
    [-0.5, -0.5],
    [-0.5, 0.5],
    [0.5, 0.5],
    [0.5, -0.5],
  ];
  return glbParts(
    {
      meshes: [
        { primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, indices: 2, material: 0 }] },
      ],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      textures: [{ source: 0 }],
      images: [image],
      ...fields,
    },
    [
      [Float32Array.from(corners.flatMap(([x, z]) => [x, height, z])), 'VEC3'],
      [Float32Array.from(corners.flat(), (it) => it + 0.5), 'VEC2'],
      [Uint8Array.of(0, 1, 2, 0, 2, 3), 'SCALAR'],
      ...arrays,
    ],
  );
}

export const paveGlb = (...args) => glbFile(...paveParts(...args));

export const readModel = (bytes, lookUp = () => TEXTURE) => new ModelReader().read(bytes, lookUp);
