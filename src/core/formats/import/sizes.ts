/** Tiled lets the tiles of a set differ in size, and here they all have one. */
import { maxBy } from '../../collections';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { sameSize } from '../../points';
import type { Size } from '../../points';
import { counted, sizeOf } from '../../words';
import type { ImportedTile } from './model';

export function commonestSize(tiles: readonly ImportedTile[]): Size {
  const counts = new Map<string, number>();
  for (const { image } of tiles) counts.set(sizeOf(image), (counts.get(sizeOf(image)) ?? 0) + 1);
  const countOf = ({ image }: ImportedTile): number => counts.get(sizeOf(image))!;
  const { image } = maxBy(tiles, countOf);
  return { width: image.width, height: image.height };
}

/** The size that most of them have, lest one large prop spoil a terrain. Else one that holds all. */
export function sizeForAll(tiles: readonly ImportedTile[]): Size {
  const commonest = commonestSize(tiles);
  const alike = tiles.filter(({ image }) => sameSize(image, commonest));
  if (alike.length * 2 > tiles.length) return commonest;
  const most = (side: keyof Size): number =>
    tiles.reduce((longest, { image }) => Math.max(longest, image[side]), 0);
  return { width: most('width'), height: most('height') };
}

/** Counts the tiles and pixels that one import cuts, since a short file can name one image many times. */
export class PixelBudget {
  private spent = 0;
  private tiles = 0;

  count(tiles: number): void {
    this.tiles += tiles;
    if (this.tiles <= LIMITS.tiledTiles) return;
    throw new InputError(`is past the limit of ${counted(LIMITS.tiledTiles, 'tile')} in all`);
  }

  spend({ width, height }: Size): void {
    this.spent += width * height;
    if (this.spent <= LIMITS.pixels) return;
    throw new InputError(`the art is past the limit of ${counted(LIMITS.pixels, 'pixel')} in all`);
  }
}
