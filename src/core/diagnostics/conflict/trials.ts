import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { withoutStoredCells } from '../../document/maps/choose-map';
import type { MapLayer } from '../../document/model';
import { buildProblem } from '../../generation/build-problem';
import { search } from '../../generation/search';
import type { Controls } from '../../generation/search';
import type { Rules } from '../../rules/rules';
import { Budget } from '../../solver/budget';
import type { Outcome } from '../../solver/problem';
import { propagateStart } from '../../solver/propagate-start';

/** All trials together may look at this many cells, or be `MIN_TRIALS` if that is more. */
const CELLS_IN_ALL = 2 ** 23;
const MIN_TRIALS = 48;
/** How many choices a search may make before it is given up. */
const CHOICES = {
  thorough: { perCell: 12, more: 20_000 },
  quick: { perCell: 1, more: 6000 },
};
/** After this many searches run out of budget, only propagation is tried. */
const MAX_UNDECIDED = 4;
const STRIDE = 512;

export type TrialEffort = keyof typeof CHOICES;

/** Solves changed copies of a map, within a budget that counts work and not time. */
export class Trials {
  private left: number;
  private undecided = 0;

  constructor(
    { width, height }: MapLayer,
    readonly checkpoint: Checkpoint,
  ) {
    this.left = Math.max(MIN_TRIALS, CELLS_IN_ALL / (width * height));
  }

  /** Whether some trial has ended without an answer. */
  get isInconclusive(): boolean {
    return this.left < 0 || this.undecided > 0;
  }

  /** The cell at fault, if propagation fails before any choice is made. */
  propagationFailure(rules: Rules, map: MapLayer): number | undefined {
    if (--this.left < 0) return undefined;
    const problem = buildProblem(rules, withoutStoredCells(map), this.checkpoint);
    const settled = propagateStart(problem, new Budget(Infinity, this.checkpoint));
    problem.kernel.release();
    return 'start' in settled ? undefined : (settled.emptied.at(0) ?? 0);
  }

  search(rules: Rules, map: MapLayer, effort?: TrialEffort): Outcome {
    if (this.undecided >= MAX_UNDECIDED) {
      return this.propagationFailure(rules, map) === undefined ? 'budget' : 'impossible';
    }
    if (--this.left < 0) return 'budget';
    const outcome = searchBriefly(rules, map, { checkpoint: this.checkpoint }, effort);
    if (outcome === 'budget') this.undecided++;
    return outcome;
  }
}

/** Solves by repair, from the seed alone and unguided, and gives up sooner than the solver itself would. */
export function searchBriefly(
  rules: Rules,
  map: MapLayer,
  controls: Controls,
  effort: TrialEffort = 'thorough',
): Outcome {
  const repaired: MapLayer = { ...withoutStoredCells(map), recovery: 'repair' };
  const problem = buildProblem(rules, repaired, controls.checkpoint ?? UNINTERRUPTED);
  const running = search(problem, repaired, { ...controls, stride: STRIDE });
  const choices = CHOICES[effort].more + CHOICES[effort].perCell * map.width * map.height;
  let next = running.next();
  for (let made = STRIDE; !next.done && made < choices; made += STRIDE) next = running.next();
  return next.done ? next.value.outcome : 'budget';
}
