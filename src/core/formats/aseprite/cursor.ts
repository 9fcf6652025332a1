import { InputError } from '../../errors';

/** Reads little-endian values in turn, under the names that Aseprite's specification gives them. */
export class Cursor {
  private readonly view: DataView;
  private at = 0;

  constructor(private readonly data: Uint8Array) {
    this.view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  byte(): number {
    return this.view.getUint8(this.advance(1));
  }

  word(): number {
    return this.view.getUint16(this.advance(2), true);
  }

  short(): number {
    return this.view.getInt16(this.advance(2), true);
  }

  dword(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  string(): string {
    return new TextDecoder().decode(this.bytes(this.word()));
  }

  /** By default, all that are left. */
  bytes(count: number = this.data.length - this.at): Uint8Array {
    return this.data.subarray(this.advance(count), this.at);
  }

  /** A frame or a chunk. It starts with its length, which counts those four bytes too. */
  block(): Cursor {
    return new Cursor(this.bytes(this.dword() - 4));
  }

  skip(count: number): this {
    this.advance(count);
    return this;
  }

  private advance(count: number): number {
    if (count < 0 || this.at + count > this.data.length) throw damaged('it ends too soon');
    return (this.at += count) - count;
  }
}

export function damaged(cause: string): InputError {
  return new InputError(`is a damaged Aseprite file (${cause})`);
}
