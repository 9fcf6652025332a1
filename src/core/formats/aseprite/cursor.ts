import { InputError } from '../../errors';
import { ByteReader } from '../byte-reader';

/** Reads little-endian values in turn, under the names that Aseprite's specification gives them. */
export class Cursor extends ByteReader {
  protected readonly damaged = damaged;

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

  /** A frame or a chunk. It starts with its length, which counts those four bytes too. */
  block(): Cursor {
    return new Cursor(this.bytes(this.dword() - 4));
  }

  skip(count: number): this {
    this.advance(count);
    return this;
  }
}

export function damaged(cause: string): InputError {
  return new InputError(`is a damaged Aseprite file (${cause})`);
}
