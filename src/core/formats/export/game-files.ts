/** The game's own files, as the host reads them for an export. */
import type { GameFile } from '../../document/game-data';
import type { Size } from '../../points';
import type { SourceFile } from '../import/importer';
import type { StandingTile } from '../import/model';
import type { SheetGrid } from '../sheet/slice';

export interface GameFiles {
  /** The path is whole, as a `GameFile`'s is. */
  open(path: string): SourceFile;
  /** From the exported file's folder, with forward slashes. None leads to another drive. */
  pathTo(path: string): string | undefined;
  /** As it is now. Throws an InputError if it cannot be read. */
  tileset(source: GameFile): GameTileset;
}

/** How the exported file names one of the game's. Where no relative path leads, the whole one. */
export function referenceTo({ id, path, reference }: GameFile, files?: GameFiles): string {
  return path === undefined
    ? (reference ?? id)
    : (files?.pathTo(path) ?? path.replaceAll('\\', '/'));
}

/** One of the game's tilesets, whatever its format. */
export interface GameTileset {
  readonly source: GameFile;
  readonly name: string;
  readonly tileSize: Size;
  /** The one image that it is cut from, by rows from id 0. A collection of images has none. */
  readonly sheet?: SheetGrid & { readonly path: string; readonly size: Size };
  /** By id, in the game's own pixels. */
  readonly tiles: ReadonlyMap<number, StandingTile>;
}

/** Nothing if the file is of another format. */
export type GameTilesetReader = (file: SourceFile, source: GameFile) => GameTileset | undefined;
