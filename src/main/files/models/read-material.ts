/** A material of a .glb file: what we show of it, and its finish. */
import { InputError } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import type {
  MaterialFinish,
  FinishValue,
  ImageFile,
  Material,
  Sampling,
  Texture,
} from '../../../core/models/model';
import { clamp } from '../../../core/numbers';
import { counted } from '../../../core/words';
import type { GltfJson, GltfTextureInfo } from './glb-check';
import { damaged } from './glb-container';
import type { UvMapping } from './glb-surface';
import { samplingOf } from './gltf-samplers';

/** By their index in the file. */
export interface GlbImages {
  file(index: number): ImageFile;
  decoded(index: number): Texture;
}

type GivenFields = Record<string, number | number[] | GltfTextureInfo | undefined>;

/** `mappings` give the surface's `uvs`, and then its `moreUvs`. */
export function readMaterial(
  json: GltfJson,
  index: number,
  images: GlbImages,
): { material: Material; mappings: UvMapping[] } {
  const {
    name,
    alphaMode = 'OPAQUE',
    doubleSided,
    pbrMetallicRoughness = {},
    extensions = {},
    ...own
  } = json.materials[index];
  const {
    baseColorFactor = [1, 1, 1, 1],
    baseColorTexture,
    metallicFactor = 1,
    roughnessFactor = 1,
    metallicRoughnessTexture,
  } = pbrMetallicRoughness;
  const uses = new TextureUses(json, images);
  const base = baseColorTexture && uses.add(baseColorTexture);
  const [red, green, blue, alpha] = baseColorFactor.map((it) => clamp(it, 0, 1));

  // What a material without a finish has anyway is left out.
  const plain = {
    material: uses.fieldsOf({
      ...own,
      emissiveFactor: own.emissiveFactor?.some(Boolean) ? own.emissiveFactor : undefined,
    }),
    pbrMetallicRoughness: uses.fieldsOf({
      metallicFactor: metallicFactor === 0 ? undefined : metallicFactor,
      roughnessFactor: roughnessFactor === 1 ? undefined : roughnessFactor,
      metallicRoughnessTexture,
    }),
  };
  const groups = [
    ...Object.entries(plain).filter(([, fields]) => Object.keys(fields).length > 0),
    ...Object.entries(extensions).flatMap(([group, fields]) =>
      fields && /^KHR_materials_\w+$/.test(group) ? [[group, uses.fieldsOf(fields)] as const] : [],
    ),
  ];
  const material: Material = {
    ...(name && { name }),
    color: [red, green, blue, alphaMode === 'OPAQUE' ? 1 : alpha],
    ...(base && { texture: images.decoded(base.source), ...base.sampling }),
    ...(alphaMode !== 'OPAQUE' && { alphaMode }),
    ...(doubleSided && { isDoubleSided: true }),
    ...(groups.length > 0 && { finish: Object.fromEntries(groups) }),
  };
  return { material, mappings: [...uses.mappings.values()] };
}

/** The textures of one material. Those that are laid alike share their coordinates. */
class TextureUses {
  readonly mappings = new Map<string, UvMapping>();

  constructor(
    private readonly json: GltfJson,
    private readonly images: GlbImages,
  ) {}

  /** Nothing for a texture without an image. */
  add(info: GltfTextureInfo): { source: number; uvSet: number; sampling: Sampling } | undefined {
    const { json, mappings } = this;
    if (info.index >= json.textures.length) throw damaged(`it lacks textures[${info.index}]`);
    const { source, sampler = -1 } = json.textures[info.index];
    if (source === undefined) return undefined;
    const mapping = mappingOf(info);
    const key = JSON.stringify(mapping);
    if (mappings.set(key, mapping).size > LIMITS.uvSets)
      throw new InputError(
        `has a material whose textures are laid in more than the limit of ${counted(LIMITS.uvSets, 'way')}`,
      );
    return {
      source,
      uvSet: [...mappings.keys()].indexOf(key),
      sampling: samplingOf(json.samplers[sampler]),
    };
  }

  fieldsOf(given: GivenFields): MaterialFinish[string] {
    const fields = Object.entries(given).flatMap(([field, value]) => {
      const kept = /^\w+Texture$/.test(field) ? this.mapOf(value) : factorOf(value);
      return kept === undefined ? [] : [[field, kept] as const];
    });
    return Object.fromEntries(fields);
  }

  private mapOf(info: GivenFields[string]): FinishValue | undefined {
    if (typeof info !== 'object' || Array.isArray(info)) return undefined;
    const [use, { scale, strength }] = [this.add(info), info];
    return (
      use && {
        image: this.images.file(use.source),
        uvSet: use.uvSet,
        ...use.sampling,
        ...(scale !== undefined && { scale }),
        ...(strength !== undefined && { strength }),
      }
    );
  }
}

function factorOf(value: GivenFields[string]): FinishValue | undefined {
  return typeof value === 'number' || Array.isArray(value) ? value : undefined;
}

function mappingOf({ texCoord = 0, extensions }: GltfTextureInfo): UvMapping {
  const transform = extensions?.KHR_texture_transform ?? {};
  const { offset: [left, top] = [0, 0], scale: [across, down] = [1, 1], rotation = 0 } = transform;
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return {
    set: transform.texCoord ?? texCoord,
    rows: [
      [across * cos, down * sin, left],
      [-across * sin, down * cos, top],
    ],
  };
}
