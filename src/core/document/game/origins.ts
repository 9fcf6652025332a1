import { indexAt, ORIGIN } from '../../points';
import type { GameTile } from '../game-data';
import type { Tile } from '../model';
import { footprintOf } from '../tiles/footprint';
import type { Variant } from '../tiles/variants';
import { turnedFurther } from './game-turns';

/** The game's tile that one cell of a tile came from, turned as the variant is. */
export function originOf(
  tile: Tile<unknown>,
  { cellType, orientation, part }: Pick<Variant, 'cellType' | 'orientation' | 'part'>,
): GameTile | undefined {
  const place = part ? part.footprint.drawnCell(part.offset) : ORIGIN;
  const origin = tile.origin?.[indexAt(footprintOf(tile), place)];
  if (!origin) return undefined;
  const turn = turnedFurther(cellType, origin.orientation ?? 0, orientation);
  return turn === undefined ? undefined : { ...origin, orientation: turn || undefined };
}
