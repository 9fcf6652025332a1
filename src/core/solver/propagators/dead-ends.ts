import { range } from '../../collections';
import { NO_CELL } from '../../grid/grid';
import { Memo } from '../../memo';
import { BitRows } from '../bit-rows';
import type { Constraint, Propagator } from '../constraint';
import type { Wave } from '../wave';
import { ConnectivityGraph } from './connectivity-graph';
import type { PassageIndex, Passages } from './connectivity-graph';

export interface DeadEnds extends Passages {
  /** The cells that may be dead ends whatever they hold, and the options that may be so anywhere. */
  readonly exemptCells: ReadonlySet<number>;
  readonly exemptOptions: BitRows;
}

export function noDeadEndsConstraint(deadEnds: DeadEnds): Constraint {
  return { propagator: (wave) => new DeadEndPropagator(wave, deadEnds), isMetByBareMaps: true };
}

/** Takes away the options with a passage that could not have two ways out. */
class DeadEndPropagator implements Propagator {
  private readonly graph: ConnectivityGraph;
  private readonly pending: Set<number>;
  private readonly allowed = new Memo<PassageIndex, BitRows>(Infinity);

  constructor(
    private readonly wave: Wave,
    private readonly deadEnds: DeadEnds,
  ) {
    this.graph = new ConnectivityGraph(wave, deadEnds);
    this.pending = new Set(range(wave.size));
  }

  notice(cell: number): void {
    const { neighbours } = this.graph;
    const { directions } = this.wave;
    this.graph.update(cell, this.wave.rows);
    this.pending.add(cell);
    for (const next of neighbours.subarray(cell * directions, (cell + 1) * directions))
      if (next !== NO_CELL) this.pending.add(next);
  }

  /** Every cell begins as pending, so there is nothing more to look at. */
  audit(): number {
    return this.review();
  }

  review(): number {
    const { wave } = this;
    for (const cell of this.pending) {
      const allowed = this.allowedAt(cell);
      if (allowed && !wave.rows.hasSomeOf(cell, allowed)) return cell;
      if (allowed && wave.rows.members(cell).some((option) => !allowed.has(0, option)))
        wave.narrow(cell, allowed);
      this.pending.delete(cell);
    }
    return NO_CELL;
  }

  obstacles(): number[] {
    return [...this.pending].filter((cell) => {
      const allowed = this.allowedAt(cell);
      return allowed && !this.wave.rows.hasSomeOf(cell, allowed);
    });
  }

  /** Nothing if any option is. */
  private allowedAt(cell: number): BitRows | undefined {
    const { graph, deadEnds } = this;
    if (deadEnds.exemptCells.has(cell)) return undefined;
    const index = deadEnds.passagesAt(cell);
    let blind = 0;
    for (let passage = 0; passage < graph.depth; passage++)
      if (graph.link(cell * graph.depth + passage) < 2) blind |= 1 << passage;
    return this.allowed.of(index, [blind], () => {
      const isFine = (option: number): boolean =>
        deadEnds.exemptOptions.has(0, option) ||
        index.passages[option].every(
          (ports, passage) => !(blind & (1 << passage)) && hasTwoPorts(ports),
        );
      return BitRows.single(index.passages.length, [...index.passages.keys()].filter(isFine));
    });
  }
}

function hasTwoPorts(byLane: readonly number[]): boolean {
  const open = byLane.filter((ports) => ports !== 0);
  return open.length > 1 || (open[0] & (open[0] - 1)) !== 0;
}
