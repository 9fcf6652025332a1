import { NO_CELL } from '../../grid/grid';
import { lazy } from '../../memo';
import { sumOf } from '../../numbers';
import type { BitRows } from '../bit-rows';
import type { Constraint, Objective, Propagator, Shortfall } from '../constraint';
import type { Random } from '../random';
import type { Placement, Wave } from '../wave';

export interface CountBounds {
  /** The options that are counted, and all the others. */
  readonly counted: BitRows;
  readonly others: BitRows;
  readonly min: number;
  readonly max: number;
  /** The bounds hold for each of these, and no cell is in two. Without them, for the whole wave. */
  readonly groups?: readonly (readonly number[])[];
}

/** Whether a cell counts. */
const [NEVER, MAYBE, SURELY] = [0, 1, 2];

export function countConstraint(bounds: CountBounds): Constraint {
  return {
    propagator: (wave, { random }) => new CountPropagator(wave, bounds, random),
    objective: (wave) => new CountObjective(wave, bounds),
  };
}

interface Group {
  readonly cells: Int32Array;
  /** By status: how many of its cells have it. */
  readonly tally: number[];
  cursor: number;
}

/** Keeps each group's tally up to date. */
class Counter {
  protected readonly groups: readonly Group[];
  protected readonly statuses: Uint8Array;
  /** The groups that have changed since they last passed. */
  protected readonly pending: Set<Group>;
  protected lastChanged = 0;
  private readonly groupOf: Int32Array;
  private readonly statusesAtStart = lazy(() =>
    this.statuses.map((_, cell) => this.statusIn(this.wave.problem.start, cell)),
  );

  constructor(
    protected readonly wave: Wave,
    protected readonly bounds: CountBounds,
  ) {
    this.statuses = new Uint8Array(wave.size);
    this.groupOf = new Int32Array(wave.size).fill(-1);
    const lists = bounds.groups?.map((it) => Int32Array.from(it));
    this.groups = (lists ?? [this.groupOf.map((_, cell) => cell)]).map((cells) => ({
      cells,
      tally: [cells.length, 0, 0],
      cursor: 0,
    }));
    this.pending = new Set(this.groups);
    this.groups.forEach(({ cells }, group) => {
      for (const cell of cells) {
        this.groupOf[cell] = group;
        this.notice(cell);
        wave.budget.spend(1);
      }
    });
  }

  notice(cell: number): void {
    if (this.groupOf[cell] < 0) return;
    const group = this.groups[this.groupOf[cell]];
    const status = this.statusIn(this.wave.rows, cell);
    if (status === this.statuses[cell]) return;
    group.tally[this.statuses[cell]]--;
    group.tally[(this.statuses[cell] = status)]++;
    this.pending.add(group);
    this.lastChanged = cell;
  }

  protected statusIn(rows: BitRows, cell: number): number {
    if (!rows.hasSomeOf(cell, this.bounds.counted)) return NEVER;
    return rows.hasSomeOf(cell, this.bounds.others) ? MAYBE : SURELY;
  }

  /** How many cells must change. Below 0, how many could. */
  protected missOf({ tally }: Group): number {
    return Math.max(
      tally[SURELY] - this.bounds.max,
      this.bounds.min - tally[SURELY] - tally[MAYBE],
    );
  }

  protected hasTooMany({ tally }: Group): boolean {
    return tally[SURELY] > this.bounds.max;
  }

  /** Gives the test for the cells of the group that keep it from its bounds, and could change. */
  protected inTheWayOf(group: Group): (cell: number) => boolean {
    const status = this.hasTooMany(group) ? SURELY : NEVER;
    const [{ statuses }, atStart] = [this, this.statusesAtStart()];
    return (cell) => statuses[cell] === status && atStart[cell] === MAYBE;
  }
}

class CountPropagator extends Counter implements Propagator {
  /** Those that may have too few for certain. */
  private readonly lacking = new Set<Group>();

  constructor(
    wave: Wave,
    bounds: CountBounds,
    private readonly random: Random,
  ) {
    super(wave, bounds);
    // So that what is added or removed is spread over the map.
    for (const { cells } of this.groups) {
      cells.forEach((cell, at) => {
        const place = random.below(at + 1);
        cells[at] = cells[place];
        cells[place] = cell;
      });
    }
  }

  /** The tally is always whole, so there is nothing more to look at. */
  audit(): number {
    return this.review();
  }

  review(): number {
    const { wave } = this;
    const { counted, others, min, max, groups } = this.bounds;
    for (const group of this.pending) {
      const { tally, cells } = group;
      const miss = this.missOf(group);
      if (miss > 0) return groups ? (cells.at(0) ?? 0) : this.lastChanged;
      this.pending.delete(group);
      if (tally[SURELY] < min) this.lacking.add(group);
      if (tally[MAYBE] === 0 || miss < 0) continue;
      for (const cell of this.openCells(group)) {
        wave.narrow(cell, tally[SURELY] === max ? others : counted);
        wave.budget.spend(1);
      }
    }
    return NO_CELL;
  }

  obstacles(): number[] {
    return [...this.pending].flatMap((group) => {
      const found: number[] = [];
      const isInTheWay = this.inTheWayOf(group);
      for (let left = group.cells.length; left > 0 && found.length < this.missOf(group); left--) {
        const cell = this.nextCell(group);
        if (isInTheWay(cell)) found.push(cell);
      }
      return found;
    });
  }

  /** Left to the end, the minimum would be crammed into the last cells. */
  suggest(): Placement | undefined {
    const { wave, bounds } = this;
    for (const group of [...this.pending]) this.lacking.add(group);
    for (const group of this.lacking) {
      if (group.tally[SURELY] >= bounds.min || group.tally[MAYBE] === 0) {
        this.lacking.delete(group);
        continue;
      }
      let cell = this.nextCell(group);
      while (this.statuses[cell] !== MAYBE) cell = this.nextCell(group);
      const options = wave.rows.members(cell).filter((option) => bounds.counted.has(0, option));
      return { cell, option: this.random.weighted(options, wave.problem.kernel.options.weights) };
    }
    return undefined;
  }

  /** Lowest first. A count at its bound asks after each repair, when few cells are open. */
  private openCells({ cells }: Group): Iterable<number> {
    const { statuses } = this;
    if (this.bounds.groups) return cells.filter((it) => statuses[it] === MAYBE).sort();
    const open: number[] = [];
    for (let at = statuses.indexOf(MAYBE); at >= 0; at = statuses.indexOf(MAYBE, at + 1))
      open.push(at);
    return open;
  }

  private nextCell(group: Group): number {
    this.wave.budget.spend(1);
    group.cursor = (group.cursor + 1) % group.cells.length;
    return group.cells[group.cursor];
  }
}

class CountObjective extends Counter implements Objective {
  assess(): Shortfall | undefined {
    for (const group of this.pending) if (this.missOf(group) <= 0) this.pending.delete(group);
    if (this.pending.size === 0) return undefined;
    const unmet = [...this.pending];
    return {
      distance: sumOf(unmet.map((group) => this.missOf(group))),
      propose: (random) => {
        const group = random.oneOf(unmet);
        const inTheWay = this.cellsInTheWay(group);
        this.wave.budget.spend(1 + (group.cells.length >> 3));
        const cell = inTheWay.length > 0 ? random.oneOf(inTheWay) : random.below(this.wave.size);
        const allowed = this.hasTooMany(group) ? this.bounds.others : this.bounds.counted;
        // The least change often just moves a tile, as it does a room's corner.
        return random.below(2) ? [{ cell, allowed }] : [{ cell, allowed }, { cell }];
      },
    };
  }

  /** A typed array's own `filter` is far slower, and each move asks. */
  private cellsInTheWay(group: Group): number[] {
    const [{ cells }, isInTheWay] = [group, this.inTheWayOf(group)];
    const found: number[] = [];
    for (let at = 0; at < cells.length; at++) if (isInTheWay(cells[at])) found.push(cells[at]);
    return found;
  }
}
