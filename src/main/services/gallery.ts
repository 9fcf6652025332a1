/** The tilesets that come with the app. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Tileset } from '../../core/document/model';
import { TILESET_EXTENSION } from '../../core/formats/tileset-file/tileset-file';
import { readTileset } from '../files/tileset';
import { GALLERY_FOLDER } from '../paths';

export function readBundled(id: string): Tileset {
  return readTileset(join(GALLERY_FOLDER, id + TILESET_EXTENSION));
}

export function readGallery(): { id: string; tileset: Tileset }[] {
  return readdirSync(GALLERY_FOLDER)
    .filter((name) => name.endsWith(TILESET_EXTENSION))
    .map((name) => basename(name, TILESET_EXTENSION))
    .map((id) => ({ id, tileset: readBundled(id) }));
}
