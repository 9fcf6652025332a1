import { IMPORT_EXTENSIONS } from '../core/formats/importers';
import { imageKindByName } from '../core/formats/sheet/image-kinds';

/** A file as it was last read or written. Save replaces it only if it is unchanged. */
export interface FileVersion {
  readonly path: string;
  readonly digest: string;
}

/**
 * The name with `extension` once. A dialog selects only the stem of the name that it suggests, so a
 * whole name typed there ends in it twice. Of ".tileset.json", the ".json" alone is enough.
 */
export function withExtension(name: string, extension: string): string {
  const last = lastExtension(extension);
  const stem = hasExtension(name, extension) ? name.slice(0, -extension.length) : undefined;
  const start = extension.slice(0, -last.length);
  const isUnfinished = (it: string): boolean => start !== '' && hasExtension(it, start);
  if (stem && (hasExtension(stem, last) || isUnfinished(stem)))
    return withExtension(stem, extension);
  if (hasExtension(name, last)) return name;
  return name + (isUnfinished(name) ? last : extension);
}

export function hasExtension(name: string, extension: string): boolean {
  return name.toLowerCase().endsWith(extension);
}

const ASEPRITE_EXTENSIONS = ['.aseprite', '.ase'] as const;
export const IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.jfif', ...ASEPRITE_EXTENSIONS] as const;

export function isImageName(name: string): boolean {
  return IMAGE_EXTENSIONS.some((extension) => hasExtension(name, extension));
}

/** Also of the kinds that are not read, so that they are refused as what they are. */
export function isAnyImageName(name: string): boolean {
  return isImageName(name) || imageKindByName(name) !== undefined;
}

export const MODEL_EXTENSIONS = ['.vox', '.glb'] as const;

export function isModelName(name: string): boolean {
  return MODEL_EXTENSIONS.some((extension) => hasExtension(name, extension));
}

/** Of a kind that is not read, so that it is refused as what it is. */
export function isOtherModelName(name: string): boolean {
  return /\.(gltf|obj|fbx|dae|stl|ply|blend|usd[acz]?|qb)$/i.test(name);
}

export function isAsepriteName(name: string): boolean {
  return ASEPRITE_EXTENSIONS.some((extension) => hasExtension(name, extension));
}

export function lastExtension(extension: string): string {
  return extension.slice(extension.lastIndexOf('.'));
}

export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, -fileNameOf(path).length - 1);
}

/** The file's name without its folder or its last extension. */
export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.[^.]*$/, '');
}

/** So that "tile 2" comes before "tile 10". */
export const byName: Intl.Collator = new Intl.Collator('en', { numeric: true });

/** Whether it may be a tileset or a map of another program's. */
export function isImportable(name: string): boolean {
  return IMPORT_EXTENSIONS.some((extension) => hasExtension(name, extension));
}
