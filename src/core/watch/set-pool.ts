import type { OptionTable } from '../generation/option-table';
import { entropyOf } from '../numbers';
import { BitRows } from '../solver/bit-rows';
import { chancesOf } from './candidate-sets';
import type { SetTable } from './recording';

const FNV_PRIME = 0x01000193;

/** Numbers each different set of options. A search has few, though its cells change often. */
export class SetPool {
  /** By set, in bits. */
  readonly entropies: number[] = [];
  private readonly sizes: number[] = [];
  /** By set: its option, if it has just one. */
  private readonly soleOptions: (number | undefined)[] = [];
  private readonly words: number[] = [];
  private readonly byHash = new Map<number, number>();

  constructor(private readonly optionTable: OptionTable) {
    // Set 0 is the empty one, which every cell has before the first step and a hole ends with.
    this.numberOf(new BitRows(1, optionTable.size), 0);
  }

  get wordCount(): number {
    return this.words.length;
  }

  get table(): SetTable {
    return {
      variantOf: this.optionTable.variantOf,
      weights: this.optionTable.weights,
      words: Int32Array.from(this.words),
      sizes: Int32Array.from(this.sizes),
      entropies: Float32Array.from(this.entropies),
    };
  }

  numberOf(rows: BitRows, row: number): number {
    // After a collision, the next number stands in for the hash.
    for (let hash = hashOf(rows, row); ; hash++) {
      const set = this.byHash.get(hash) ?? this.add(rows, row, hash);
      if (this.matches(set, rows, row)) return set;
    }
  }

  soleOptionOf(set: number): number | undefined {
    return this.soleOptions[set];
  }

  matches(set: number, { words, wordsPerRow }: BitRows, row: number): boolean {
    for (let at = 0; at < wordsPerRow; at++) {
      if (this.words[set * wordsPerRow + at] !== words[row * wordsPerRow + at]) return false;
    }
    return true;
  }

  private add(rows: BitRows, row: number, hash: number): number {
    const { words, wordsPerRow } = rows;
    const options = rows.members(row);
    this.byHash.set(hash, this.sizes.length);
    this.words.push(...words.subarray(row * wordsPerRow, (row + 1) * wordsPerRow));
    this.entropies.push(entropyOf(chancesOf(options, this.optionTable.weights)));
    this.soleOptions.push(options.length === 1 ? options[0] : undefined);
    return this.sizes.push(options.length) - 1;
  }
}

function hashOf({ words, wordsPerRow }: BitRows, row: number): number {
  let hash = 0;
  for (let at = row * wordsPerRow; at < (row + 1) * wordsPerRow; at++) {
    hash = Math.imul(hash ^ words[at], FNV_PRIME);
    hash ^= hash >>> 15;
  }
  return hash;
}
