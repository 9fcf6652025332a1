import { orientPoint, SQUARE } from '../grid/square/square-cell';
import { indexAt } from '../points';
import { footprintOf } from './footprint';
import type { GameTile } from './game-data';
import { turnedFurther } from './game-turns';
import type { Tile } from './model';
import type { Variant } from './variants';

/** The game's tile that one cell of a tile came from, turned as the variant is. */
export function originOf(
  tile: Tile<unknown>,
  { cellType, orientation, part }: Pick<Variant, 'cellType' | 'orientation' | 'part'>,
): GameTile | undefined {
  // A turn moves the cells of a big tile on other grids in ways that the game's tiles cannot follow.
  if (part && orientation !== 0 && !cellType.fillsBox) return undefined;
  const place = part
    ? orientPoint(part.size, part.offset, SQUARE.inverse(orientation))
    : { x: 0, y: 0 };
  const origin = tile.origin?.[indexAt(footprintOf(tile), place)];
  if (!origin) return undefined;
  const turn = turnedFurther(cellType, origin.orientation ?? 0, orientation);
  return turn === undefined ? undefined : { ...origin, orientation: turn || undefined };
}
