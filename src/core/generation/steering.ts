/** Solves a layer under its fields, and again with corrections until it has the shares that they ask for. */
import { storedCells, toKept } from '../document/maps/layout';
import type { Field, MapLayer } from '../document/model';
import { revise } from '../document/patch';
import { gaugeOf, levelsOf } from '../fields/levels';
import { mix } from '../fields/noise';
import { fieldPlaneOf } from '../fields/plane';
import { reliefOf } from '../fields/shapes';
import { gridOf, planSizeOf } from '../grid/grids';
import { isSteered, LayerFields, SHARE_TOLERANCE } from '../layers/layer-fields';
import type { Covers } from '../layers/layer-fields';
import { solverSeed } from '../layers/stacking';
import { clamp, sumOf } from '../numbers';
import type { Rules } from '../rules/rules';
import { EMPTY } from '../solver/problem';
import type { Bias } from '../solver/problem';
import { Random } from '../solver/random';
import type { Running } from '../solver/running';
import type { Solution } from '../solver/solve';
import { biasOf } from './field-bias';
import type { OptionTable } from './option-table';
import type { Controls } from './search';

/** Solves a layer once. The bias is for the options of the problem that it builds. */
export type BiasedSearch = (
  layer: MapLayer,
  biasFor: (table: OptionTable) => Bias | undefined,
  controls: Controls,
) => Running<Solution>;

interface Try {
  readonly by: ShareSearch;
  readonly layer: MapLayer;
  readonly covers: Covers;
  readonly solution: Solution;
  /** By field. */
  readonly shortfalls: readonly number[];
}

/** A share is corrected until it is this close, or within half of itself. */
const CLOSE = 0.025;
/** After `TRIES.eager` tries, this will do. It leaves room within `SHARE_TOLERANCE` for later edits. */
const ACCEPTABLE = 0.04;
/** A share that stays further off than this is likely out of reach, so it is given up sooner. */
const FAR = 0.12;
/** Small maps vary more, and cost less, so they get more tries. */
const TRIES = { eager: 4, least: 8, most: 20, cells: 100_000 };
/** A local edit with fewer open cells gets one try, or they would have to make up for all the others. */
const LEAST_OPEN = 0.05;
const PATCH_SIZE = 24;
/** The parts that are solved again: their share of the map, by turns, and their size in cells. */
const HOLES = { shares: [1, 0.25, 0.5], size: 12 };

export function* solveSteered(
  rules: Rules,
  layer: MapLayer,
  controls: Controls,
  search: BiasedSearch,
): Running<Solution> {
  const unbiased = (): Running<Solution> => search(layer, () => undefined, controls);
  if (!isSteered(layer)) return yield* unbiased();
  const best = yield* new ShareSearch(rules, layer, search, {
    ...controls,
    createObserver: undefined,
  }).run();
  // Fields are wishes, so they must not cost the author the map.
  if (best.solution.outcome === 'budget') return yield* unbiased();
  // Only the try that counts is worth watching.
  return controls.createObserver
    ? (yield* best.by.solve(best.layer, best.covers, controls)).solution
    : best.solution;
}

/** The covers with which the layer comes nearest to the shares that its fields ask for. */
export function* correctedCovers(
  rules: Rules,
  layer: MapLayer,
  controls: Controls,
  search: BiasedSearch,
): Running<Covers> {
  const shares = new ShareSearch(rules, layer, search, controls);
  const first = yield* shares.solve(layer, shares.fields.covers);
  return (first.solution.outcome === 'solved' ? yield* shares.correct(first) : first).covers;
}

class ShareSearch {
  readonly fields: LayerFields;
  /** The cells that an earlier solution fixes. */
  private readonly stored?: Int32Array;
  private readonly tries: number;

  constructor(
    private readonly rules: Rules,
    private readonly layer: MapLayer,
    private readonly search: BiasedSearch,
    private readonly controls: Controls,
  ) {
    this.fields = new LayerFields(rules, layer);
    this.stored = layer.base && storedCells(rules.variants, layer, layer.base);
    this.tries = clamp(
      Math.floor(TRIES.cells / (layer.width * layer.height)),
      TRIES.least,
      TRIES.most,
    );
  }

  *run(): Running<Try> {
    const first = yield* this.solve(this.layer, this.fields.covers);
    const { stored } = this;
    const isLocal =
      stored && stored.filter((it) => it === EMPTY).length < LEAST_OPEN * stored.length;
    if (isLocal || first.solution.outcome !== 'solved') return first;
    const even = yield* this.correct(first);
    const patchy = missOf(even, SHARE_TOLERANCE) > 0 ? yield* this.inPatches() : undefined;
    const best = patchy && isBetter(patchy, even) ? patchy : even;
    return yield* best.by.refine(best);
  }

  /** Large shares of plain tiles leave few cells for shores, and so need patches that an even pull does not form. */
  private *inPatches(): Running<Try | undefined> {
    const { rules, layer, search, controls } = this;
    const { width, height } = planSizeOf(layer);
    const size = clamp(Math.min(width, height), 1, PATCH_SIZE);
    const fields = revise(this.fields.list, (it): Field =>
      it.shape ? it : { ...it, shape: 'noise', size, scatter: false },
    );
    if (fields === this.fields.list) return undefined;
    const other = new ShareSearch(rules, { ...layer, fields }, search, controls);
    const first = yield* other.solve(other.layer, other.fields.covers);
    return first.solution.outcome === 'solved' ? yield* other.correct(first) : undefined;
  }

  *solve(layer: MapLayer, covers: Covers, controls: Controls = this.controls): Running<Try> {
    const { fields } = this;
    const pulls = [...fields.pulls(covers), ...fields.borders];
    const solution = yield* this.search(
      layer,
      (table) => biasOf(table, gridOf(layer), pulls),
      controls,
    );
    return { by: this, layer, covers, solution, shortfalls: fields.shortfalls(solution.cells) };
  }

  /** Moves each field's outline by what its share lacks, and solves the whole layer again. */
  *correct(first: Try): Running<Try> {
    const corrections = first.covers.map((cover) => new Correction(cover));
    let [best, latest] = [first, first];
    for (let tries = 1; tries < this.tries; tries++) {
      if (tries >= TRIES.eager && missOf(best, ACCEPTABLE) === 0) break;
      const isWorthIt = latest.shortfalls.map(
        (shortfall, at) =>
          corrections[at].follow(shortfall) &&
          Math.abs(shortfall) > Math.min(CLOSE, this.fields.list[at].share! / 2),
      );
      if (!isWorthIt.includes(true)) break;
      latest = yield* this.solve(
        this.layer,
        corrections.map(({ cover }) => cover),
      );
      if (latest.solution.outcome !== 'solved') break;
      if (isBetter(latest, best)) best = latest;
    }
    return best;
  }

  /**
   * Where rooms or demands make shares jump from one try to the next, parts of the best map are solved
   * again under a harder pull, and kept if that helps (large neighbourhood search).
   */
  private *refine(first: Try): Running<Try> {
    const { layer, stored } = this;
    let best = first;
    for (
      let roll = 1, idle = 0;
      idle < this.tries && roll <= 4 * this.tries && missOf(best, ACCEPTABLE) > 0;
      roll++
    ) {
      const random = new Random(solverSeed(layer), -3, roll);
      const relief = reliefOf(
        { shape: 'noise', size: HOLES.size },
        fieldPlaneOf(layer),
        random.bits(),
      );
      const holes = levelsOf(
        relief.heights,
        gaugeOf(relief, HOLES.shares[roll % HOLES.shares.length]),
      );
      const cells = best.solution.cells.map((it, cell) =>
        holes[cell] > 0 && (stored?.[cell] ?? EMPTY) === EMPTY ? EMPTY : it,
      );
      const base = { ...toKept({ ...layer, variants: this.rules.variants.names, cells }), roll };
      const covers = first.covers.map((cover, at) => {
        const shortfall = best.shortfalls[at];
        return Math.abs(shortfall) > ACCEPTABLE
          ? mix(this.fields.covers[at]!, Number(shortfall > 0), random.fraction())
          : cover;
      });
      const next = yield* this.solve({ ...layer, base }, covers);
      if (next.solution.outcome !== 'solved') break;
      idle =
        missOf(next, ACCEPTABLE) < missOf(best, ACCEPTABLE) - 0.002
          ? 0
          : idle + Math.max(0.5, missOf(best, 0) / FAR);
      if (isBetter(next, best)) best = next;
    }
    return best;
  }
}

function missOf({ shortfalls }: Try, allowed: number): number {
  return sumOf(shortfalls.map((it) => Math.max(0, Math.abs(it) - allowed)));
}

function isBetter(one: Try, other: Try): boolean {
  return (
    (missOf(one, ACCEPTABLE) - missOf(other, ACCEPTABLE) || missOf(one, 0) - missOf(other, 0)) < 0
  );
}

/** Moves a field's cover by its shortfall, in strides that grow until they overshoot. */
class Correction {
  private gain = 1;
  private lastShortfall = 0;

  constructor(public cover: number | undefined) {}

  /** False if the field can do no more. */
  follow(shortfall: number): boolean {
    if (this.cover === undefined) return false;
    const turn = shortfall * this.lastShortfall;
    if (turn < 0) this.gain /= 2;
    else if (turn > 0 && Math.abs(shortfall) > Math.abs(this.lastShortfall) / 2) this.gain *= 1.5;
    this.lastShortfall = shortfall;
    const before = this.cover;
    this.cover = clamp(before + this.gain * shortfall, 0, 1);
    return this.cover !== before;
  }
}
