import { expect, it } from 'vitest';
import { writeVox } from '../../src/core/formats/vox/write';
import { modelDigest } from '../../src/core/models/digest';
import { ModelReader } from '../../src/main/files/models/model-reader';
import { withImagesInside } from '../../src/main/files/models/write-glb';
import { model as sentModel } from '../../src/protocol/schemas';
import {
  glbFile,
  paveParts,
  readModel,
  shape,
  TEXTURE,
  voxChunk,
  voxFile,
  voxScene,
} from '../support/models';
import { fuzz, TEST_OPTIONS, unlessRefused } from './fuzz';
import { mutateBytes, mutateChunks, mutateTree } from './mutations';

/** Whatever is read is something that the host takes back from the window. */
function readsModel(bytes) {
  const parts = () => new ModelReader().parts(bytes, () => TEXTURE).map((part) => part.read());
  const model = unlessRefused(() => readModel(bytes));
  for (const it of [...(model ? [model] : []), ...(unlessRefused(parts) ?? [])])
    sentModel.parse(it);
  return model;
}

it('reads or refuses mutated MagicaVoxel files', TEST_OPTIONS, () => {
  const chunks = [
    ...shape([3, 2, 1], [0, 0, 0, 1], [2, 1, 0, 2]),
    ...shape([1, 1, 2], [0, 0, 1, 3]),
    ...voxScene(
      [0, { _t: '1 -2 3', _r: '17' }, { _name: 'a' }],
      [1, { _r: '105' }],
      [0, {}, {}, 1],
    ),
    voxChunk('LAYR', 1, { _hidden: '1' }, -1),
    voxChunk('RGBA', Buffer.alloc(1024, 7)),
  ];
  return fuzz(400, (random) => {
    const change = (chunk) =>
      voxChunk(chunk.toString('latin1', 0, 4), mutateBytes(random, chunk.subarray(12)));
    const model = readsModel(
      random.below(4)
        ? voxFile(mutateChunks(random, chunks, change))
        : mutateBytes(random, voxFile(chunks)),
    );
    if (model) expect(modelDigest(readModel(writeVox(model)))).toBe(modelDigest(model));
    return model;
  });
});

it('reads or refuses mutated glTF files', TEST_OPTIONS, () => {
  const transform = {
    KHR_texture_transform: { offset: [0, 1], rotation: 1, scale: [2, 2], texCoord: 0 },
  };
  const baseColorTexture = { index: 0, extensions: transform };
  const instancing = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0, SCALE: 0 } } };
  const [json, binary] = paveParts(
    undefined,
    {
      scene: 0,
      nodes: [
        { children: [1, 2], matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 1, 2, 3, 1] },
        { mesh: 0, rotation: [0, 1, 0, 0] },
        { mesh: 0, extensions: instancing },
      ],
      materials: [
        {
          alphaMode: 'MASK',
          pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 1], baseColorTexture },
        },
      ],
      textures: [{ source: 0, sampler: 0 }, { source: 1 }],
      samplers: [{ magFilter: 9728 }],
      images: [{ uri: 'map.png' }, { bufferView: 3 }],
    },
    0,
    [[TEXTURE]],
  );
  json.meshes[0].primitives.push({ attributes: { POSITION: 0, NORMAL: 0, COLOR_0: 0 }, mode: 5 });
  json.accessors[1].sparse = {
    count: 1,
    indices: { bufferView: 2, componentType: 5121 },
    values: { bufferView: 0 },
  };
  json.bufferViews[0].byteStride = 12;
  return fuzz(300, (random) => {
    const model = readsModel(
      random.below(4)
        ? glbFile(mutateTree(random, json), binary)
        : mutateBytes(random, glbFile(json, binary)),
    );
    if (model && Object.keys(model.file.images).length > 0)
      expect(modelDigest(readModel(withImagesInside(model.file)))).toBe(modelDigest(model));
    return model;
  });
});
