import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { cutSurface } from '../../src/core/models/cut-surface';
import { modelDigest } from '../../src/core/models/digest';
import { texelAt } from '../../src/core/render/rasterise';
import { encodeGlb } from '../../src/main/files/glb';
import { splitGlb } from '../../src/main/files/models/glb-container';
import { writeGlb } from '../../src/main/files/models/write-glb';
import { model as modelSchema } from '../../src/protocol/schemas';
import { paveGlb, readModel, TEXTURE } from '../support/models';
import { png } from '../support/pictures';
import { refusalOf } from '../support/refusal';

const [CLAMP, MIRROR] = [33071, 33648];
const BUMPS = png('dc', 'ba');
const lookUp = (path) => (path === 'bumps.png' ? BUMPS : TEXTURE);

const BRASS = {
  name: 'brass',
  pbrMetallicRoughness: { baseColorTexture: { index: 0 }, roughnessFactor: 0.25 },
  emissiveFactor: [1, 0.5, 0],
  emissiveTexture: { index: 0 },
  normalTexture: { index: 1, scale: 2, extensions: { KHR_texture_transform: { scale: [4, 4] } } },
  alphaMode: 'MASK',
  alphaCutoff: 0.1,
  extensions: {
    KHR_materials_clearcoat: { clearcoatFactor: 1, clearcoatTexture: { index: 1 } },
    ACME_fur: { length: 3 },
  },
};

const pave = (material) =>
  readModel(
    paveGlb(undefined, {
      materials: [material],
      textures: [{ source: 0, sampler: 0 }, { source: 1 }],
      samplers: [{ wrapS: CLAMP, wrapT: MIRROR }],
      images: [{ uri: 'map.png' }, { uri: 'bumps.png' }],
    }),
    lookUp,
  );

describe('a module’s material', () => {
  it('is exported whole, also after crossing to the window and being cut', async () => {
    const [surface] = modelSchema.parse(pave(BRASS)).surfaces;
    const surfaces = cutSurface(surface, 0, 0);
    const bytes = await encodeGlb({
      name: 's',
      nodes: [{ name: 'n', mesh: { name: 'm', surfaces } }],
    });
    expect((await validateBytes(new Uint8Array(bytes))).issues.numErrors).toBe(0);
    const { json } = splitGlb(bytes);
    const extensions = { ...BRASS.extensions, ACME_fur: undefined };
    expect(json.materials).toEqual([
      {
        ...BRASS,
        pbrMetallicRoughness: {
          ...BRASS.pbrMetallicRoughness,
          baseColorFactor: [1, 1, 1, 1],
          metallicFactor: 1,
        },
        normalTexture: { index: expect.any(Number), scale: 2, texCoord: 1 },
        extensions,
      },
    ]);
    expect([json.images.length, json.samplers[0]]).toEqual([2, { wrapS: CLAMP, wrapT: MIRROR }]);

    const [{ uvs, moreUvs, material }] = readModel(bytes).surfaces;
    expect(moreUvs).toEqual([uvs.map((it) => 4 * it)]);
    expect(BUMPS.equals(material.finish.material.normalTexture.image.bytes)).toBe(true);
  });

  it('outlasts a save of the module without its file', () => {
    const model = pave(BRASS);
    const { bytes, images } = writeGlb(model);
    expect(modelDigest(readModel(bytes, (path) => images[path].bytes))).toBe(modelDigest(model));
  });

  it('makes another model when only its finish changes, so that a link reloads', () => {
    const dimmed = { ...BRASS, emissiveFactor: [0.5, 0.5, 0] };
    expect(modelDigest(pave(dimmed))).not.toBe(modelDigest(pave(BRASS)));
  });

  it('clamps and mirrors its texture in pictures', () => {
    const [surface] = pave(BRASS).surfaces;
    const at = (u, v) =>
      texelAt({ ...surface, uvs: surface.uvs.map((_, at) => (at % 2 ? v : u)) }, 0, 0, 0);
    expect([at(1.25, 1.25), at(-0.25, -0.25)]).toEqual([at(0.75, 0.75), at(0.25, 0.25)]);
  });

  it('is refused if one of its maps is not in the file', () => {
    expect(refusalOf(() => pave({ occlusionTexture: { index: 7 } }))).toContain(
      'lacks textures[7]',
    );
  });
});
