import { copied } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';

/** A table of bits in one buffer. Each row is a set of small integers. */
export class BitRows {
  /** Always even, since the kernel reads 64 bits at a time. */
  readonly wordsPerRow: number;
  readonly words: Int32Array;

  constructor(
    readonly rows: number,
    readonly columns: number,
    storage: (length: number) => Int32Array = (length) => new Int32Array(length),
  ) {
    this.wordsPerRow = 2 * Math.ceil(columns / 64);
    this.words = storage(rows * this.wordsPerRow);
  }

  static single(columns: number, members: Iterable<number>): BitRows {
    const set = new BitRows(1, columns);
    for (const member of members) set.add(0, member);
    return set;
  }

  clone(checkpoint: Checkpoint): BitRows {
    return new BitRows(this.rows, this.columns, () => copied(this.words, checkpoint));
  }

  has(row: number, column: number): boolean {
    return (this.words[row * this.wordsPerRow + (column >> 5)] & (1 << column)) !== 0;
  }

  add(row: number, column: number): void {
    this.words[row * this.wordsPerRow + (column >> 5)] |= 1 << column;
  }

  remove(row: number, column: number): void {
    this.words[row * this.wordsPerRow + (column >> 5)] &= ~(1 << column);
  }

  setOnly(row: number, column: number): void {
    const { words, wordsPerRow } = this;
    for (let word = 0; word < wordsPerRow; word++) words[row * wordsPerRow + word] = 0;
    this.add(row, column);
  }

  fill(set: BitRows, checkpoint: Checkpoint): void {
    this.words.set(set.words);
    this.repeat(1, checkpoint);
  }

  /** Fills the table with copies of its first rows. */
  repeat(rows: number, checkpoint: Checkpoint): void {
    const { words, wordsPerRow } = this;
    for (let done = rows * wordsPerRow; done > 0 && done < words.length; done *= 2) {
      copied(
        words.subarray(0, Math.min(done, words.length - done)),
        checkpoint,
        words.subarray(done),
      );
    }
  }

  copyRow(row: number, source: BitRows, sourceRow: number): void {
    const { words, wordsPerRow } = this;
    for (let word = 0; word < wordsPerRow; word++) {
      words[row * wordsPerRow + word] = source.words[sourceRow * wordsPerRow + word];
    }
  }

  /** Here and below, a `set` is a table of one row. */
  keep(row: number, set: BitRows): void {
    const { words, wordsPerRow } = this;
    for (let word = 0; word < wordsPerRow; word++)
      words[row * wordsPerRow + word] &= set.words[word];
  }

  hasSomeOf(row: number, set: BitRows): boolean {
    const { words, wordsPerRow } = this;
    for (let word = 0; word < wordsPerRow; word++) {
      if (words[row * wordsPerRow + word] & set.words[word]) return true;
    }
    return false;
  }

  isEmpty(row: number): boolean {
    const { words, wordsPerRow } = this;
    for (let word = 0; word < wordsPerRow; word++) {
      if (words[row * wordsPerRow + word] !== 0) return false;
    }
    return true;
  }

  /** The row's member if it has just one, or else -1. */
  only(row: number): number {
    const { words, wordsPerRow } = this;
    let found = -1;
    for (let word = 0; word < wordsPerRow; word++) {
      const bits = words[row * wordsPerRow + word];
      if (bits === 0) continue;
      if (found >= 0 || (bits & (bits - 1)) !== 0) return -1;
      found = word * 32 + 31 - Math.clz32(bits);
    }
    return found;
  }

  /** Lowest first. */
  members(row: number): number[] {
    const { words, wordsPerRow } = this;
    const found: number[] = [];
    for (let word = 0; word < wordsPerRow; word++) {
      for (let bits = words[row * wordsPerRow + word]; bits !== 0; bits &= bits - 1) {
        found.push(word * 32 + 31 - Math.clz32(bits & -bits));
      }
    }
    return found;
  }
}
