import type { BitRows } from '../bit-rows';
import type { Random } from '../random';
import type { Placement, Wave } from '../wave';
import type { Constraint, Propagator } from '../propagator';
import { NO_CELL } from '../../grid/grid';

export interface CountBounds {
  /** The options that are counted, and all the others. */
  readonly counted: BitRows;
  readonly others: BitRows;
  readonly min: number;
  readonly max: number;
}

/** Whether a cell counts. */
const [NEVER, MAYBE, SURELY] = [0, 1, 2];

export function countConstraint(bounds: CountBounds): Constraint {
  return (wave, { random }) => new CountPropagator(wave, bounds, random);
}

class CountPropagator implements Propagator {
  private readonly statuses: Uint8Array;
  private readonly tally = [0, 0, 0];
  /** All cells in a random order, so that what is added or removed is spread over the map. */
  private readonly shuffled: Int32Array;
  private cursor = 0;
  private lastChanged = 0;

  constructor(
    private readonly wave: Wave,
    private readonly bounds: CountBounds,
    private readonly random: Random,
  ) {
    this.statuses = new Uint8Array(wave.size);
    this.tally[NEVER] = wave.size;
    this.shuffled = new Int32Array(wave.size);
    for (let cell = 0; cell < wave.size; cell++) {
      const place = random.below(cell + 1);
      this.shuffled[cell] = this.shuffled[place];
      this.shuffled[place] = cell;
      this.notice(cell);
      wave.budget.spend(1);
    }
  }

  notice(cell: number): void {
    const [before, after] = [this.statuses[cell], this.statusIn(this.wave.rows, cell)];
    if (after === before) return;
    this.tally[before]--;
    this.tally[after]++;
    this.statuses[cell] = after;
    this.lastChanged = cell;
  }

  /** The tally is always whole, so there is nothing more to look at. */
  audit(): number {
    return this.review();
  }

  review(): number {
    const { wave, tally, statuses } = this;
    const { counted, others, min, max } = this.bounds;
    const most = tally[SURELY] + tally[MAYBE];
    if (tally[SURELY] > max || most < min) return this.lastChanged;
    if (tally[MAYBE] === 0 || (tally[SURELY] < max && most > min)) return NO_CELL;

    const allowed = tally[SURELY] === max ? others : counted;
    for (let cell = statuses.indexOf(MAYBE); cell >= 0; cell = statuses.indexOf(MAYBE, cell + 1)) {
      wave.narrow(cell, allowed);
      wave.budget.spend(1);
    }
    return NO_CELL;
  }

  obstacles(): number[] {
    const { start } = this.wave.problem;
    const surplus = this.tally[SURELY] - this.bounds.max;
    const lack = this.bounds.min - this.tally[SURELY] - this.tally[MAYBE];
    const found: number[] = [];
    for (let left = start.rows; left > 0 && found.length < Math.max(surplus, lack); left--) {
      const cell = this.nextCell();
      const isInTheWay = this.statuses[cell] === (surplus > 0 ? SURELY : NEVER);
      if (isInTheWay && this.statusIn(start, cell) === MAYBE) found.push(cell);
    }
    return found;
  }

  /** Left to the end, the minimum would be crammed into the last cells. */
  suggest(): Placement | undefined {
    const { wave, bounds } = this;
    if (this.tally[SURELY] >= bounds.min || this.tally[MAYBE] === 0) return undefined;
    let cell = this.nextCell();
    while (this.statuses[cell] !== MAYBE) cell = this.nextCell();
    const options = wave.rows.members(cell).filter((option) => bounds.counted.has(0, option));
    return { cell, option: this.random.weighted(options, wave.problem.kernel.options.weights) };
  }

  private nextCell(): number {
    this.wave.budget.spend(1);
    this.cursor = (this.cursor + 1) % this.shuffled.length;
    return this.shuffled[this.cursor];
  }

  private statusIn(rows: BitRows, cell: number): number {
    if (!rows.hasSomeOf(cell, this.bounds.counted)) return NEVER;
    return rows.hasSomeOf(cell, this.bounds.others) ? MAYBE : SURELY;
  }
}
