import type { Tileset } from '../../document/model';
import type { Raster } from '../../pixels/raster';

/** Another program's file, on a disk or dropped on the window, and the way to those it names. */
export interface SourceFile {
  /** What messages call it. */
  readonly path: string;
  /** Its name without folder or extension. */
  readonly stem: string;
  /** The name of the folder that it is in. A browser does not tell it. */
  readonly folder?: string;
  exists(): boolean;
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
