/** Writes small Aseprite files. */
import { deflateSync } from 'node:zlib';

const number = (bytes, value) => {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value < 0 ? value + 256 ** bytes : value, 0, bytes);
  return buffer;
};
const byte = (value) => number(1, value);
const words = (...values) => Buffer.concat(values.map((value) => number(2, value)));
const dwords = (...values) => Buffer.concat(values.map((value) => number(4, value)));
const zeros = (count) => Buffer.alloc(count);
const string = (text) => Buffer.concat([words(Buffer.byteLength(text)), Buffer.from(text)]);
const block = (...parts) => {
  const body = Buffer.concat(parts);
  return Buffer.concat([dwords(body.length + 4), body]);
};
/** An image is a raster, or has its file's `bytes` in place of pixels. */
const bytesOf = ({ pixels, bytes }) => Buffer.from(bytes ?? pixels.buffer);

export const chunk = (type, ...parts) => block(words(type), ...parts);
export const FLIP = { x: 2 ** 31, y: 2 ** 30, diagonal: 2 ** 29 };

export function sprite({ width, height, bits = 32, flags = 3, grid = [0, 0, 16, 16] }, ...frames) {
  const frame = (chunks) =>
    block(words(0xf1fa, chunks.length, 100, 0), dwords(chunks.length), ...chunks);
  return block(
    words(0xa5e0, frames.length, width, height, bits),
    dwords(flags),
    zeros(16),
    Buffer.from([1, 1]),
    words(...grid),
    zeros(84),
    ...frames.map(frame),
  );
}

export function layer(name, options = {}) {
  const { flags = 1, isGroup, depth = 0, blend = 0, opacity = 255, tileset } = options;
  const type = isGroup ? 1 : tileset === undefined ? 0 : 2;
  const head = [words(flags, type, depth, 0, 0, blend), byte(opacity), zeros(3)];
  return chunk(0x2004, ...head, string(name), type === 2 ? dwords(tileset) : zeros(0));
}

function celChunk(index, type, { x = 0, y = 0, opacity = 255, z = 0 }, ...parts) {
  return chunk(0x2005, words(index, x, y), byte(opacity), words(type, z), zeros(5), ...parts);
}

export function cel(index, image, options = {}) {
  const data = options.isRaw ? bytesOf(image) : deflateSync(bytesOf(image));
  return celChunk(index, options.isRaw ? 0 : 2, options, words(image.width, image.height), data);
}

export const linkedCel = (index, frame) => celChunk(index, 1, {}, words(frame));

/** One row of tiles. */
export function tilemapCel(index, cells) {
  const masks = dwords(2 ** 29 - 1, FLIP.x, FLIP.y, FLIP.diagonal);
  const data = deflateSync(dwords(...cells));
  return celChunk(index, 3, {}, words(cells.length, 1, 32), masks, zeros(10), data);
}

/** The empty tile 0 is put first. */
export function tilesetChunk(id, name, tiles) {
  const [{ width, height }] = tiles;
  const data = deflateSync(Buffer.concat([zeros(bytesOf(tiles[0]).length), ...tiles.map(bytesOf)]));
  const head = [dwords(id, 6, tiles.length + 1), words(width, height, 1), zeros(14)];
  return chunk(0x2023, ...head, string(name), dwords(data.length), data);
}

export function palette(colors) {
  const entries = colors.flatMap((color) => [words(0), dwords(color)]);
  return chunk(0x2019, dwords(colors.length, 0, colors.length - 1), zeros(8), ...entries);
}

export const flatSprite = (image, options = {}) =>
  sprite({ ...image, ...options }, [layer('Art'), cel(0, image)]);
