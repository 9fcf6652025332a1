import type { InputError } from '../errors';

/** Reads a binary file from its start, and refuses to pass its end. */
export abstract class ByteReader {
  protected readonly view: DataView;
  private at = 0;

  constructor(private readonly data: Uint8Array) {
    this.view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  protected abstract readonly damaged: (cause: string) => InputError;

  get isDone(): boolean {
    return this.at === this.data.length;
  }

  /** By default, all that are left. */
  bytes(count: number = this.data.length - this.at): Uint8Array {
    return this.data.subarray(this.advance(count), this.at);
  }

  /** Gives where those bytes begin. */
  protected advance(count: number): number {
    if (count < 0 || this.at + count > this.data.length) throw this.damaged('it ends too soon');
    return (this.at += count) - count;
  }
}
