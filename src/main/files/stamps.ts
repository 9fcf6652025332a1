/**
 * A stamp inside a file says which export wrote it, and what it held then. So it tells an export's
 * own files from others', and from its own that were edited since.
 */
import { createHash } from 'node:crypto';
import type { Stampable } from '../../core/formats/export/exporter';
import type { Raster } from '../../core/pixels/raster';
import { encodePng } from './png';
import { pngChunk } from './png-chunks';

export interface ExportStamp {
  /** The name of the file that the user exported. */
  readonly owner: string;
  /** Digests of the file without its stamp, and of what its tiles' numbers mean. */
  readonly contents: string;
  readonly numbering: string;
}

const STAMP = /tilewright-export:([\w-]{1,2048}):([\da-f]{16}):([\da-f]{16})/;
/** The signature and the header chunk. */
const PNG_HEAD_BYTES = 33;

export interface StampedFile {
  readonly bytes: Buffer;
  readonly stamp: ExportStamp;
}

/** For a binary file, which `encode` makes with the given stamp inside. */
export async function stampedBytes(
  encode: (stamp: string) => Promise<Buffer>,
  owner: string,
): Promise<StampedFile> {
  const blank = { owner, contents: digestOf(''), numbering: digestOf('') };
  const bytes = await encode(print(blank));
  const at = bytes.indexOf(print(blank));
  const rest = Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + print(blank).length)]);
  const stamp = { ...blank, contents: digestOfBinary(rest) };
  bytes.write(print(stamp), at);
  return { bytes, stamp };
}

export function stamped(
  contents: Raster | Stampable,
  owner: string,
  numbering: string = '',
): StampedFile {
  const blank = { owner, contents: digestOf(''), numbering: digestOf(numbering) };
  if (typeof contents === 'function') {
    // A stamp of the right length, since that can decide where lines break.
    const parts = contents(print(blank)).split(print(blank));
    const stamp = { ...blank, contents: digestOf(parts.join('')) };
    return { bytes: Buffer.from(parts.join(print(stamp))), stamp };
  }
  const png = encodePng(contents);
  const stamp = { ...blank, contents: digestOf(png) };
  const [head, rest] = [png.subarray(0, PNG_HEAD_BYTES), png.subarray(PNG_HEAD_BYTES)];
  return { bytes: Buffer.concat([head, textChunk(print(stamp)), rest]), stamp };
}

export function readStamp(bytes: Buffer): (ExportStamp & { isEdited: boolean }) | undefined {
  const text = bytes.toString('latin1');
  const found = STAMP.exec(text);
  if (!found) return undefined;
  const [written, owner, contents, numbering] = found;
  const plain = text.startsWith('\x89PNG')
    ? text.replace(textChunk(written).toString('latin1'), '')
    : // Git may have changed the line ends.
      text.replace(written, '').replaceAll('\r\n', '\n');
  return {
    owner: Buffer.from(owner, 'base64url').toString(),
    contents,
    numbering,
    isEdited: digestOf(Buffer.from(plain, 'latin1')) !== contents,
  };
}

export function digestOf(contents: string | Buffer): string {
  return createHash('sha256').update(contents).digest('hex').slice(0, 16);
}

/** For a file that holds no stamp. Line ends do not count, since git may change them. */
export function digestOfOutput(contents: Buffer): string {
  return digestOf(contents.toString('latin1').replaceAll('\r\n', '\n'));
}

/** As `readStamp` works it out. */
function digestOfBinary(contents: Buffer): string {
  return digestOf(Buffer.from(contents.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));
}

function print({ owner, contents, numbering }: ExportStamp): string {
  return `tilewright-export:${Buffer.from(owner).toString('base64url')}:${contents}:${numbering}`;
}

function textChunk(text: string): Buffer {
  return pngChunk('tEXt', Buffer.from(`Source\0${text}`, 'latin1'));
}
