/** The two places that another program's files come from: the disk, or a drop without paths. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve, sep, win32 } from 'node:path';
import { InputError } from '../../core/errors';
import type { SourceFile } from '../../core/formats/import/importer';
import { LIMITS } from '../../core/limits';
import type { Raster } from '../../core/pixels/raster';
import { counted } from '../../core/words';
import type { DroppedFile } from '../../protocol/calls';
import { fileNameOf, stemOf } from '../../protocol/files';
import { attempt, checkPathLength, decodeText, readBytes } from './disk';
import { decodeImage, decodeSheets, pathsOutside } from './images';
import { checkImageName } from './png';

/** The cause of a refusal that one more dropped file would mend. */
class NotDropped extends InputError {
  constructor(readonly fileName: string) {
    super('was not among the dropped files');
  }
}

export function missingFileOf(error: unknown): string | undefined {
  if (error instanceof NotDropped) return error.fileName;
  return error instanceof Error ? missingFileOf(error.cause) : undefined;
}

/** The files of one import. */
abstract class Sources {
  /** Those that have been read. */
  readonly paths = new Set<string>();
  private readonly images = new Map<string, Raster>();
  private pixels = 0;

  protected abstract wholePathOf(path: string): string | undefined;
  protected abstract has(path: string): boolean;
  protected abstract read(path: string): Buffer;
  protected abstract follow(from: string, reference: string): string;
  protected abstract outside(from: string, paths: readonly string[]): string[];

  file(path: string): SourceFile {
    const wholePath = this.wholePathOf(path);
    return {
      path,
      wholePath,
      stem: stemOf(path),
      folder: wholePath && basename(dirname(wholePath)),
      exists: () => this.has(path),
      bytes: () => this.bytes(path),
      text: () => decodeText(this.bytes(path)),
      image: () => this.image(path),
      embedded: (bytes) => this.withinBudget(decodeImage(Buffer.from(bytes))),
      imagesOutside: () => this.outside(path, [...this.images.keys()]),
      beside: (reference) => {
        checkPathLength(reference);
        return this.file(this.follow(path, reference.replaceAll('\\', '/')));
      },
    };
  }

  private bytes(path: string): Buffer {
    this.paths.add(path);
    return this.read(path);
  }

  private image(path: string): Raster {
    checkImageName(path);
    const image =
      this.images.get(path) ?? this.withinBudget(decodeSheets(path, this.bytes(path))[0].image);
    this.images.set(path, image);
    return image;
  }

  private withinBudget(image: Raster): Raster {
    this.pixels += image.pixels.length;
    if (this.pixels > LIMITS.pixels) {
      throw new InputError(`takes the images past ${counted(LIMITS.pixels, 'pixel')} in all`);
    }
    return image;
  }
}

export class DiskSources extends Sources {
  protected has = existsSync;
  protected read = readBytes;

  protected wholePathOf(path: string): string {
    return resolve(path);
  }

  protected outside(from: string, paths: readonly string[]): string[] {
    return pathsOutside(dirname(from), paths);
  }

  protected follow(from: string, reference: string): string {
    // Windows would reach another machine for "//server/…" and for "/??/UNC/…".
    if (/^(\/[/?]|[a-z][\w+.-]+:\/)/i.test(reference)) {
      throw new InputError(`"${reference}" is a network path or a URL; only local files are read`);
    }
    if (reference.includes('\0')) throw new InputError(`"${reference}" cannot name a file`);
    const isAbsolute = win32.isAbsolute(reference);
    const path = inAnyCase(isAbsolute ? reference : join(dirname(from), reference));
    if (!isAbsolute || existsSync(path)) return path;
    // A whole path is often from the author's machine, and the file has come along.
    const copy = inAnyCase(join(dirname(from), fileNameOf(reference)));
    return existsSync(copy) ? copy : path;
  }
}

/** Windows and macOS ignore letter case, so the files saved there often get it wrong. */
function inAnyCase(path: string): string {
  const missing: string[] = [];
  let found = path;
  for (; !existsSync(found) && dirname(found) !== found; found = dirname(found)) {
    missing.push(basename(found).toLowerCase());
  }
  for (const wanted of missing.reverse()) {
    const names = attempt(`${found} cannot be listed`, () => readdirSync(found));
    const name = names.find((other) => other.toLowerCase() === wanted);
    if (name === undefined) return path;
    found = join(found, name);
  }
  return path.endsWith(sep) ? join(found, sep) : found;
}

/** A browser tells no paths, so these find each other by name alone. */
export class DroppedSources extends Sources {
  private readonly references = new Map<string, string>();

  constructor(private readonly files: readonly DroppedFile[]) {
    super();
  }

  protected wholePathOf(): undefined {
    return undefined;
  }

  protected outside(): string[] {
    return [];
  }

  protected has(name: string): boolean {
    return this.named(name).length > 0;
  }

  protected read(name: string): Buffer {
    const [first, ...others] = this.named(name).map(({ bytes }) => Buffer.from(bytes));
    if (!first) throw new NotDropped(name);
    if (others.every((other) => other.equals(first))) return first;
    throw new InputError('is the name of several of the dropped files; use File ▸ Import');
  }

  private named(name: string): DroppedFile[] {
    return this.files.filter((file) => file.name.toLowerCase() === name.toLowerCase());
  }

  protected follow(from: string, reference: string): string {
    const name = fileNameOf(reference);
    const key = `${from}/${name}`.toLowerCase();
    const earlier = this.references.get(key) ?? reference;
    if (this.has(name) && earlier.toLowerCase() !== reference.toLowerCase()) {
      throw new InputError(
        `"${earlier}" and "${reference}" cannot be told apart when dropped; use File ▸ Import`,
      );
    }
    if (this.has(name)) this.references.set(key, reference);
    return name;
  }
}
