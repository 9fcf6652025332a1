import type { Variants } from '../document/variants';
import { opposite } from '../grid/orientation';
import { adjacency } from '../rules/adjacency';
import { turnedCopies } from '../rules/pairs';
import type { Pair } from '../rules/pairs';
import type { Rules } from '../rules/rules';
import { BitRows } from '../solver/bit-rows';

const AXES = ['east', 'south'] as const;
type Axis = (typeof AXES)[number];

/** A bit for each pair, since a few hundred tiles that all fit make millions. */
export class PairSet {
  private readonly tables: Record<Axis, BitRows>;

  constructor(
    readonly variants: Variants,
    tableOf: (axis: Axis) => BitRows = () =>
      new BitRows(variants.list.length, variants.list.length),
  ) {
    this.tables = { east: tableOf('east'), south: tableOf('south') };
  }

  static of(variants: Variants, pairs: Iterable<Pair>): PairSet {
    const set = new PairSet(variants);
    for (const pair of pairs) set.add(pair);
    return set;
  }

  static legalUnder(rules: Rules): PairSet {
    return new PairSet(rules.variants, (axis) => adjacency(rules, axis));
  }

  get size(): number {
    let size = 0;
    for (const axis of AXES) {
      for (let bits of this.tables[axis].words) for (; bits !== 0; bits &= bits - 1) size++;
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
      for (const side of AXES) {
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
    if (side === 'east' || side === 'south') return [this.tables[side], from.index, to.index];
    return [this.tables[opposite(side) as Axis], to.index, from.index];
  }

  private combined(other: PairSet, combine: (mine: number, theirs: number) => number): PairSet {
    return new PairSet(this.variants, (axis) => {
      const [{ rows, columns, words }, theirs] = [this.tables[axis], other.tables[axis].words];
      return new BitRows(rows, columns, () => words.map((mine, at) => combine(mine, theirs[at])));
    });
  }
}
