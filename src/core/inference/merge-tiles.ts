import type { Tile, Tileset } from '../document/model';
import { parseVariantName } from '../document/names';
import type { Orientation } from '../grid/cell-type';
import { mergeFamilies } from './merge';

/** A tile, the shape in which it stands for its copies too, and which orientation each of them shows. */
export interface Merger extends Pick<Tile, 'id' | 'symmetry' | 'orientations'> {
  readonly copies: readonly { readonly id: string; readonly orientation: Orientation }[];
}

/** Weights add up, and presets and stored cells follow. The copies must have the tile's own rules. */
export function mergeTiles(tileset: Tileset, { id, copies, ...shape }: Merger): Tileset {
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  const family = {
    ...shape,
    original: tiles.get(id)!,
    copies: copies.map(({ id, orientation }) => ({ tile: tiles.get(id)!, orientation })),
  };
  const gone = new Set(copies.map(({ id }) => id));
  // Kept out of the merge, which would restate them pair by pair.
  const rules = tileset.rules.filter(({ from, to }) =>
    [from, to].every((name) => !gone.has(parseVariantName(name).tileId)),
  );
  return { ...mergeFamilies({ ...tileset, rules: [] }, [family]), rules };
}
