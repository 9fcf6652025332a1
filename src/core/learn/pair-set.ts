import type { Variants } from '../document/tiles/variants';
import type { Side } from '../grid/cell-type';
import { adjacency } from '../rules/adjacency';
import { turnedCopies } from '../rules/pairs';
import type { Pair } from '../rules/pairs';
import type { Rules } from '../rules/rules';
import { BitRows } from '../solver/bit-rows';

/** A bit for each pair, since a few hundred tiles that all fit make millions. */
export class PairSet {
  private readonly tables: Record<Side, BitRows>;

  constructor(
    readonly variants: Variants,
    tableOf: (side: Side) => BitRows = () =>
      new BitRows(variants.list.length, variants.list.length),
  ) {
    this.tables = Object.fromEntries(
      variants.cellType.forwardSides.map((side) => [side, tableOf(side)]),
    );
  }

  static of(variants: Variants, pairs: Iterable<Pair>): PairSet {
    const set = new PairSet(variants);
    for (const pair of pairs) set.add(pair);
    return set;
  }

  static legalUnder(rules: Rules): PairSet {
    return new PairSet(rules.variants, (side) => adjacency(rules, side));
  }

  get size(): number {
    let size = 0;
    for (const { words } of Object.values(this.tables)) {
      for (let bits of words) for (; bits !== 0; bits &= bits - 1) size++;
    }
    return size;
  }

  has(pair: Pair): boolean {
    const [table, near, far] = this.placeOf(pair);
    return table.has(near, far);
  }

  add(pair: Pair): void {
    const [table, near, far] = this.placeOf(pair);
    table.add(near, far);
  }

  plus(other: PairSet): PairSet {
    return this.combined(other, (mine, theirs) => mine | theirs);
  }

  minus(other: PairSet): PairSet {
    return this.combined(other, (mine, theirs) => mine & ~theirs);
  }

  *[Symbol.iterator](): Generator<Pair> {
    const { list } = this.variants;
    for (const from of list) {
      for (const side of this.variants.cellType.forwardSides) {
        for (const to of this.tables[side].members(from.index)) yield { from, side, to: list[to] };
      }
    }
  }

  /** Its pairs, each with those of its turned copies that are in the set too. */
  *groups(): Generator<Pair[]> {
    const taken = new PairSet(this.variants);
    for (const pair of this) {
      if (taken.has(pair)) continue;
      const group: Pair[] = [];
      for (const copy of turnedCopies(this.variants, pair)) {
        if (this.has(copy) && !taken.has(copy)) group.push(copy);
        taken.add(copy);
      }
      yield group;
    }
  }

  private placeOf({ from, side, to }: Pair): [table: BitRows, near: number, far: number] {
    if (side in this.tables) return [this.tables[side], from.index, to.index];
    return [this.tables[from.cellType.opposite(side)], to.index, from.index];
  }

  private combined(other: PairSet, combine: (mine: number, theirs: number) => number): PairSet {
    return new PairSet(this.variants, (side) => {
      const [{ rows, columns, words }, theirs] = [this.tables[side], other.tables[side].words];
      return new BitRows(rows, columns, () => words.map((mine, at) => combine(mine, theirs[at])));
    });
  }
}
