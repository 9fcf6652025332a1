import type { Tileset } from '../document/model';
import { fromHex } from '../pixels/color';
import { rasterFrom } from '../pixels/raster';
import { tilesetOfPicture } from './picture';
import { renameColor } from './picture-edits';

/** All are in the default palette. */
const COLORS: Record<string, { name: string; hex: string }> = {
  '~': { name: 'water', hex: '#2f5fa8' },
  '.': { name: 'sand', hex: '#f7dc8a' },
  '#': { name: 'grass', hex: '#5aa64c' },
};

const ISLAND = [
  '~~~~~~~~~~~~~~~~',
  '~~~~~~~~~~~~~~~~',
  '~~~~.....~~~~~~~',
  '~~~..###..~~~~~~',
  '~~..#####....~~~',
  '~~.#########..~~',
  '~~.##########.~~',
  '~~.##########.~~',
  '~~..#########.~~',
  '~~~..#######..~~',
  '~~~~.######..~~~',
  '~~~~.#####..~~~~',
  '~~~~..###..~~~~~',
  '~~~~~.....~~~~~~',
  '~~~~~~~~~~~~~~~~',
  '~~~~~~~~~~~~~~~~',
];

/** It starts with a small drawing, so that there is output to see at once. */
export function newSample(name: string): Tileset {
  const size = { width: ISLAND[0].length, height: ISLAND.length };
  const picture = rasterFrom(size, (x, y) => fromHex(COLORS[ISLAND[y][x]].hex));
  return Object.values(COLORS).reduce(
    (tileset, color) => renameColor(tileset, color.hex, color.name),
    tilesetOfPicture(name, picture, { orientations: 'all' }),
  );
}
