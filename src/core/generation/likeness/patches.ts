/** Finds the parts of the samples that suit a place on the map. */
import { clamp } from '../../numbers';
import { contains, indexAt, pointAt } from '../../points';
import type { Point, Rect } from '../../points';
import type { LevelSample, Samples } from '../../rules/samples';
import { EMPTY } from '../../solver/problem';
import type { Random } from '../../solver/random';
import type { OptionTable } from '../option-table';

/** A sample laid over the map: the map's cell (0, 0) shows its cell at `shift`. */
export interface SamplePatch {
  readonly sample: number;
  readonly shift: Point;
}

/** How many places are compared, and at how many cells of each. */
const CANDIDATES = 32;
const PROBES = 24;
/** Of a sample's side. */
const LEAST_SHIFT = 0.2;

export class Patches {
  /** By sample, then by cell. */
  private readonly states: readonly Int32Array[];
  /** The samples' cells that are known, by variant, and all of them. */
  private readonly places = new Map<number, { sample: number; cell: number }[]>();
  private readonly known: { sample: number; cell: number }[] = [];

  constructor(
    private readonly samples: Samples,
    private readonly table: OptionTable,
    private readonly random: Random,
  ) {
    this.states = samples.list.map((sample) => table.encoding.statesIn(sample));
    samples.list.forEach(({ cells }, sample) =>
      cells.forEach((variant, cell) => {
        if (variant === EMPTY) return;
        if (!this.places.has(variant)) this.places.set(variant, []);
        this.places.get(variant)!.push({ sample, cell });
        this.known.push({ sample, cell });
      }),
    );
  }

  /** The option that a patch gives a cell of the map, or EMPTY. */
  optionAt({ sample, shift }: SamplePatch, cell: number): number {
    const from = this.cellIn(this.samples.list[sample], shift, pointAt(this.samples.map, cell));
    const state = this.states[sample][from] ?? EMPTY;
    return state === EMPTY ? EMPTY : this.table.optionAt(cell, state);
  }

  /** One that puts the variant, or anything, in the middle of the rectangle. */
  any(core: Rect, variant?: number): SamplePatch | undefined {
    const places = variant === undefined ? this.known : this.places.get(variant);
    if (!places) return undefined;
    const { sample, cell } = places[this.random.below(places.length)];
    const source = this.samples.list[sample];
    const place = pointAt(source, cell);
    const along = (axis: 'x' | 'y', length: 'width' | 'height'): number =>
      clamp(place[axis] - (core[length] >> 1), 0, source[length] - core[length]) - core[axis];
    return { sample, shift: { x: along('x', 'width'), y: along('y', 'height') } };
  }

  /** Of some proposals, the one whose contexts are most like the map's, and whose rim is most like `cells`. */
  best<Proposal extends { core: Rect; patch?: SamplePatch }>(
    propose: () => Proposal,
    cells?: Int32Array,
  ): Proposal {
    const probes = Array.from({ length: PROBES }, () => [
      this.random.fraction(),
      this.random.fraction(),
    ]);
    let [best, most] = [propose(), -1];
    for (let tries = 0, next = best; next.patch && tries < CANDIDATES; tries++, next = propose()) {
      const score = this.agreement(next.core, next.patch, probes, cells);
      if (score > most) [best, most] = [next, score];
    }
    return best;
  }

  private agreement(
    core: Rect,
    patch: SamplePatch,
    probes: readonly number[][],
    cells?: Int32Array,
  ): number {
    const { map, list, terrains, kinds } = this.samples;
    const sample = list[patch.sample];
    // Every part suits its own place best, which would give the sample's layout again.
    const { x, y } = patch.shift;
    if (Math.max(Math.abs(x) / sample.width, Math.abs(y) / sample.height) < LEAST_SHIFT) return 0;
    const inContext = (across: number, down: number): number => {
      const place = {
        x: core.x + Math.floor(across * core.width),
        y: core.y + Math.floor(down * core.height),
      };
      const [from, to] = [this.cellIn(sample, patch.shift, place), indexAt(map, place)];
      let same = 0;
      for (let at = 0; at < map.contexts.length; at++)
        if (sample.contexts[at][from] === map.contexts[at][to]) same++;
      return same;
    };
    let score = (PROBES / 4) * inContext(0.5, 0.5);
    probes.forEach(([across, down], at) => {
      score += inContext(across, down);
      if (!cells) return;
      const place = {
        x: core.x + (at % 4 < 2 ? Math.floor(across * core.width) : at % 2 ? -1 : core.width),
        y: core.y + (at % 4 < 2 ? (at % 2 ? -1 : core.height) : Math.floor(down * core.height)),
      };
      const theirs = sample.cells[this.cellIn(sample, patch.shift, place)];
      const ours = contains(map, place) ? cells[indexAt(map, place)] : undefined;
      if (ours === undefined || theirs === undefined) score += ours === theirs ? 2 : 1;
      else
        score +=
          Number(terrains[ours] === terrains[theirs]) + Number(kinds[ours] === kinds[theirs]);
    });
    return score;
  }

  private cellIn(sample: LevelSample, shift: Point, { x, y }: Point): number {
    const place = { x: x + shift.x, y: y + shift.y };
    return contains(sample, place) ? indexAt(sample, place) : EMPTY;
  }
}
