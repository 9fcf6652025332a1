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

/** The simplest first: tilesets with sockets, and then those that are learned. Cubes follow the first. */
export function readGallery(): GalleryEntry[] {
  const entries = readdirSync(GALLERY_FOLDER)
    .filter((name) => name.endsWith(TILESET_EXTENSION))
    .map((name) => basename(name, TILESET_EXTENSION))
    .map((id) => ({ id, tileset: readBundled(id) }))
    .sort(
      ({ tileset: a }, { tileset: b }) =>
        Number(!!a.patterns) - Number(!!b.patterns) || a.tiles.length - b.tiles.length,
    );
  const solid = entries.filter(({ tileset }) => cellTypeOf(tileset).isSolid);
  return entries.filter((it) => !solid.includes(it)).toSpliced(1, 0, ...solid);
}
