import { LIMITS } from '../limits';
import { counted, sizeOf } from '../words';
import { countImages } from './images';
import type { Tileset } from './model';
import { countVariants } from './variants';

/** Which limit on a tileset as a whole this one is past, if any. */
export function exceededLimit(tileset: Tileset<unknown>): string | undefined {
  const { tiles, sockets, rules, examples = [], links = [], tileSize } = tileset;
  const exampleCells = examples.reduce((sum, { width, height }) => sum + width * height, 0);
  const counts = [
    [tiles.length, LIMITS.tiles, 'tile'],
    [countVariants(tiles), LIMITS.variants, 'variant'],
    [sockets.length, LIMITS.sockets, 'socket'],
    [rules.length, LIMITS.rules, 'rule'],
    [examples.length, LIMITS.examples, 'example'],
    [exampleCells, LIMITS.exampleCells, 'example cell'],
    [links.length, LIMITS.links, 'linked sheet'],
  ] as const;
  for (const [count, limit, noun] of counts) {
    if (count > limit) return `${counted(count, noun)}; the limit is ${counted(limit, noun)}`;
  }
  const images = countImages(tiles);
  if (images * tileSize.width * tileSize.height <= LIMITS.pixels) return undefined;
  const most = counted(LIMITS.pixels, 'pixel');
  return `${counted(images, 'image')} of ${sizeOf(tileSize)}; the limit is ${most} in all`;
}
