/** Decodes the .vox and .glb files of one tileset or one import, which share their limits and images. */
import { getOrInsert } from '../../../core/collections';
import { checkNotEmpty, InputError, withinLimits } from '../../../core/errors';
import { imageKindByName, imageKindOf } from '../../../core/formats/sheet/image-kinds';
import { isVox } from '../../../core/formats/vox/chunks';
import { readVox, voxParts } from '../../../core/formats/vox/read';
import { LIMITS } from '../../../core/limits';
import { lazy } from '../../../core/memo';
import { ModelBudget } from '../../../core/models/budget';
import { modelDigest } from '../../../core/models/digest';
import type { ImageFile, Model, Texture, VoxelModel } from '../../../core/models/model';
import { along, boxOfSurfaces } from '../../../core/models/space';
import type { Box3 } from '../../../core/models/space';
import type { VoxelSize } from '../../../core/models/voxels';
import { megabytes, uniqueNamer } from '../../../core/words';
import { checkPathLength, checkSize } from '../disk';
import { decodeImage } from '../images';
import { hasRoot } from '../link-paths';
import { digestOf } from '../stamps';
import { isGlb } from './glb-container';
import { GlbReader } from './read-glb';

/** Gives the bytes of an image by its path from the model. */
export type ImageLookup = (path: string) => Uint8Array;

/** One object of a file that holds several. */
export interface ModelPart {
  /** No other in the file has it. Without a name of its own, it is its number. */
  readonly name: string;
  readonly isNamed: boolean;
  readonly read: () => Model;
  /** In the scene. It may have to read the model. */
  readonly box: () => Box3;
}

export class ModelReader {
  readonly budget = new ModelBudget();
  private readonly images = new Map<string, ImageFile>();
  private readonly textures = new Map<ImageFile, Texture>();
  private imageBytes = 0;

  /** By what the bytes are, whatever the file is called. */
  read(bytes: Uint8Array, lookUp: ImageLookup): Model {
    this.budget.addBytes(bytes);
    const images = new Map<string, ImageFile>();
    const withFile = (model: Model): Model => ({
      ...model,
      file: {
        bytes: new Uint8Array(bytes),
        images: Object.fromEntries(images),
        digest: modelDigest(model),
      },
    });
    if (isVox(bytes)) return withFile(this.readVoxels((check) => readVox(bytes, check)));
    const boundedLookUp = bounded(lookUp);
    const imageAt = (path: string): ImageFile => {
      return getOrInsert(images, path, () => this.imageAt(path, boundedLookUp));
    };
    const glb = this.openGlb(bytes, imageAt);
    const model = glb.read();
    // Images that its scene does not use go along with the file, if they are there.
    for (const path of glb.imagePaths) withinLimits(() => imageAt(path));
    return withFile(model);
  }

  parts(bytes: Uint8Array, lookUp: ImageLookup): ModelPart[] {
    const unique = uniqueNamer();
    const naming = (name: string | undefined, at: number): Pick<ModelPart, 'name' | 'isNamed'> => ({
      name: unique(name || String(at + 1)),
      isNamed: !!name,
    });
    if (isVox(bytes)) {
      return voxParts(bytes).map((part, at) => ({
        ...naming(part.name, at),
        read: () => this.readVoxels((check) => part.read(check)),
        box: () => part.box,
      }));
    }
    const boundedLookUp = bounded(lookUp);
    const glb = this.openGlb(bytes, (path) => this.imageAt(path, boundedLookUp));
    return glb.parts().map((part, at) => {
      const read = lazy(() => part.read());
      const box = (): Box3 => {
        const { min, max } = boxOfSurfaces(read().surfaces);
        return { min: along(min, part.place), max: along(max, part.place) };
      };
      return { ...naming(part.name, at), read, box };
    });
  }

  private readVoxels(read: (checkSize: (size: VoxelSize) => void) => VoxelModel): VoxelModel {
    const model = read((size) => this.budget.addVoxels(size));
    this.budget.addFaces(model);
    return model;
  }

  private openGlb(bytes: Uint8Array, imageAt: (path: string) => ImageFile): GlbReader {
    checkNotEmpty(bytes);
    if (!isGlb(bytes)) throw new InputError('is neither a MagicaVoxel .vox nor a glTF .glb file');
    const take = bounded((image: Uint8Array) => image);
    return new GlbReader(bytes, {
      budget: this.budget,
      imageAt,
      imageOf: (it) => this.fileOf(take(it)),
      decode: (it) => this.decode(it),
    });
  }

  private imageAt(path: string, lookUp: ImageLookup): ImageFile {
    checkPathLength(path);
    if (hasRoot(path) || /^[a-z][\w+.-]*:|\0/i.test(path))
      throw new InputError(
        'is a URL or a whole path; a texture must lie in the model or beside it',
      );
    // So that no other kind of file is even opened.
    checkTextureKind(imageKindByName(path));
    return this.fileOf(lookUp(path));
  }

  private fileOf(bytes: Uint8Array): ImageFile {
    checkNotEmpty(bytes);
    checkTextureKind(imageKindOf(bytes));
    const contentKey = digestOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    if (!this.images.has(contentKey)) {
      checkSize((this.imageBytes += bytes.length));
      this.images.set(contentKey, { contentKey, bytes: new Uint8Array(bytes) });
    }
    return this.images.get(contentKey)!;
  }

  private decode(image: ImageFile): Texture {
    if (!this.textures.has(image)) {
      // The decoder refuses one past `LIMITS.sheetPixels` by its header.
      const raster = decodeImage(Buffer.from(image.bytes));
      this.budget.addTexture(raster);
      this.textures.set(image, { ...raster, contentKey: `${image.contentKey} decoded`, image });
    }
    return this.textures.get(image)!;
  }
}

/** It refuses once it has given more than a file may hold, since a model can name one image many times. */
function bounded<Key>(bytesOf: (key: Key) => Uint8Array): (key: Key) => Uint8Array {
  let given = 0;
  return (key) => {
    if (given > LIMITS.fileBytes)
      throw new InputError(`takes the model’s images past ${megabytes(LIMITS.fileBytes)}`);
    const bytes = bytesOf(key);
    given += bytes.length;
    return bytes;
  };
}

function checkTextureKind(kind?: string): void {
  if (kind !== 'PNG' && kind !== 'JPEG') throw new InputError('is not a PNG or JPEG image');
}
