/** Solves a layer under its fields, and again with corrections until it has the shares that they ask for. */
import { storedCells } from '../document/layout';
import type { MapLayer } from '../document/model';
import { latticeOf } from '../grid/grids';
import { clamp, sumOf } from '../numbers';
import { isSteered, LayerFields } from '../rules/layer-fields';
import type { Covers } from '../rules/layer-fields';
import type { Rules } from '../rules/rules';
import { EMPTY } from '../solver/problem';
import type { Bias } from '../solver/problem';
import type { Running } from '../solver/running';
import type { Solution } from '../solver/solve';
import { biasOf } from './field-bias';
import type { OptionTable } from './option-table';
import type { Controls } from './search';

/** Solves the layer once. The bias is for the options of the problem that it builds. */
export type BiasedSearch = (
  biasFor: (table: OptionTable) => Bias | undefined,
  controls: Controls,
) => Running<Solution>;

/** Half of what is promised, since edits that follow will move a share. */
const CLOSE_ENOUGH = 0.025;
/** Small maps vary more, and cost less, so they get more tries. */
const TRIES = { least: 8, most: 48, cells: 100_000 };

export function* solveSteered(
  rules: Rules,
  map: MapLayer,
  controls: Controls,
  searchWith: BiasedSearch,
): Running<Solution> {
  if (!isSteered(map)) return yield* searchWith(() => undefined, controls);
  const fields = new LayerFields(rules, map);
  const solveFor = (covers: Covers, given: Controls): Running<Solution> =>
    searchWith(
      (table) => biasOf(table, latticeOf(map), [...fields.pulls(covers), ...fields.borders]),
      given,
    );

  const unobserved = { ...controls, createObserver: undefined };
  const corrections = fields.covers.map((cover) => new Correction(cover));
  let best: { solution: Solution; covers: Covers; miss: number } | undefined;
  for (let tries = triesFor(rules, map); tries > 0; tries--) {
    const covers = corrections.map(({ cover }) => cover);
    const solution = yield* solveFor(covers, unobserved);
    if (solution.outcome === 'impossible')
      return controls.createObserver ? yield* solveFor(covers, controls) : solution;
    if (solution.outcome === 'budget') break;
    const shortfalls = fields.shortfalls(solution.cells);
    const miss = sumOf(shortfalls.map((it) => Math.max(0, Math.abs(it) - CLOSE_ENOUGH)));
    if (miss < (best?.miss ?? Infinity)) best = { solution, covers, miss };
    const canImprove = corrections.map((it, index) => it.follow(shortfalls[index]));
    if (!canImprove.includes(true)) break;
  }
  // Fields are wishes, so they must not cost the author the map.
  if (!best) return yield* searchWith(() => undefined, controls);
  return controls.createObserver ? yield* solveFor(best.covers, controls) : best.solution;
}

/** A local edit gets one, or the few open cells would have to make up for all the others. */
function triesFor({ variants }: Rules, map: MapLayer): number {
  const cells = map.width * map.height;
  const stored = map.base && storedCells(variants, map, map.base);
  if (stored && 2 * stored.filter((it) => it !== EMPTY).length > cells) return 1;
  return clamp(Math.floor(TRIES.cells / cells), TRIES.least, TRIES.most);
}

/** Moves a field's cover by its shortfall, in strides that grow until they overshoot. */
class Correction {
  private gain = 1;
  private lastShortfall = 0;

  constructor(public cover: number | undefined) {}

  /** False if the share is met, or the field can do no more for it. */
  follow(shortfall: number): boolean {
    if (this.cover === undefined || shortfall === 0) return false;
    const turn = shortfall * this.lastShortfall;
    if (turn < 0) this.gain /= 2;
    else if (turn > 0 && Math.abs(shortfall) > Math.abs(this.lastShortfall) / 2) this.gain *= 1.5;
    this.lastShortfall = shortfall;
    const before = this.cover;
    this.cover = clamp(before + this.gain * shortfall, 0, 1);
    return this.cover !== before && Math.abs(shortfall) > CLOSE_ENOUGH;
  }
}
