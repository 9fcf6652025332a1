import type { Tileset } from '../../core/document/model';

/** A job gives back copies. The document's own models are put in their place, so that undo and caches share them. */
export function withOwnModels(proposed: Tileset, own: Tileset): Tileset {
  const models = new Map(own.tiles.map(({ id, model }) => [id, model]));
  const tiles = proposed.tiles.map((tile) => {
    const model = models.get(tile.id);
    return model ? { ...tile, model } : tile;
  });
  return { ...proposed, tiles };
}
