/**
 * pngjs trusts a file's chunks. It obeys a second header, inflates interlaced data without a bound,
 * and fills in for missing data with whatever was in memory. So it gets only files rebuilt here.
 */
import { crc32, deflateSync, inflateSync } from 'node:zlib';

const SIGNATURE_BYTES = 8;
/** The length and the name before a chunk's data, and the checksum after it. */
const FRAME_BYTES = 12;
const MOST_CHUNKS = 2 ** 18;
const LONGEST_PALETTE = 3 * 256;
const CHANNELS_BY_COLOR_TYPE: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = [1, 2, 4, 8, 16];
/** Each as its first column and row, then its steps across and down. */
const ONE_PASS = [[0, 0, 1, 1]];
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Chunk {
  readonly name: string;
  readonly data: Buffer;
}

/** Only what decides the pixels, and just as much data as the header asks for. */
export function plainPng(bytes: Buffer): Buffer {
  const [header, ...chunks] = readChunks(bytes);
  const named = (wanted: string): Buffer[] =>
    chunks.filter(({ name }) => name === wanted).map(({ data }) => data);
  if (named('IHDR').length > 0) throw new Error('it has two headers');
  const length = dataLength(header.data);
  const rows = inflateRows(Buffer.concat(named('IDAT')), length);
  if (rows.length < length) throw new Error('it has too few pixels');
  const colors = ['PLTE', 'tRNS'].flatMap((name) =>
    named(name)
      .slice(0, 1)
      .map((data) => pngChunk(name, data.subarray(0, LONGEST_PALETTE))),
  );
  return Buffer.concat([
    bytes.subarray(0, SIGNATURE_BYTES),
    pngChunk('IHDR', header.data),
    ...colors,
    pngChunk('IDAT', deflateSync(rows.subarray(0, length), { level: 0 })),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

export function pngChunk(name: string, data: Buffer): Buffer {
  const chunk = Buffer.alloc(data.length + FRAME_BYTES);
  chunk.writeUInt32BE(data.length);
  chunk.write(name, 4, 'latin1');
  data.copy(chunk, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

function readChunks(bytes: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.name !== 'IEND';) {
    if (chunks.length === MOST_CHUNKS) throw new Error('it has too many chunks');
    const end = at + FRAME_BYTES + (at + 4 <= bytes.length ? bytes.readUInt32BE(at) : 0);
    if (end > bytes.length) throw new Error('it ends too soon');
    const name = bytes.toString('latin1', at + 4, at + 8);
    const isUsed = ['IHDR', 'PLTE', 'tRNS', 'IDAT'].includes(name);
    if (isUsed && crc32(bytes.subarray(at + 4, end - 4)) !== bytes.readUInt32BE(end - 4)) {
      throw new Error(`the checksum of its ${name} chunk is wrong`);
    }
    chunks.push({ name, data: bytes.subarray(at + 8, end - 4) });
    at = end;
  }
  return chunks;
}

/** Each row of each pass is a byte that names its filter, then whole bytes of pixels. */
function dataLength(header: Buffer): number {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const [depth, channels] = [header[8], CHANNELS_BY_COLOR_TYPE[header[9]]];
  if (!channels || !DEPTHS.includes(depth)) throw new Error('its colour format is unknown');
  return (header[12] ? INTERLACED_PASSES : ONE_PASS).reduce((length, [x, y, across, down]) => {
    const [columns, rows] = [Math.ceil((width - x) / across), Math.ceil((height - y) / down)];
    return columns > 0 ? length + rows * (1 + Math.ceil((columns * channels * depth) / 8)) : length;
  }, 0);
}

/** Some programs write a little more than the image needs, and viewers let that pass. */
function inflateRows(packed: Buffer, length: number): Buffer {
  try {
    return inflateSync(packed, { maxOutputLength: length + 2 ** 16 });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Error('it has too many pixels', { cause: error });
  }
}
