/**
 * How a tileset's file holds models. Each keeps the bytes that it came as, so the images that lay
 * beside it are stored once for all, in the file's `textures`.
 */
import { existsSync } from 'node:fs';
import { win32 } from 'node:path';
import type { Tileset } from '../../../core/document/model';
import { InputError, within } from '../../../core/errors';
import { writeVox } from '../../../core/formats/vox/write';
import { unchangedFileOf } from '../../../core/models/digest';
import type { ImageFile, Model, ModelFile } from '../../../core/models/model';
import { isModelName } from '../../../protocol/files';
import { checkPathLength, dataOf } from '../disk';
import { hasRoot, relativePath, wholePath } from '../link-paths';
import { checkImageName } from '../png';
import { digestOf } from '../stamps';
import { ModelReader } from './model-reader';
import { withImagesInside, writeGlb } from './write-glb';

/** The files round a tileset's own, by relative paths. */
export interface FilesBeside {
  exists(path: string): boolean;
  bytes(path: string): Uint8Array;
  /** Whether it lies outside the tileset's folder. */
  isOutside(path: string): boolean;
  /** Nothing if they are on no disk. */
  placeOf(path: string): Pick<ModelFile, 'path' | 'isOwn'> | undefined;
}

/** Gives the model for each tile's `model`. Tiles that have the same one share it. */
export function modelOpener(
  { textures = {} }: Tileset<string>,
  neighbours: FilesBeside,
): (source: string) => Model {
  const reader = new ModelReader();
  const known = new Map<string, Model>();
  const listed = new Map<string, Uint8Array>();
  const named = (source: string, checkName: (name: string) => void): Uint8Array => {
    checkPathLength(source);
    return within(source, () => {
      if (hasRoot(source)) throw new InputError('must be a path relative to the tileset');
      checkName(source);
      return neighbours.bytes(source);
    });
  };
  const open = (source: string): Model => {
    const data = dataOf(source);
    const bytes = data ?? named(source, checkModelName);
    const place = data ? undefined : neighbours.placeOf(source);
    const imagePaths: string[] = [];
    let isSavedInside = !!data || !!place?.isOwn;
    const lookUp = (path: string): Uint8Array => {
      const beside = data ? path : win32.join(source, '..', path);
      const isOurs = data || place?.isOwn || !neighbours.exists(beside);
      if (!isOurs || !Object.hasOwn(textures, path)) {
        const image = neighbours.bytes(beside);
        imagePaths.push(beside);
        return image;
      }
      const stored = textures[path];
      if (!listed.has(path)) listed.set(path, dataOf(stored) ?? named(stored, checkImageName));
      if (!/^data:/i.test(stored)) imagePaths.push(stored);
      isSavedInside = true;
      return listed.get(path)!;
    };
    const read = (): Model => {
      const model = reader.read(bytes, lookUp);
      // A stranger's file could name a private image, which the next save would copy into it.
      const outside = isSavedInside && imagePaths.find((path) => neighbours.isOutside(path));
      if (!outside) return model;
      throw new InputError(`${outside}: lies outside the tileset’s folder; move it inside`);
    };
    if (data) return read();
    const model = within(source, read);
    return { ...model, file: { ...model.file!, ...place } };
  };
  return (source) => {
    if (known.has(source)) reader.budget.addCopy(known.get(source)!);
    else known.set(source, open(source));
    return known.get(source)!;
  };
}

function checkModelName(path: string): void {
  if (!isModelName(path) || path.includes('\0')) throw new InputError('is not a .vox or .glb file');
}

/** Each gives what stands for the bytes in the file: a data URL or a path. */
export interface ModelStore {
  model(bytes: Uint8Array, tileIndex: number): string;
  texture(image: ImageFile, path: string): string;
  /** For a whole path. */
  named(path: string): string;
}

/** Gives each tile's `model`, and then the `textures` that they need. */
export class ModelSaver {
  private readonly images = new Map<string, ImageFile>();

  constructor(
    private readonly tilesetPath: string,
    private readonly store: ModelStore,
  ) {}

  /** One that the author named by a path stays that path until it is edited. */
  save(model: Model, tileIndex: number): string {
    const file = unchangedFileOf(model);
    if (file?.path && !file.isOwn && this.canName(file)) return this.store.named(file.path);
    const encoded = file ?? encodeModel(model);
    const images = Object.entries(encoded.images);
    // Two kits may each have their own "Textures/colormap.png".
    const clashes = images.some(
      ([path, { contentKey }]) => (this.images.get(path)?.contentKey ?? contentKey) !== contentKey,
    );
    if (clashes) return this.store.model(withImagesInside(encoded), tileIndex);
    for (const [path, image] of images) this.images.set(path, image);
    return this.store.model(encoded.bytes, tileIndex);
  }

  textures(): Record<string, string> | undefined {
    if (this.images.size === 0) return undefined;
    const sorted = [...this.images].sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(sorted.map(([path, it]) => [path, this.store.texture(it, path)]));
  }

  /** Not one that is gone or out of reach, since the tileset must open again. */
  private canName(file: ModelFile): boolean {
    return pathsOfModel(file).every(existsSync) && !!relativePath(this.tilesetPath, file.path!);
  }
}

/** Its own and its images', if the tileset names it by a path. */
export function pathsOfModel({ path, images }: Pick<ModelFile, 'path' | 'images'>): string[] {
  return path ? [path, ...Object.keys(images).map((image) => wholePath(path, image))] : [];
}

function encodeModel(model: Model): Pick<ModelFile, 'bytes' | 'images'> {
  if (model.kind === 'voxels') return { bytes: writeVox(model), images: {} };
  return writeGlb(model, (bytes) => ({ contentKey: digestOf(Buffer.from(bytes)), bytes }));
}
