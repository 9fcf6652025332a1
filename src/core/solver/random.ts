import { scramble } from '../numbers';

const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** Integer arithmetic only, so that every machine gives the same numbers. */
export class Random {
  /** A counter and a key. In a typed array, since an engine may box a field of 32 bits. */
  private readonly state = new Int32Array(2);

  /** A seed has many streams, so that one attempt or block does not depend on another's draws. */
  constructor(seed: number, ...stream: number[]) {
    const key = stream.reduce(
      (mixed, part) => scramble(mixed + scramble(part + GOLDEN_RATIO)),
      scramble(Math.floor(seed / 2 ** 32)),
    );
    this.state.set([scramble(seed ^ key), key]);
  }

  bits(): number {
    const { state } = this;
    state[0] += GOLDEN_RATIO;
    return scramble(scramble(state[0]) ^ state[1]);
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  /** One of the options, with a chance in proportion to its weight. */
  weighted(options: readonly number[], weights: readonly number[]): number {
    let rest = this.fraction() * options.reduce((sum, option) => sum + weights[option], 0);
    return options.find((option) => (rest -= weights[option]) < 0) ?? options[0];
  }

  /** The list must not be empty. */
  oneOf<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }
}
