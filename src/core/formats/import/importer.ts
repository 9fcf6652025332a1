/** What a format gives to be imported. ../importers.ts lists those that do. */
import type { Tileset } from '../../document/model';
import type { Raster } from '../../pixels/raster';
import type { LinkSource } from '../sheet/link';
import type { ImportedMap, ImportedTileset } from './model';

/** Another program's file, on a disk or dropped on the window, and the way to those it names. */
export interface SourceFile {
  /** What messages call it. */
  readonly path: string;
  /** From the root of its disk. A browser does not tell it. */
  readonly wholePath?: string;
  /** Its name without folder or extension. */
  readonly stem: string;
  /** The name of the folder that it is in. A browser does not tell it. */
  readonly folder?: string;
  exists(): boolean;
  bytes(): Uint8Array;
  text(): string;
  image(): Raster;
  /** Decodes an image that lies inside the file. */
  embedded(bytes: Uint8Array): Raster;
  /** The images read so far that lie outside this file's folder. */
  imagesOutside(): string[];
  /** `reference` is a path as this file writes it. */
  beside(reference: string): SourceFile;
}

export interface ImportResult {
  readonly tileset: Tileset;
  /** What could not be carried over, a sentence each. */
  readonly warnings: readonly string[];
}

export interface Importer {
  /** For the file dialog, such as "Tiled". */
  readonly name: string;
  /** For the command line's help, such as "a Tiled tileset or map". */
  readonly description: string;
  /** For a refusal, such as "a Tiled file". */
  readonly noun: string;
  /** Those that the dialog shows and a drop takes. */
  readonly extensions: readonly string[];
  /** If it reads maps: what they are called, and the extensions that only they have. */
  readonly maps?: { readonly label: string; readonly extensions: readonly string[] };
  /**
   * Nothing if the file is of another format. It reads no other file yet.
   * `text` gives the file's text, decoded once for all importers.
   */
  open(file: SourceFile, text: () => string): ImportSource | undefined;
}

/** The dialogs and the command line go by what a file holds, and never by its format. */
export type ImportSource = MapSource | TilesetSource | DocumentSource;

/** Layers of tiles, which become a kept map, presets or an example. */
export interface MapSource {
  readonly kind: 'map';
  /** Such as "a Tiled map". */
  readonly label: string;
  /** A project holds several. */
  read(decompress: Decompress): ImportedMap[];
}

/** Tiles, whose sockets come from a Wang set or are inferred. */
export interface TilesetSource {
  readonly kind: 'tileset';
  readonly label: string;
  read(): ImportedTileset;
  /** The image that the tiles are cut from, if they all are from one. */
  sheet(): LinkSource | undefined;
}

/** A whole tileset with its rules. */
export interface DocumentSource {
  readonly kind: 'document';
  readonly label: string;
  /** The user may take one of them in place of all tiles. */
  readonly subsets: readonly string[];
  read(subset?: string): ImportResult;
}

/** Never unpacks more than `size` bytes. It gives nothing for data that is damaged or longer. */
export type Decompress = (
  packed: Uint8Array,
  compression: 'zlib' | 'gzip' | 'zstd',
  size: number,
) => Uint8Array | undefined;
