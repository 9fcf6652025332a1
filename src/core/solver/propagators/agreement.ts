import { BitRows } from '../bit-rows';
import type { Wave } from '../wave';
import type { Constraint, Propagator } from '../constraint';
import { NO_CELL } from '../../grid/grid';

/** A value that depends on a cell's option. */
export interface LinkEnd {
  readonly cell: number;
  /** By option. */
  readonly values: readonly number[];
}

/** Two terms that must be equal. Their cells need not be neighbours. */
export type Link = readonly [LinkEnd, LinkEnd];

export function agreementConstraint(links: readonly Link[]): Constraint {
  const byCell = new Map<number, Link[]>();
  for (const link of links) {
    for (const { cell } of link) byCell.set(cell, [...(byCell.get(cell) ?? []), link]);
  }
  return { propagator: (wave) => new AgreementPropagator(wave, new Set(links), byCell) };
}

class AgreementPropagator implements Propagator {
  constructor(
    private readonly wave: Wave,
    /** The links that may be broken, or may narrow a cell. */
    private readonly pending: Set<Link>,
    private readonly byCell: ReadonlyMap<number, readonly Link[]>,
  ) {}

  notice(cell: number): void {
    for (const link of this.byCell.get(cell) ?? []) this.pending.add(link);
  }

  /** Every link begins as pending, so there is nothing more to look at. */
  audit(): number {
    return this.review();
  }

  review(): number {
    for (const link of this.pending) {
      const [a, b] = link;
      if (!this.narrow(a, b) || !this.narrow(b, a)) return b.cell;
      this.pending.delete(link);
    }
    return NO_CELL;
  }

  obstacles(): number[] {
    return [...this.pending].flatMap(([a, b]) =>
      this.agreeing(a, b).length === 0 ? [a.cell, b.cell] : [],
    );
  }

  twinsOf(cell: number): number[] {
    return (this.byCell.get(cell) ?? []).map(([a, b]) => (a.cell === cell ? b.cell : a.cell));
  }

  /** False if no option would be left. */
  private narrow(term: LinkEnd, other: LinkEnd): boolean {
    const { wave } = this;
    const kept = this.agreeing(term, other);
    if (kept.length === 0) return false;
    if (kept.length < wave.rows.members(term.cell).length) {
      wave.narrow(term.cell, BitRows.single(wave.rows.columns, kept));
    }
    return true;
  }

  /** The options of a term's cell that give it a value which the other may have. */
  private agreeing({ cell, values }: LinkEnd, other: LinkEnd): number[] {
    const { rows, budget } = this.wave;
    budget.spend(1);
    const offered = new Set(rows.members(other.cell).map((option) => other.values[option]));
    return rows.members(cell).filter((option) => offered.has(values[option]));
  }
}
