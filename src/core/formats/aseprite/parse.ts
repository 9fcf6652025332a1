/**
 * The structure of an Aseprite file and of its frames. No pixels are unpacked here. npm's ase-parser
 * would inflate every frame without a bound, and skips the grid.
 */
import { rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import type { Point, Rect, Size } from '../../points';
import { Cursor, damaged } from './cursor';

export interface AsepriteLayer {
  readonly name: string;
  /** A reference layer counts as hidden, as it does in Aseprite's exports. */
  readonly isVisible: boolean;
  readonly isBackground: boolean;
  readonly isGroup: boolean;
  /** How many groups it is in. */
  readonly depth: number;
  readonly blendsNormally: boolean;
  readonly opacity: number;
  readonly tilesetId?: number;
}

/** Which bits of a tilemap's cell mean what. */
export type TileMasks = Readonly<Record<'index' | 'flipX' | 'flipY' | 'transpose', number>>;

/** What a layer has in a frame. A tilemap's size is in tiles. */
export interface Cel extends Rect {
  readonly opacity: number;
  /** How many layers it is moved up by. */
  readonly zIndex: number;
  readonly data: Uint8Array;
  readonly isCompressed: boolean;
  readonly masks?: TileMasks;
}

export interface SpriteTileset {
  readonly id: number;
  readonly name: string;
  readonly tileSize: Size;
  readonly count: number;
  /** Compressed, each tile below the last. Absent when they are in another file. */
  readonly data?: Uint8Array;
}

export interface Sprite extends Size {
  /** Each frame's, in milliseconds. */
  readonly durations: readonly number[];
  /** 1 for indexed colour, 2 for grey and 4 for RGBA. */
  readonly bytesPerPixel: number;
  readonly clearIndex: number;
  readonly palette: readonly Color[];
  readonly hasSquarePixels: boolean;
  readonly grid: Rect;
  /** From the bottom up. A group comes just before what is in it. */
  readonly layers: readonly AsepriteLayer[];
  /** By layer, of the first frame. */
  readonly cels: ReadonlyMap<number, Cel>;
  readonly celsAt: (frame: number) => Sprite['cels'];
  readonly tilesets: readonly SpriteTileset[];
  readonly slices: number;
  readonly hasUserData: boolean;
  readonly hasColorProfile: boolean;
}

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const CHUNK = {
  oldPalette: 0x0004,
  sixBitPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  colorProfile: 0x2007,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
} as const;
const HAS_OPACITY = { layers: 1, groups: 2 } as const;
const LAYER_FLAG = { visible: 1, background: 8, reference: 64 } as const;
const LAYER_TYPE = { group: 1, tilemap: 2 } as const;
const CEL_TYPE = { raw: 0, linked: 1, compressed: 2, tilemap: 3 } as const;
const TILESET_FLAG = { external: 1, embedded: 2 } as const;
const ICC_PROFILE = 2;
const PALETTE_SIZE = 256;
/** Of any one kind in a frame. Layers are numbered in 16 bits. */
const MOST_CHUNKS = 2 ** 16;

export function isAseprite(bytes: Uint8Array): boolean {
  return bytes[4] + 256 * bytes[5] === FILE_MAGIC;
}

export function parseSprite(bytes: Uint8Array): Sprite {
  const file = new Cursor(bytes).skip(6);
  const frameCount = file.word();
  const size = readSize(file);
  const bits = file.word();
  if (![8, 16, 32].includes(bits)) throw damaged(`it has ${bits} bits a pixel`);
  if (frameCount === 0) throw damaged('it has no frames');
  const flags = file.dword();
  const clearIndex = file.skip(10).byte();
  const ratio = [file.skip(5).byte(), file.byte()];
  const grid = { ...readPoint(file), ...readSize(file) };
  file.skip(84);
  const frames = Array.from({ length: frameCount }, () => file.block().bytes());
  const chunks = (type: number): Cursor[] => chunksOf(frames[0], type);
  const celsAt = celReader(frames);

  return {
    ...size,
    durations: frames.map((frame) => Math.max(1, new Cursor(frame).skip(4).word())),
    bytesPerPixel: bits / 8,
    clearIndex,
    palette: readPalette(chunks),
    hasSquarePixels: ratio[0] === ratio[1] || ratio.includes(0),
    grid,
    layers: chunks(CHUNK.layer).map((chunk) => readLayer(chunk, flags)),
    cels: celsAt(0),
    celsAt,
    tilesets: chunks(CHUNK.tileset).map(readTileset),
    slices: chunks(CHUNK.slice).length,
    // An empty chunk only holds a place.
    hasUserData: chunks(CHUNK.userData).some((chunk) => chunk.dword() !== 0),
    hasColorProfile: chunks(CHUNK.colorProfile).some((chunk) => chunk.word() === ICC_PROFILE),
  };
}

function chunksOf(frameBytes: Uint8Array, type: number): Cursor[] {
  const frame = new Cursor(frameBytes);
  if (frame.word() !== FRAME_MAGIC) throw damaged('a frame does not start as frames do');
  const oldCount = frame.word();
  const count = frame.skip(4).dword() || oldCount;
  const found: Cursor[] = [];
  for (let at = 0; at < count; at++) {
    const chunk = frame.block();
    if (chunk.word() === type) found.push(chunk);
    if (found.length > MOST_CHUNKS) throw damaged('a frame has too many parts');
  }
  return found;
}

function readLayer(chunk: Cursor, fileFlags: number): AsepriteLayer {
  const [flags, type, depth] = [chunk.word(), chunk.word(), chunk.word()];
  const [blendMode, opacity] = [chunk.skip(4).word(), chunk.byte()];
  const isGroup = type === LAYER_TYPE.group;
  const isBackground = (flags & LAYER_FLAG.background) !== 0;
  const isBlended = !isBackground && (fileFlags & HAS_OPACITY[isGroup ? 'groups' : 'layers']) !== 0;
  return {
    name: chunk.skip(3).string(),
    isVisible: (flags & (LAYER_FLAG.visible | LAYER_FLAG.reference)) === LAYER_FLAG.visible,
    isBackground,
    isGroup,
    depth,
    blendsNormally: !isBlended || blendMode === 0,
    opacity: isBlended ? opacity : 255,
    tilesetId: type === LAYER_TYPE.tilemap ? chunk.dword() : undefined,
  };
}

function celReader(frames: readonly Uint8Array[]): Sprite['celsAt'] {
  const known = new Map<number, Map<number, Cel | number>>();
  const celsOf = (frame: number): Map<number, Cel | number> => {
    if (!known.has(frame)) {
      const chunks = frame < frames.length ? chunksOf(frames[frame], CHUNK.cel) : [];
      known.set(frame, new Map(chunks.map((chunk) => [chunk.word(), readCel(chunk)])));
    }
    return known.get(frame)!;
  };
  return (frame) => {
    const cels = [...celsOf(frame)].map(([layer, own]) => {
      const cel = typeof own === 'number' ? celsOf(own).get(layer) : own;
      if (typeof cel !== 'object') throw damaged('a cel is linked to one that has no image');
      return [layer, cel] as const;
    });
    return new Map(cels);
  };
}

/** For a linked cel, the frame that has its image. */
function readCel(chunk: Cursor): Cel | number {
  const place = readPoint(chunk);
  const [opacity, type, zIndex] = [chunk.byte(), chunk.word(), chunk.short()];
  chunk.skip(5);
  if (type === CEL_TYPE.linked) return chunk.word();
  if (type > CEL_TYPE.tilemap) throw damaged(`a cel is of the unknown type ${type}`);
  const size = readSize(chunk);
  const masks = type === CEL_TYPE.tilemap ? readMasks(chunk) : undefined;
  const isCompressed = type !== CEL_TYPE.raw;
  return { ...place, ...size, opacity, zIndex, masks, isCompressed, data: chunk.bytes() };
}

function readMasks(chunk: Cursor): TileMasks {
  if (chunk.word() !== 32) throw damaged('a tilemap does not have 32 bits a cell');
  const [index, flipX, flipY, transpose] = Array.from({ length: 4 }, () => chunk.dword());
  chunk.skip(10);
  return { index, flipX, flipY, transpose };
}

function readTileset(chunk: Cursor): SpriteTileset {
  const [id, flags, count] = [chunk.dword(), chunk.dword(), chunk.dword()];
  const tileSize = readSize(chunk);
  const name = chunk.skip(16).string();
  if (flags & TILESET_FLAG.external) chunk.skip(8);
  const data = flags & TILESET_FLAG.embedded ? chunk.bytes(chunk.dword()) : undefined;
  return { id, name, tileSize, count, data };
}

/** A file may have its palette in several forms. The newest is read last, and holds. */
function readPalette(chunks: (type: number) => Cursor[]): Color[] {
  // A pixel cannot name a later entry, and a typed array ignores it.
  const palette = new Uint32Array(PALETTE_SIZE);
  for (const chunk of chunks(CHUNK.sixBitPalette)) readOldPalette(chunk, 63, palette);
  for (const chunk of chunks(CHUNK.oldPalette)) readOldPalette(chunk, 255, palette);
  for (const chunk of chunks(CHUNK.palette)) {
    const [first, last] = [chunk.skip(4).dword(), chunk.dword()];
    chunk.skip(8);
    for (let index = first; index <= last; index++) {
      const hasName = chunk.word() & 1;
      palette[index] = rgba(chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte());
      if (hasName) chunk.string();
    }
  }
  return [...palette];
}

function readOldPalette(chunk: Cursor, brightest: number, palette: Uint32Array): void {
  const channel = (): number => Math.round((chunk.byte() * 255) / brightest);
  for (let packets = chunk.word(), index = 0; packets > 0; packets--) {
    index += chunk.byte();
    for (let colors = chunk.byte() || PALETTE_SIZE; colors > 0; colors--) {
      palette[index++] = rgba(channel(), channel(), channel(), 255);
    }
  }
}

function readPoint(from: Cursor): Point {
  return { x: from.short(), y: from.short() };
}

function readSize(from: Cursor): Size {
  return { width: from.word(), height: from.word() };
}
