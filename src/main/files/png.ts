/** PNG is coded here and not in the window, whose canvas would alter half-transparent colours. */
import { PNG } from 'pngjs';
import { checkNotEmpty, InputError, messageOf } from '../../core/errors';
import { imageKindByName, imageKindOf, unreadImage } from '../../core/formats/sheet/image-kinds';
import { checkSheetSize, checkTileSize } from '../../core/formats/sheet/sheet';
import { CLEAR } from '../../core/pixels/color';
import type { Raster } from '../../core/pixels/raster';
import type { Size } from '../../core/points';
import { isImageName } from '../../protocol/files';
import { plainPng } from './png-chunks';

/** The signature, then the length and name of the header chunk. Width and height come next. */
const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
const NO_FILTER = 0;

/** For a path that a file names, so that no other kind of file is even opened. */
export function checkImageName(path: string): void {
  if (!isImageName(path) || path.includes('\0')) throw unreadImage(imageKindByName(path));
}

export function decodeTileImage(bytes: Buffer): Raster {
  const size = readSize(bytes);
  checkTileSize(size);
  return decode(bytes, size);
}

export function decodeSheet(bytes: Buffer): Raster {
  const size = readSize(bytes);
  checkSheetSize(size);
  return decode(bytes, size);
}

/** From the header alone, so that a huge image is refused before it is unpacked. */
function readSize(bytes: Buffer): Size {
  checkNotEmpty(bytes);
  if (bytes.length < 24 || !bytes.subarray(0, 16).equals(PNG_START)) {
    const kind = imageKindOf(bytes);
    throw kind === 'PNG' ? new InputError('is a damaged PNG image') : unreadImage(kind);
  }
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

/** Decodes without colour management, and makes all fully transparent pixels equal. */
function decode(bytes: Buffer, size: Size): Raster {
  try {
    const pixels = new Uint32Array(
      new Uint8Array(PNG.sync.read(plainPng(bytes), { checkCRC: false }).data).buffer,
    );
    return { ...size, pixels: pixels.map((color) => (color >>> 24 === 0 ? CLEAR : color)) };
  } catch (error) {
    throw new InputError(`is a damaged PNG image (${messageOf(error)})`);
  }
}

export function encodePng({ width, height, pixels }: Raster): Buffer {
  const data = Buffer.from(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  // Tiles repeat exactly, which plain deflate packs better and faster than filters do.
  const options = { filterType: NO_FILTER, deflateStrategy: 0, deflateLevel: 6 };
  return PNG.sync.write({ width, height, data } as PNG, options);
}
