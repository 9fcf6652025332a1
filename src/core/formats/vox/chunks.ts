/** The values that a .vox file is made of. Its integers are little-endian, of four bytes. */
import { InputError } from '../../errors';
import { ByteReader } from '../byte-reader';

export type VoxAttributes = ReadonlyMap<string, string>;

export const VOX_MAGIC = 'VOX ';

const TEXT = new TextDecoder();

export function isVox(bytes: Uint8Array): boolean {
  return TEXT.decode(bytes.subarray(0, VOX_MAGIC.length)) === VOX_MAGIC;
}

export function damaged(cause: string): InputError {
  return new InputError(`is a damaged MagicaVoxel file (${cause})`);
}

/** Every count is held against the bytes that are left, so none can ask for more work than they give. */
export class ChunkReader extends ByteReader {
  protected readonly damaged = damaged;

  int(): number {
    return this.view.getInt32(this.advance(4), true);
  }

  text(length: number = this.int()): string {
    return TEXT.decode(this.bytes(length));
  }

  list<Item>(readItem: () => Item, most: number): Item[] {
    const length = this.int();
    if (length < 0 || length > most) throw damaged(`a list has ${length} entries`);
    return Array.from({ length }, readItem);
  }

  attributes(): VoxAttributes {
    return new Map(this.list(() => [this.text(), this.text()] as const, MOST_ATTRIBUTES));
  }

  chunk(): { id: string; content: ChunkReader; children: ChunkReader } {
    const [id, ...lengths] = [this.text(4), this.int(), this.int()];
    const [content, children] = lengths.map((length) => new ChunkReader(this.bytes(length)));
    return { id, content, children };
  }
}

const MOST_ATTRIBUTES = 256;

/** An integer, bytes as they are, or attributes. */
export type VoxValue = number | Uint8Array | Readonly<Record<string, string>>;

export class ChunkWriter {
  private data = new Uint8Array(2048);
  private view = new DataView(this.data.buffer);
  private length = 0;

  /** `writeChildren` adds the chunks that it holds. */
  chunk(id: string, content: readonly VoxValue[], writeChildren?: () => void): void {
    this.text(id);
    const lengths = this.grow(8);
    for (const value of content) this.value(value);
    const contentEnd = this.length;
    writeChildren?.();
    this.view.setInt32(lengths, contentEnd - lengths - 8, true);
    this.view.setInt32(lengths + 4, this.length - contentEnd, true);
  }

  text(text: string): void {
    this.value(ENCODER.encode(text));
  }

  value(value: VoxValue): void {
    if (typeof value === 'number') {
      const at = this.grow(4);
      this.view.setInt32(at, value, true);
    } else if (value instanceof Uint8Array) {
      const at = this.grow(value.length);
      this.data.set(value, at);
    } else {
      this.value(Object.keys(value).length);
      for (const text of Object.entries(value).flat()) {
        const bytes = ENCODER.encode(text);
        this.value(bytes.length);
        this.value(bytes);
      }
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    return this.data.slice(0, this.length);
  }

  private grow(count: number): number {
    if (this.length + count > this.data.length) {
      const data = new Uint8Array(2 * (this.length + count));
      data.set(this.data);
      [this.data, this.view] = [data, new DataView(data.buffer)];
    }
    return (this.length += count) - count;
  }
}

const ENCODER = new TextEncoder();
