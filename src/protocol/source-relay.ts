/**
 * Most jobs are about the same rules as the one before. So a source crosses each channel once, and
 * arrives as the same object every time, which lets the far end keep what it has made of it.
 */
import { isObject } from '../core/formats/text/json';

/** Stands for the last source that was sent. */
const SAME = 'same';

export class SourceSender {
  private last?: unknown;

  shorten(input: unknown): unknown {
    if (!isObject(input) || !isObject(input.source)) return input;
    if (input.source === this.last) return { ...input, source: SAME };
    this.last = input.source;
    return input;
  }

  /** For when the receiver may have missed an input. */
  forget(): void {
    this.last = undefined;
  }
}

/** It must get every input that its sender shortened, in order. */
export class SourceReceiver {
  private last?: unknown;

  restore(input: unknown): unknown {
    if (!isObject(input)) return input;
    if (input.source === SAME) return { ...input, source: this.last };
    if (isObject(input.source)) this.last = input.source;
    return input;
  }
}
