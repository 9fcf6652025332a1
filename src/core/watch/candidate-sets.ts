import { BitRows } from '../solver/bit-rows';
import { EMPTY } from '../solver/problem';
import type { SetTable } from './recording';

export interface Candidate {
  readonly variant: number;
  readonly chance: number;
}

/** Reads a recording's sets. */
export class CandidateSets {
  /** In bits. */
  readonly highestEntropy: number;
  private readonly rows: BitRows;

  constructor(private readonly table: SetTable) {
    this.rows = new BitRows(table.sizes.length, table.weights.length, () => table.words);
    this.highestEntropy = table.entropies.reduce((most, entropy) => Math.max(most, entropy), 0);
  }

  /** Each variant once, however many patterns show it. None for a hole or a masked cell. */
  candidatesIn(set: number): Candidate[] {
    const { variantOf, weights } = this.table;
    const options = this.rows.members(set).filter((option) => variantOf[option] !== EMPTY);
    const byVariant = new Map<number, number>();
    chancesOf(options, weights).forEach((chance, at) => {
      const variant = variantOf[options[at]];
      byVariant.set(variant, chance + (byVariant.get(variant) ?? 0));
    });
    return Array.from(byVariant, ([variant, chance]) => ({ variant, chance }));
  }

  sizeOf(set: number): number {
    return this.table.sizes[set];
  }

  isOpen(set: number): boolean {
    return this.table.sizes[set] > 1;
  }

  /** In bits. */
  entropyOf(set: number): number {
    return this.table.entropies[set];
  }

  isWithin(inner: number, outer: number): boolean {
    const { words, wordsPerRow } = this.rows;
    for (let at = 0; at < wordsPerRow; at++) {
      if (words[inner * wordsPerRow + at] & ~words[outer * wordsPerRow + at]) return false;
    }
    return true;
  }
}

/** The chance of each of some options. Those of no weight share a cell evenly when alone in it. */
export function chancesOf(options: readonly number[], weights: readonly number[]): number[] {
  const total = options.reduce((sum, option) => sum + weights[option], 0);
  return options.map((option) => (total > 0 ? weights[option] / total : 1 / options.length));
}
