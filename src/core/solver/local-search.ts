/**
 * Large neighbourhood search: takes a solution that meets the constraints without an objective, and
 * solves a few cells at a time again until it meets the others too. The rest of it stays as it was.
 */
import { NO_CELL } from '../grid/grid';
import type { Budget } from './budget';
import type { Move, Objective, Shortfall } from './constraint';
import type { Problem } from './problem';
import { Propagators } from './propagator';
import type { Random } from './random';
import { Rings } from './recovery/rings';
import { Revision } from './revision';
import type { Running } from './running';
import { Wave } from './wave';

/** Beside its distance, this is what it costs that a constraint is not met, so that one that is stays so. */
const UNMET = 3;
/** A move that costs this much more is kept one time in e. */
const TEMPERATURE = 0.25;
/** After this many moves without a gain, what is still unmet counts for more (the breakout method). */
const PATIENCE = 60;
const BREAKOUT = 1.3;
const WIDEST_RADIUS = 16;

export class LocalSearch {
  private readonly wave: Wave;
  private readonly propagators: Propagators;
  private readonly rings: Rings;
  private readonly objectives: readonly Objective[];
  /** Both by objective. */
  private readonly weights: number[];
  private shortfalls: readonly (Shortfall | undefined)[];

  /** `cells` are changed in place. */
  constructor(
    problem: Problem,
    private readonly cells: Int32Array,
    private readonly budget: Budget,
    private readonly random: Random,
  ) {
    const wave = (this.wave = new Wave(problem, budget, { random, assumed: cells }));
    const kept = problem.constraints.filter(({ objective }) => !objective);
    this.propagators = new Propagators(wave, { random, isHeuristic: false }, kept);
    this.propagators.settle('review');
    this.rings = new Rings(wave);
    this.objectives = problem.constraints.flatMap(({ objective }) => objective?.(wave) ?? []);
    this.weights = this.objectives.map(() => 1);
    this.shortfalls = this.objectives.map((it) => it.assess());
  }

  /** Whether it met them all before the budget was spent. */
  *run(movesBetweenPauses: number): Running<boolean> {
    const { weights, random, cells } = this;
    let [least, waited] = [Infinity, 0];
    for (let moves = 1; !this.budget.isSpent; moves++) {
      const unmet = [...weights.keys()].filter((at) => this.shortfalls[at]);
      if (unmet.length === 0) return true;
      const cost = unmet.reduce((sum, at) => sum + this.costOf(at, this.shortfalls[at]), 0);
      if (cost < least) [least, waited] = [cost, 0];
      if (++waited > PATIENCE) {
        for (const at of unmet) weights[at] *= BREAKOUT;
        least = Infinity;
        continue;
      }
      const most = cost - TEMPERATURE * Math.log(1 - random.fraction());
      this.attempt(this.shortfalls[random.oneOf(unmet)]!.propose(random), most);
      if (moves % movesBetweenPauses === 0) yield { progress: 1, cells: () => cells.slice() };
    }
    return false;
  }

  private attempt(move: Move, mostCost: number): void {
    const { wave, cells, random, propagators } = this;
    const isLoose = move.some(({ allowed }) => !allowed);
    const centres = propagators.withTwins(move.map(({ cell }) => cell));
    const settle = (): number => propagators.settle('review');
    // Mostly small, since a small change is likelier to leave the rest met.
    let radius = Math.floor(1 / Math.cbrt(1 - random.fraction() * 0.997)) + random.below(2);
    for (; radius <= WIDEST_RADIUS; radius *= 2) {
      this.rings.begin(centres);
      const drawn = isLoose ? this.rings.widen(radius) : 0;
      const reached = this.rings.widen(isLoose ? 1 : radius);
      const revision = new Revision(wave, [...this.rings.cells.subarray(0, reached)], settle);
      const isFeasible = this.narrow(move) && settle() === NO_CELL;
      const isKept =
        isFeasible &&
        revision.cells
          .slice(drawn)
          .reverse()
          .every((cell) => revision.offer(cell, cells[cell])) &&
        revision.cells.every((cell) => revision.decide(cell, (it) => wave.pickFor(it)));
      const changed = isKept ? revision.cells.filter((it) => wave.rows.only(it) !== cells[it]) : [];
      if (isKept && this.keepIfCheaper(changed, mostCost)) return;
      revision.revert(cells);
      this.notice(changed);
      if (isFeasible || reached === wave.size) return;
    }
  }

  /** False if a cell has none of the options that it should take. */
  private narrow(move: Move): boolean {
    return move.every(({ cell, allowed }) => {
      if (allowed && !this.wave.rows.hasSomeOf(cell, allowed)) return false;
      if (allowed) this.wave.narrow(cell, allowed);
      return true;
    });
  }

  private keepIfCheaper(changed: readonly number[], mostCost: number): boolean {
    if (changed.length === 0) return true;
    this.notice(changed);
    const shortfalls: (Shortfall | undefined)[] = [];
    let cost = 0;
    for (const [at, objective] of this.objectives.entries()) {
      cost += this.costOf(at, (shortfalls[at] = objective.assess()));
      if (cost > mostCost) return false;
    }
    this.shortfalls = shortfalls;
    for (const objective of this.objectives) objective.keep?.();
    for (const cell of changed) this.cells[cell] = this.wave.rows.only(cell);
    return true;
  }

  private notice(changed: readonly number[]): void {
    for (const objective of this.objectives) for (const cell of changed) objective.notice(cell);
  }

  private costOf(objective: number, shortfall?: Shortfall): number {
    return shortfall ? this.weights[objective] * (UNMET + shortfall.distance) : 0;
  }
}
