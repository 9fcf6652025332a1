/** Sample pictures as rows of letters, and a plain reading of their windows to compare with. */
import { renameSocket } from '../../src/core/edits/tiles/sockets';
import { renameTile } from '../../src/core/edits/tiles/tiles';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { tilesetOfPicture } from '../../src/core/learn/picture';
import { rgba } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Random } from '../../src/core/solver/random';
import { oriented } from './pictures';

export const colorOfLetter = (letter) => rgba(letter.charCodeAt(0), 0, 0, 255);

export const pictureOfRows = (rows) =>
  rasterFrom({ width: rows[0].length, height: rows.length }, (x, y) => colorOfLetter(rows[y][x]));

/** Each colour's tile and socket are named by its letter. */
export function sampleOf(rows, settings = {}) {
  const learned = tilesetOfPicture('sample', pictureOfRows(rows), settings);
  return learned.tiles.reduce((named, { id, image }) => {
    const letter = String.fromCharCode(image!.pixels[0] & 255);
    return renameSocket(renameTile(named, id, letter), id, letter);
  }, learned);
}

/** With a space for an empty cell. */
export function rowsOf(rules, { width, height }, cells) {
  const letters = Array.from(cells, (cell: number) => rules.variants.list[cell]?.tileId ?? ' ');
  return Array.from({ length: height }, (_, y) =>
    letters.slice(y * width, (y + 1) * width).join(''),
  );
}

/** Each as its rows, joined by "/". */
export function windowsOf(rows, n, wrap = 'none') {
  const [width, height] = [rows[0].length, rows.length];
  const upTo = (length) => [...Array(Math.max(0, length)).keys()];
  const xs = upTo(wrap === 'x' || wrap === 'both' ? width : width - n + 1);
  const ys = upTo(wrap === 'y' || wrap === 'both' ? height : height - n + 1);
  const rowAt = (x, y) => upTo(n).map((across) => rows[y % height][(x + across) % width]);
  return ys.flatMap((y) =>
    xs.map((x) =>
      upTo(n)
        .map((down) => rowAt(x, y + down).join(''))
        .join('/'),
    ),
  );
}

export function sampleWindows(rows, { n = 3, orientations = 'fixed', wrapInput = false }) {
  return SQUARE.orientationSets[orientations].flatMap((k) =>
    windowsOf(oriented(rows, k), n, wrapInput ? 'both' : 'none'),
  );
}

/** A square in which hardly two windows are alike. */
export function noise(side, letters) {
  const random = new Random(1);
  const row = () => Array.from({ length: side }, () => letters[random.below(letters.length)]);
  return Array.from({ length: side }, () => row().join(''));
}

/** Two rooms in rock, and the corridors between them. */
export const CAVES = [
  '############',
  '#....#######',
  '#..........#',
  '#....#####.#',
  '##.#######.#',
  '##.#####....',
  '##.#####....',
  '##..........',
  '########....',
  '############',
  '############',
];

export const MEADOW = [
  '..........',
  '..........',
  '..o.......',
  '..|....o..',
  '..|....|..',
  '..|....|..',
  '==========',
  '##########',
];
