/** Decodes the cells of a tile layer, or of one of its chunks. */
import { InputError } from '../../../errors';
import { counted } from '../../../words';
import type { Decompress } from '../../import/importer';
import type { LayerData } from './schema';

const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const;

const GID_BYTES = 4;

export function decodeCells(
  data: string | readonly unknown[],
  count: number,
  { encoding, compression }: LayerData,
  inflate: Decompress,
): Uint32Array {
  if (typeof data !== 'string') {
    checkCount(data.length, count);
    return Uint32Array.from(data, gidOf);
  }
  if (encoding === 'csv') return fromCsv(data, count);
  if (encoding !== 'base64') throw new InputError(`has the unknown encoding "${encoding}"`);
  const packed = fromBase64(data);
  const bytes = compression ? unpack(packed, compression, count, inflate) : packed;
  checkCount(bytes.length / GID_BYTES, count);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, cell) => view.getUint32(cell * GID_BYTES, true));
}

/** Without a list of the words, which would take ten times the memory of the text. */
function fromCsv(text: string, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  let found = 0;
  for (const [word] of text.matchAll(/[^\s,]+/g)) gids[found++] = gidOf(word);
  checkCount(found, count);
  return gids;
}

function checkCount(found: number, count: number): void {
  if (found === count) return;
  throw new InputError(`has data for ${counted(found, 'cell')}, but its size asks for ${count}`);
}

function gidOf(value: unknown): number {
  const gid = typeof value === 'string' ? Number(value) : value;
  // Other programs write the flags of a flip as a sign.
  if (typeof gid === 'number' && (gid >>> 0 === gid || (gid | 0) === gid)) return gid >>> 0;
  throw new InputError(`${JSON.stringify(value).slice(0, 40)} is not a tile's number`);
}

export function fromBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    throw new InputError('its data is not base64');
  }
}

function unpack(packed: Uint8Array, name: string, count: number, inflate: Decompress): Uint8Array {
  const compression = COMPRESSIONS.find((known) => known === name);
  if (!compression) throw new InputError(`has the unknown compression "${name}"`);
  const bytes = inflate(packed, compression, count * GID_BYTES);
  if (bytes) return bytes;
  throw new InputError(`its ${name} data is damaged, or holds more than ${counted(count, 'cell')}`);
}
