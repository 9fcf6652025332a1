/**
 * One module's mesh as binary glTF, for a tileset to hold. Exports use glTF Transform, but a save is
 * synchronous and that library writes only asynchronously.
 */
import type { ImageFile, MeshModel, ModelFile } from '../../../core/models/model';
import { boxOfSurfaces } from '../../../core/models/space';
import type { Box3 } from '../../../core/models/space';
import { fileTypeOf, toDataUrl } from '../file-types';
import { encodePng } from '../png';
import { joinGlb, padded, splitGlb } from './glb-container';
import { pathOfUri } from './read-glb';
import { MaterialWriter } from './write-materials';

const [FLOAT, UNSIGNED_INT] = [5126, 5125];
const [VERTICES, INDICES] = [34962, 34963];

type Fields = Record<string, unknown>;

/** A file's buffer, as it grows. */
class Views {
  private readonly pieces: Buffer[] = [];
  private length = 0;

  constructor(
    readonly list: Fields[] = [],
    start: Uint8Array = new Uint8Array(),
  ) {
    this.append(start);
  }

  add({ buffer, byteOffset, byteLength }: ArrayBufferView, target?: number): number {
    const view = { buffer: 0, byteOffset: this.length, byteLength, target };
    this.append(new Uint8Array(buffer, byteOffset, byteLength));
    return this.list.push(view) - 1;
  }

  image(bytes: Uint8Array): Fields {
    return { bufferView: this.add(bytes), mimeType: fileTypeOf(bytes).mediaType };
  }

  get bytes(): Buffer {
    return Buffer.concat(this.pieces);
  }

  private append(bytes: Uint8Array): void {
    this.pieces.push(padded(bytes));
    this.length += this.pieces.at(-1)!.length;
  }
}

/** Its textures lie beside it, each under a name that follows from its bytes, so that models share them. */
export function writeGlb(
  { surfaces }: MeshModel,
  fileOf: (image: Uint8Array) => ImageFile,
): Pick<ModelFile, 'bytes' | 'images'> {
  const views = new Views();
  const accessors: Fields[] = [];
  const images: Record<string, ImageFile> = {};
  const attribute = (values: Float32Array, size: number, bounds?: Box3): number => {
    const [bufferView, count] = [views.add(values, VERTICES), values.length / size];
    accessors.push({ bufferView, componentType: FLOAT, count, type: `VEC${size}`, ...bounds });
    return accessors.length - 1;
  };
  const ofFile = (image: ImageFile): number => {
    const path = `texture-${image.contentKey.slice(0, 12)}${fileTypeOf(image.bytes).extension}`;
    images[path] = image;
    return Object.keys(images).indexOf(path);
  };
  const materials = new MaterialWriter({
    ofFile,
    ofTexture: (texture) => ofFile(texture.image ?? fileOf(encodePng(texture))),
  });

  const drawn = surfaces.filter(({ indices }) => indices.length > 0);
  const primitives = drawn.map((surface) => {
    const { positions, normals, colors, uvs, moreUvs = [], indices, material } = surface;
    const attributes = {
      POSITION: attribute(positions, 3, boxOfSurfaces([surface])),
      NORMAL: attribute(normals, 3),
      COLOR_0: colors && attribute(colors, 3),
      ...Object.fromEntries(
        (uvs ? [uvs, ...moreUvs] : []).map((it, set) => [`TEXCOORD_${set}`, attribute(it, 2)]),
      ),
    };
    const [bufferView, count] = [views.add(indices, INDICES), indices.length];
    accessors.push({ bufferView, componentType: UNSIGNED_INT, count, type: 'SCALAR' });
    const alphaMode = material.alphaMode ?? (material.color[3] < 1 ? 'BLEND' : undefined);
    return {
      attributes,
      indices: accessors.length - 1,
      material: materials.add({ ...material, alphaMode }),
    };
  });
  const binary = views.bytes;
  const json = {
    asset: { version: '2.0', generator: 'Tilewright' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [drawn.length > 0 ? { mesh: 0 } : {}],
    ...(drawn.length > 0 && {
      meshes: [{ primitives }],
      ...materials.fields,
      accessors,
      bufferViews: views.list,
      buffers: [{ byteLength: binary.length }],
    }),
    ...(Object.keys(images).length > 0 && { images: Object.keys(images).map((uri) => ({ uri })) }),
  };
  return { bytes: joinGlb(json, binary), images };
}

/** The same file, with the images that lay beside it inside. All else in it stays. */
export function withImagesInside({ bytes, images }: Pick<ModelFile, 'bytes' | 'images'>): Buffer {
  const { json, binary } = splitGlb(bytes);
  const fields = json as { images: { uri?: string }[]; bufferViews?: Fields[]; buffers?: Fields[] };
  const views = new Views(fields.bufferViews, binary);
  const inside = fields.images.map(({ uri, ...rest }) => {
    const path = pathOfUri(uri);
    if (path === undefined || !Object.hasOwn(images, path)) return { ...rest, uri };
    const { bytes: image } = images[path];
    if (binary) return { ...rest, ...views.image(image) };
    // Without a chunk of bytes, the first buffer is not ours to extend.
    return { ...rest, uri: toDataUrl(image) };
  });
  const whole = views.bytes;
  const buffers = binary && [{ byteLength: whole.length }, ...(fields.buffers ?? []).slice(1)];
  return joinGlb(
    { ...fields, images: inside, ...(buffers && { buffers, bufferViews: views.list }) },
    whole,
  );
}
