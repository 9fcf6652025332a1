/** The outside of a .glb file: a header, a chunk of JSON and one of bytes. */
import { InputError, within } from '../../../core/errors';
import { parseJson } from '../../../core/formats/text/json';

const MAGIC = 'glTF';
const VERSION = 2;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

export function isGlb(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, MAGIC.length)).toString('latin1') === MAGIC;
}

export function damaged(cause: string): InputError {
  return new InputError(`is a damaged glTF file (${cause})`);
}

export function splitGlb(bytes: Uint8Array): { json: unknown; binary?: Buffer } {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length < HEADER_BYTES || file.readUInt32LE(8) > file.length)
    throw damaged('it ends too soon');
  const version = file.readUInt32LE(4);
  if (version !== VERSION) throw new InputError(`is glTF ${version}; export it as glTF 2.0`);
  const chunkAt = (start: number, type: string): Buffer | undefined => {
    const content = start + CHUNK_HEADER_BYTES;
    if (file.toString('latin1', start + 4, content) !== type) return undefined;
    const end = content + file.readUInt32LE(start);
    if (end > file.length) throw damaged('it ends too soon');
    return file.subarray(content, end);
  };
  const text = chunkAt(HEADER_BYTES, 'JSON');
  if (!text) throw damaged('it has no JSON');
  return {
    // Some programs pad the text with zeros.
    json: within('its JSON', () => parseJson(text.toString().replaceAll('\0', ' '))),
    binary: chunkAt(HEADER_BYTES + CHUNK_HEADER_BYTES + text.length, 'BIN\0'),
  };
}

export function joinGlb(json: object, binary: Buffer): Buffer {
  const chunks = [
    chunk('JSON', padded(Buffer.from(JSON.stringify(json)), ' ')),
    ...(binary.length > 0 ? [chunk('BIN\0', padded(binary))] : []),
  ];
  const file = Buffer.concat([Buffer.alloc(HEADER_BYTES), ...chunks]);
  file.write(MAGIC, 'latin1');
  file.writeUInt32LE(VERSION, 4);
  file.writeUInt32LE(file.length, 8);
  return file;
}

function chunk(type: string, content: Buffer): Buffer {
  const header = Buffer.alloc(CHUNK_HEADER_BYTES);
  header.writeUInt32LE(content.length);
  header.write(type, 4, 'latin1');
  return Buffer.concat([header, content]);
}

/** To a multiple of four bytes. */
export function padded(bytes: Uint8Array, fill: string = '\0'): Buffer {
  return Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);
}
