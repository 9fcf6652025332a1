/**
 * Large neighbourhood search: lays a patch of a sample on a legal map, solves the cells round it
 * again, and keeps the change if the map's statistics come nearer to the samples'.
 */
import { boundsOf, cellsIn, clipped, widened } from '../../document/areas';
import type { Samples } from '../../layers/samples';
import { clamp } from '../../numbers';
import { indexAt, pointAt } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { EMPTY } from '../../solver/problem';
import type { Picker } from '../../solver/problem';
import type { Random } from '../../solver/random';
import { Revision } from '../../solver/revision';
import type { Running } from '../../solver/running';
import type { Wave } from '../../solver/wave';
import type { OptionTable } from '../option-table';
import type { SamplePatch, Patches } from './patches';
import { Statistics } from './statistics';

/** A large map needs fewer for each cell, since its many patches already average out. */
const MOVES = { byCell: 0.3, least: 200, most: 2500, byCellWhenLarge: 0.02 };
/** What the map has too much and too little of is looked at anew this many times. */
const ROUNDS = 24;
/** The longest side of a patch, at first and at last. */
const SIDES = [14, 6];
const WIDEST_MARGIN = 4;
/** See `Wave.setHorizon`. */
const HORIZON = 48;

interface Move {
  readonly core: Rect;
  readonly patch?: SamplePatch;
  /** In place of a patch: a tile that no sample has. */
  readonly variant?: number;
}

export interface Refinement {
  readonly samples: Samples;
  readonly table: OptionTable;
  readonly patches: Patches;
  /** By variant. */
  readonly shares: readonly number[];
  readonly pick: Picker;
  readonly random: Random;
}

export class Refiner {
  private readonly variants: Int32Array;
  private readonly statistics: Statistics;
  private readonly size: Size;

  /** The wave holds `options`, which are a solution and stay one. */
  constructor(
    private readonly wave: Wave,
    private readonly options: Int32Array,
    private readonly input: Refinement,
  ) {
    this.variants = input.table.variantsIn(options).slice();
    this.statistics = new Statistics(input.samples, input.shares, this.variants);
    this.size = input.samples.map;
    wave.setHorizon(HORIZON);
  }

  *run(): Running<Int32Array> {
    const { options, statistics } = this;
    const { random } = this.input;
    const { length } = options;
    const moves = Math.max(
      clamp(MOVES.byCell * length, MOVES.least, MOVES.most),
      MOVES.byCellWhenLarge * length,
    );
    for (let round = 0; round < ROUNDS; round++) {
      const longest = SIDES[0] + ((SIDES[1] - SIDES[0]) * round) / ROUNDS;
      const [worst, lacking] = [statistics.surpluses(), statistics.shortfalls()].map((gains) =>
        drawer(gains, random),
      );
      for (let move = 0; move < moves / ROUNDS; move++) {
        this.attempt(
          move % 3 === 2 ? this.adding(lacking(), longest) : this.replacing(worst(), longest),
        );
        this.wave.budget.spend(0);
      }
      yield { progress: round / ROUNDS, cells: () => options.slice() };
    }
    return options;
  }

  private replacing(cell: number, longest: number): Move {
    const { patches } = this.input;
    const core = this.around(pointAt(this.size, cell), this.anySize(longest));
    return patches.best(() => ({ core, patch: patches.any(core) }), this.variants);
  }

  private adding(variant: number, longest: number): Move {
    const { patches, random } = this.input;
    const size = this.anySize(longest);
    return patches.best(() => {
      const place = pointAt(this.size, random.below(this.options.length));
      const core = this.around(place, size);
      const patch = patches.any(core, variant);
      return patch ? { core, patch } : { core: { ...place, width: 1, height: 1 }, variant };
    }, this.variants);
  }

  /** Mostly small, and often oblong. */
  private anySize(longest: number): Size {
    const { random } = this.input;
    const scale = random.fraction();
    const side = (): number => 1 + Math.floor(longest * scale * (0.4 + 0.6 * random.fraction()));
    return { width: side(), height: side() };
  }

  private around({ x, y }: Point, { width, height }: Size): Rect {
    return clipped([{ x: x - (width >> 1), y: y - (height >> 1), width, height }], this.size)[0];
  }

  private attempt({ core, patch, variant }: Move): void {
    const { wave, options, size } = this;
    const { patches, table, random } = this.input;
    const wanted = (cell: number): number =>
      patch ? patches.optionAt(patch, cell) : (table.optionsShowing(cell, variant!).at(0) ?? EMPTY);
    const inner = this.outwards(core, core);
    const isNew = (cell: number): boolean =>
      wanted(cell) !== EMPTY &&
      wanted(cell) !== options[cell] &&
      wave.problem.start.has(cell, wanted(cell));
    if (!inner.some(isNew)) return;

    const block = clipped(widened([core], 1 + random.below(WIDEST_MARGIN)), size)[0];
    const cells = this.outwards(block, core);
    const revision = new Revision(wave, cells, () => wave.propagate());
    const margin = cells.slice(inner.length).reverse();
    // As much of the patch as fits, then as much of the old margin, then whatever joins them.
    const isKept =
      inner.every((cell) => revision.offer(cell, wanted(cell))) &&
      margin.every((cell) => revision.offer(cell, options[cell])) &&
      [...inner, ...margin].every(
        (cell) => revision.offer(cell, wanted(cell)) && revision.decide(cell, this.input.pick),
      ) &&
      this.keepIfNearer(cells);
    if (!isKept) revision.revert(options);
  }

  /** The cells of a rectangle, by their distance from the core and then from its middle. */
  private outwards(rect: Rect, core: Rect): number[] {
    const [x, y] = [core.x + (core.width - 1) / 2, core.y + (core.height - 1) / 2];
    const distanceOf = (place: Point): number =>
      Math.max(Math.abs(place.x - x) - core.width / 2, Math.abs(place.y - y) - core.height / 2);
    return cellsIn([rect])
      .map((place) => ({ cell: indexAt(this.size, place), distance: distanceOf(place) }))
      .sort((a, b) => a.distance - b.distance)
      .map(({ cell }) => cell);
  }

  private keepIfNearer(cells: readonly number[]): boolean {
    const { wave, options, variants, statistics } = this;
    const { variantOf } = this.input.table;
    const changed = cells.filter((cell) => wave.rows.only(cell) !== options[cell]);
    if (changed.length === 0) return true;
    const bounds = boundsOf(
      changed.map((cell) => ({ ...pointAt(this.size, cell), width: 1, height: 1 })),
    );
    for (const cell of changed) variants[cell] = variantOf[wave.rows.only(cell)];
    if (statistics.update(bounds) < 0) {
      for (const cell of changed) options[cell] = wave.rows.only(cell);
      return true;
    }
    for (const cell of changed) variants[cell] = variantOf[options[cell]];
    statistics.update(bounds);
    return false;
  }
}

/** Draws indices, each by the square of its gain, so that a few great gains outweigh many slight ones. */
function drawer(gains: ArrayLike<number>, random: Random): () => number {
  let total = 0;
  const sums = Float64Array.from(gains, (gain) => (total += gain * gain));
  return () => {
    const drawn = random.fraction() * total;
    let [low, high] = [0, sums.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sums[middle] > drawn) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}
