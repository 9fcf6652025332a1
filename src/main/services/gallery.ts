/** The tilesets that come with the app. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Tileset } from '../../core/document/model';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file/tileset-file';
import { cellTypeOf } from '../../core/grid/grids';
import type { GalleryEntry } from '../../protocol/calls';
import { readTileset } from '../files/tileset';
import { GALLERY_FOLDER } from '../paths';

export const FIRST_TILESET = 'dungeon';

export function readBundled(id: string): Tileset {
  return readTileset(join(GALLERY_FOLDER, id + TILESET_EXTENSION));
}

/** The simplest first: flat tilesets with sockets, then cubes, then those that are learned. */
export function readGallery(): GalleryEntry[] {
  return readdirSync(GALLERY_FOLDER)
    .filter((name) => name.endsWith(TILESET_EXTENSION))
    .map((name) => basename(name, TILESET_EXTENSION))
    .map((id) => ({ id, tileset: readBundled(id) }))
    .sort(
      ({ tileset: a }, { tileset: b }) =>
        rankOf(a) - rankOf(b) || a.tiles.length - b.tiles.length,
    );
}

function rankOf(tileset: Tileset): number {
  return tileset.patterns ? 2 : Number(cellTypeOf(tileset).isSolid);
}
