import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { afresh } from '../../document/choose-map';
import type { MapLayer } from '../../document/model';
import { buildProblem } from '../../generation/build-problem';
import { search } from '../../generation/search';
import type { Controls } from '../../generation/search';
import type { Rules } from '../../rules/rules';
import { Budget } from '../../solver/budget';
import type { Outcome } from '../../solver/problem';
import { propagateStart } from '../../solver/propagate-start';

/** All trials together may look at this many cells, or be `FEWEST_TRIALS` if that is more. */
const CELLS_IN_ALL = 2 ** 23;
const FEWEST_TRIALS = 48;
/** How many choices a search may make before it is given up. */
const CHOICES = {
  patient: { perCell: 12, more: 20_000 },
  hasty: { perCell: 1, more: 6000 },
};
/** After this many searches that settle nothing, no more are begun. */
const MOST_STALEMATES = 4;
const STRIDE = 512;

export type Pace = keyof typeof CHOICES;

/** Tries changed copies of a map, within an allowance that counts work and not time. */
export class Trials {
  private left: number;
  private stalemates = 0;

  constructor(
    { width, height }: MapLayer,
    readonly checkpoint: Checkpoint,
  ) {
    this.left = Math.max(FEWEST_TRIALS, CELLS_IN_ALL / (width * height));
  }

  /** Whether some trial has ended without an answer. */
  get hasDoubts(): boolean {
    return this.left < 0 || this.stalemates > 0;
  }

  /** The cell at fault, if the map fails before any choice is made. That is quick to tell. */
  plainFault(rules: Rules, map: MapLayer): number | undefined {
    if (--this.left < 0) return undefined;
    const problem = buildProblem(rules, afresh(map), this.checkpoint);
    const settled = propagateStart(problem, new Budget(Infinity, this.checkpoint));
    problem.kernel.release();
    return 'start' in settled ? undefined : (settled.emptied.at(0) ?? 0);
  }

  search(rules: Rules, map: MapLayer, pace?: Pace): Outcome {
    if (this.stalemates >= MOST_STALEMATES) {
      return this.plainFault(rules, map) === undefined ? 'budget' : 'impossible';
    }
    if (--this.left < 0) return 'budget';
    const outcome = searchBriefly(rules, map, { checkpoint: this.checkpoint }, pace);
    if (outcome === 'budget') this.stalemates++;
    return outcome;
  }
}

/** Solves by repair, from the seed alone and unguided, and gives up sooner than the solver itself would. */
export function searchBriefly(
  rules: Rules,
  map: MapLayer,
  controls: Controls,
  pace: Pace = 'patient',
): Outcome {
  const repaired: MapLayer = { ...afresh(map), recovery: 'repair' };
  const problem = buildProblem(rules, repaired, controls.checkpoint ?? UNINTERRUPTED);
  const running = search(problem, repaired, { ...controls, stride: STRIDE });
  const choices = CHOICES[pace].more + CHOICES[pace].perCell * map.width * map.height;
  let next = running.next();
  for (let made = STRIDE; !next.done && made < choices; made += STRIDE) next = running.next();
  return next.done ? next.value.outcome : 'budget';
}
