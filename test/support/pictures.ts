/** Pictures as rows of letters, and a model of turning them that shares nothing with the core. */
import { PNG } from 'pngjs';

const OPAQUE = 0xff000000;

/** A letter's code is its red, and "." is clear. */
export function colorOf(letter) {
  return letter === '.' ? 0 : OPAQUE + letter.charCodeAt(0);
}

export function picture(...rows) {
  const pixels = Uint32Array.from(rows.join(''), colorOf);
  return { width: rows[0].length, height: rows.length, pixels };
}

export function rowsOf({ width, height, pixels }) {
  const letters = Array.from(pixels, (color) => (color ? String.fromCharCode(color & 255) : '.'));
  return Array.from({ length: height }, (_, y) =>
    letters.slice(y * width, (y + 1) * width).join(''),
  );
}

export function mirrored(rows) {
  return rows.map((row) => [...row].reverse().join(''));
}

export function turnedClockwise(rows, turns = 1) {
  if (turns === 0) return rows;
  const once = [...rows[0]].map((_, x) => rows.reduce((column, row) => row[x] + column, ''));
  return turnedClockwise(once, turns - 1);
}

export function oriented(rows, k) {
  return turnedClockwise(k >= 4 ? mirrored(rows) : rows, k % 4);
}

export function png(...rows) {
  const { width, height, pixels } = picture(...rows);
  return PNG.sync.write({ width, height, data: Buffer.from(pixels.buffer) });
}

export function pngUrl(...rows) {
  return `data:image/png;base64,${png(...rows).toString('base64')}`;
}

export function pixelsOf(bytes) {
  const { width, height, data } = PNG.sync.read(bytes);
  return { width, height, pixels: new Uint32Array(new Uint8Array(data).buffer) };
}

export function pngRows(bytes) {
  return rowsOf(pixelsOf(bytes));
}
