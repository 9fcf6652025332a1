/** Which file a module's model follows. formats/modules/links.ts reloads it. */
import { modelDigest, unchangedFileOf } from '../../models/digest';
import type { ModelLink, Tile, Tileset } from '../model';

/** A model that the tileset names by its path follows that file too. */
export function modelLinkOf({ model, modelLink }: Tile): ModelLink | undefined {
  if (modelLink || !model?.file?.path || model.file.isOwn) return modelLink;
  const file = unchangedFileOf(model);
  return file && { path: file.path!, digest: file.digest };
}

export function modelLinksOf({ tiles }: Pick<Tileset, 'tiles'>): ModelLink[] {
  return tiles.flatMap((tile) => modelLinkOf(tile) ?? []);
}

export function isEditedHere({ model, modelLink }: Tile): boolean {
  return !!modelLink && (!model || modelDigest(model) !== modelLink.digest);
}
