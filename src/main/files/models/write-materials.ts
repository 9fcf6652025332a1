/** Materials as glTF's JSON, for a module's file and for an exported scene. */
import { getOrInsert } from '../../../core/collections';
import type {
  MaterialFinish,
  FinishValue,
  ImageFile,
  Material,
  Sampling,
  Texture,
} from '../../../core/models/model';
import { samplerOf } from './gltf-samplers';

type Fields = Record<string, unknown>;

/** Each gives an index among the file's images. */
export interface ImagePlaces {
  ofTexture(texture: Texture): number;
  ofFile(image: ImageFile): number;
}

/** A list in which equal things are listed once. */
class UniqueList {
  readonly items: object[] = [];
  private readonly indices = new Map<string, number>();

  indexOf(item: object): number {
    const key = JSON.stringify(item);
    return getOrInsert(this.indices, key, () => this.items.push(item) - 1);
  }
}

export class MaterialWriter {
  private readonly materials = new UniqueList();
  private readonly textures = new UniqueList();
  private readonly samplers = new UniqueList();
  private readonly extensions = new Set<string>();

  constructor(private readonly images: ImagePlaces) {}

  /** Gives its index, which equal materials share. */
  add(given: Material): number {
    const { name, color, texture, alphaMode, isDoubleSided, finish = {} } = given;
    const { material, pbrMetallicRoughness, ...extensions } = this.groupsOf(finish);
    for (const extension of Object.keys(extensions)) this.extensions.add(extension);
    return this.materials.indexOf({
      ...material,
      name,
      pbrMetallicRoughness: {
        baseColorFactor: color,
        baseColorTexture: texture && { index: this.texture(this.images.ofTexture(texture), given) },
        metallicFactor: 0,
        ...pbrMetallicRoughness,
      },
      alphaMode,
      // It is an error beside any other mode, which a layer's opacity may have set.
      ...(alphaMode !== 'MASK' && { alphaCutoff: undefined }),
      doubleSided: isDoubleSided || undefined,
      ...(Object.keys(extensions).length > 0 && { extensions }),
    });
  }

  /** The file's lists, without those that are empty. */
  get fields(): Fields {
    const lists = {
      materials: this.materials.items,
      textures: this.textures.items,
      samplers: this.samplers.items,
      extensionsUsed: [...this.extensions],
    };
    return Object.fromEntries(Object.entries(lists).filter(([, { length }]) => length > 0));
  }

  private groupsOf(finish: MaterialFinish): Partial<Record<string, Fields>> {
    return mapValues(finish, (fields) => mapValues(fields, (value) => this.valueOf(value)));
  }

  private valueOf(value: FinishValue): unknown {
    if (typeof value === 'number' || Array.isArray(value)) return value;
    const { image, uvSet, scale, strength } = value;
    const index = this.texture(this.images.ofFile(image), value);
    return { index, texCoord: uvSet || undefined, scale, strength };
  }

  private texture(source: number, sampling: Sampling): number {
    return this.textures.indexOf({ source, sampler: this.samplers.indexOf(samplerOf(sampling)) });
  }
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
