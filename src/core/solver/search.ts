import { NO_CELL } from '../grid/grid';
import { Attempt } from './attempt';
import type { AttemptOptions, Effort, ObserverFactory } from './attempt';
import type { Budget } from './budget';
import type { Constraint } from './constraint';
import { LocalSearch } from './local-search';
import type { Order, Outcome, Problem, RecoveryName } from './problem';
import { Random } from './random';
import { Backtrack } from './recovery/backtrack';
import { GiveUp } from './recovery/recovery';
import { Repair } from './recovery/repair';
import type { Running } from './running';
import { partialSolutionOf } from './propagate-start';
import type { PartialSolution } from './propagate-start';
import { Wave } from './wave';
import type { WaveOptions } from './wave';

/** What every part of one search shares. */
export interface SearchContext {
  readonly seed: number;
  readonly order: Order;
  /** How many choices to make between pauses. */
  readonly stride: number;
  readonly budget: Budget;
  readonly effort: Effort;
  readonly createObserver?: ObserverFactory;
}

export interface Strategy {
  readonly recovery: RecoveryName;
  /** See `Horizon`. It suits a first try that a more careful one can follow. */
  readonly isHasty?: boolean;
  /** A faster way for `repair` to fill all cells, constraints aside. It may fail, and give nothing. */
  readonly blockwise?: (
    problem: Problem,
    context: SearchContext,
  ) => Running<Int32Array | undefined>;
  /** Whether `blockwise` would change what a solution is made of. Then it is only the second choice. */
  readonly isBlockwiseBiased?: (problem: Problem) => boolean;
  /** As `blockwise`, but slower and surer. It has its own budget, and is for when repair has stalled. */
  readonly lastResort?: Strategy['blockwise'];
  /** In place of those, for where a repair soon costs more than the map, as in three dimensions. */
  readonly staging?: Staging;
}

export interface Staging {
  /** The order in which `repair` fills the cells: see `WaveOptions`. */
  readonly stages?: readonly Int32Array[];
  /** Takes over once a fill stops getting further, and is shown the nearest miss. It may fail too. */
  readonly fallback: (
    problem: Problem,
    context: SearchContext,
    nearest: Int32Array,
  ) => Running<Int32Array | undefined>;
  /** Fills the holes among cells that agree, where repair cannot. */
  readonly mend: Staging['fallback'];
}

/** What setting up a wave costs. The kernel counts in batches, so a short attempt may spend no more. */
const STEPS_PER_ATTEMPT = 512;
const FIRST_PATIENCE = 256;
/** What the first repair may take. Later ones get more. */
export const REPAIR_STEPS_PER_CELL = 400;
/** A local search may take as many steps as this many repairs. */
const REPAIRS_BY_LOCAL_SEARCH = 7;

/** Repair has stalled once it has spent this part of the budget without filling the map. */
const STALLED = 0.2;
/** With a fallback, it has stalled after this many steps that leave no fewer cells open. */
const STEPS_IN_VAIN = 100_000;

/** Makes attempts on a problem whose start is settled, until one succeeds or none is left. */
export class Search {
  private bestPartial?: PartialSolution & { undecided: number };
  private isHeuristic: boolean;
  private patience = FIRST_PATIENCE;
  private hasResorted = false;
  /** It runs on from one attempt to the next, or a series of short ones would never pause. */
  private choicesToPause: number;

  constructor(
    private readonly problem: Problem,
    private readonly options: Strategy & SearchContext,
  ) {
    this.isHeuristic = problem.constraints.length > 0;
    this.choicesToPause = options.stride;
  }

  *run(): Running<PartialSolution & { outcome: Outcome }> {
    const { recovery, budget } = this.options;
    const { guide } = this.problem;
    for (let number = 0; ; number++) {
      // Repair can never prove that there is no solution, so it takes turns with backtracking.
      const repairs = recovery === 'repair' && number % 2 === 0;
      const outline =
        guide && repairs && number === 0
          ? yield* guide.outline(this.problem, this.options.seed, (problem, draft, budget) =>
              new Search(problem, {
                ...this.options,
                budget,
                createObserver: undefined,
              }).repairOnce(draft),
            )
          : undefined;
      const found = yield* repairs ? this.repair(number, outline) : this.searchWhole(number);
      if (found instanceof Int32Array) return { outcome: 'solved', cells: found, emptied: [] };
      if (found === 'impossible' || recovery === 'stop' || budget.isSpent) {
        const { cells, emptied } =
          this.bestPartial ?? partialSolutionOf(new Wave(this.problem, budget), NO_CELL);
        // Another search may follow, which counts its choices afresh.
        yield { progress: 0, cells: () => cells.slice() };
        return { outcome: found, cells, emptied };
      }
    }
  }

  /** One repair, which keeps the assumed cells except where they lead to a dead end. */
  *repairOnce(assumed?: Int32Array): Running<Int32Array | undefined> {
    const found = yield* this.repair(0, assumed);
    return found instanceof Int32Array ? found : undefined;
  }

  /**
   * First fills the map as if nothing were demanded, so that constraints change no more than they must.
   * Repair then meets those that propagate, and a local search what is left. Every other time it heeds
   * them from the start, which suits those that leave little room.
   */
  private *repair(number: number, assumed?: Int32Array): Running<Int32Array | Failure> {
    const { problem, options } = this;
    const attemptOptions = (phase: number): AttemptOptions => ({
      random: new Random(options.seed, number, phase),
      isHeuristic: false,
      isRepairing: phase === 1,
      recovery: (wave, propagators) => new Repair(wave, propagators, options.isHasty),
    });
    const steps = REPAIR_STEPS_PER_CELL * problem.start.rows * (1 + number / 4);
    const propagated = keeping(problem, ({ propagator }) => !!propagator);
    const isMeasured = propagated.constraints.length < problem.constraints.length;
    const hasConstraints = propagated.constraints.length > 0;
    if (hasConstraints && !isMeasured && number % 4 === 2)
      return yield* this.attempt(problem, attemptOptions(0), steps);

    const draft = assumed || problem.guide ? undefined : problem.draft;
    const { random } = attemptOptions(0);
    const filled =
      draft?.(new Wave(problem, options.budget, { random }), random) ??
      (yield* this.fill(number, attemptOptions(0), steps, assumed));
    if (typeof filled === 'string' || (problem.constraints.length === 0 && !draft)) return filled;
    const mended = yield* this.attempt(propagated, attemptOptions(1), steps, { assumed: filled });
    const isMended = typeof mended !== 'string';
    if (isMended ? !isMeasured : !problem.constraints.some(({ objective }) => objective))
      return mended;

    const unmeasured = keeping(problem, ({ objective }) => !objective);
    const first = isMended
      ? mended
      : yield* this.attempt(unmeasured, attemptOptions(2), steps, { assumed: filled });
    const isStuck = typeof first === 'string';
    if (isStuck && !unmeasured.constraints.every(({ isImplied }) => isImplied)) return first;
    const [searched, cells] = isStuck
      ? [keeping(problem, ({ isImplied }) => !isImplied), filled]
      : [problem, first];
    const isMet = yield* this.searchLocally(searched, cells, attemptOptions(3).random, steps);
    // The search only reviews the constraints that it keeps, so they are audited here.
    return isMet
      ? yield* this.attempt(problem, attemptOptions(4), steps, { assumed: cells })
      : 'budget';
  }

  /** Changes the cells in place, and gives whether they now meet every objective. */
  private *searchLocally(
    problem: Problem,
    cells: Int32Array,
    random: Random,
    steps: number,
  ): Running<boolean> {
    const { budget, stride } = this.options;
    const own = budget.part(REPAIRS_BY_LOCAL_SEARCH * steps);
    const isMet = yield* new LocalSearch(problem, cells, own, random).run(stride);
    budget.spend(own.spent);
    return isMet;
  }

  /** With as few constraints as may be. */
  private *fill(
    number: number,
    attemptOptions: AttemptOptions,
    steps: number,
    assumed?: Int32Array,
  ): Running<Int32Array | Failure> {
    const { options } = this;
    const free = keeping(this.problem, ({ isHeededFirst }) => !!isHeededFirst);
    const isFree = free.constraints.length === 0;
    if (options.staging && !assumed)
      return yield* this.fillInStages(free, options.staging, attemptOptions, steps);
    const quick =
      number === 0 && isFree && options.blockwise ? this.inBlocks(free, steps) : undefined;
    const plain = this.attempt(free, attemptOptions, steps, { assumed });
    const filled =
      quick && options.isBlockwiseBiased?.(free)
        ? yield* orElse(plain, quick)
        : ((quick && (yield* quick)) ?? (yield* plain));
    const { budget, lastResort } = options;
    const isStalled = filled === 'budget' && budget.spent >= STALLED * budget.limit;
    if (!isStalled || !isFree || !lastResort || this.hasResorted) return filled;
    this.hasResorted = true;
    return (yield* lastResort(free, options)) ?? filled;
  }

  private *fillInStages(
    problem: Problem,
    { stages, fallback }: Staging,
    attemptOptions: AttemptOptions,
    steps: number,
  ): Running<Int32Array | Failure> {
    if (problem.constraints.length > 0 || this.hasResorted)
      return yield* this.attempt(problem, attemptOptions, steps, { stages });
    const recovery: AttemptOptions['recovery'] = (wave, propagators) =>
      new Repair(wave, propagators, true, STEPS_IN_VAIN);
    const filled = yield* this.attempt(problem, { ...attemptOptions, recovery }, steps, { stages });
    if (filled !== 'budget') return filled;
    const context = { ...this.options, seed: attemptOptions.random.bits() };
    const cells = yield* fallback(problem, context, this.bestPartial!.cells);
    // If it has failed, later repairs get all their steps.
    this.hasResorted = !cells;
    return cells ?? filled;
  }

  private *inBlocks(problem: Problem, steps: number): Running<Int32Array | undefined> {
    const { options } = this;
    const budget = options.budget.part(steps);
    const filled = yield* options.blockwise!(problem, { ...options, budget });
    options.budget.spend(budget.spent);
    return filled;
  }

  private *searchWhole(number: number): Running<Int32Array | Failure> {
    const { seed, recovery, budget } = this.options;
    const { isHeuristic, patience } = this;
    const backtracks = recovery === 'repair' || recovery === 'backtrack';
    const found = yield* this.attempt(this.problem, {
      random: new Random(seed, number),
      isHeuristic,
      recovery: (wave, propagators) =>
        backtracks ? new Backtrack(wave, propagators, patience) : new GiveUp(wave, propagators),
    });
    this.patience *= 2;
    if (found === 'impossible' || 2 * budget.spent > budget.limit) this.isHeuristic = false;
    return found === 'impossible' && isHeuristic ? 'budget' : found;
  }

  private *attempt(
    problem: Problem,
    attemptOptions: AttemptOptions,
    steps: number = Infinity,
    beginning: Pick<WaveOptions, 'assumed' | 'stages'> = {},
  ): Running<Int32Array | Failure> {
    const { stride, effort, order, createObserver } = this.options;
    const budget = this.options.budget.part(steps);
    const wave = new Wave(problem, budget, { order, random: attemptOptions.random, ...beginning });
    const attempt = new Attempt(
      wave,
      attemptOptions,
      createObserver?.(wave, (cell) => cell),
    );
    let outcome = this.advance(attempt);
    for (; !outcome; outcome = this.advance(attempt)) {
      yield { progress: 1 - wave.undecided / wave.size, cells: () => wave.decisions() };
      this.choicesToPause = stride;
    }
    this.options.budget.spend(STEPS_PER_ATTEMPT + budget.spent);
    effort.observations += attempt.observations;
    effort.contradictions += attempt.contradictions;
    if (outcome === 'solved') return wave.decisions();
    if (wave.undecided < (this.bestPartial?.undecided ?? Infinity)) {
      this.bestPartial = { ...partialSolutionOf(wave, attempt.emptied), undecided: wave.undecided };
    }
    return outcome;
  }

  private advance(attempt: Attempt): Outcome | undefined {
    const before = attempt.observations;
    const outcome = attempt.advance(this.choicesToPause);
    this.choicesToPause -= attempt.observations - before;
    return outcome;
  }
}

type Failure = Exclude<Outcome, 'solved'>;

function keeping(problem: Problem, isKept: (constraint: Constraint) => boolean): Problem {
  return { ...problem, constraints: problem.constraints.filter(isKept) };
}

function* orElse(
  first: Running<Int32Array | Failure>,
  second: Running<Int32Array | undefined>,
): Running<Int32Array | Failure> {
  const found = yield* first;
  return found === 'budget' ? ((yield* second) ?? found) : found;
}
