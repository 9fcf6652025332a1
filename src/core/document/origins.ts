import { orientPoint, SQUARE } from '../grid/square/square-cell';
import { indexAt } from '../points';
import { footprintOf } from './footprint';
import type { GameTile } from './game-data';
import type { Tile } from './model';
import type { Variant } from './variants';

/** The game's tile that one cell of a tile came from, turned as the variant is. */
export function originOf(
  tile: Tile<unknown>,
  { orientation, part }: Pick<Variant, 'orientation' | 'part'>,
): GameTile | undefined {
  const place = part
    ? orientPoint(part.size, part.offset, SQUARE.inverse(orientation))
    : { x: 0, y: 0 };
  const origin = tile.origin?.[indexAt(footprintOf(tile), place)];
  if (!origin) return undefined;
  return {
    ...origin,
    orientation: SQUARE.compose(origin.orientation ?? 0, orientation) || undefined,
  };
}
