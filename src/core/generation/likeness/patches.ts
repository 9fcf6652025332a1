/** Finds the parts of the samples that suit a place on the map. */
import { getOrInsert } from '../../collections';
import { staggerFrom, staggersRows } from '../../grid/staggered/stagger';
import type { Samples, Setting } from '../../layers/samples';
import { clamp } from '../../numbers';
import { pointAt } from '../../points';
import type { Point, Rect, Size } from '../../points';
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
        getOrInsert(this.places, variant, () => []).push({ sample, cell });
        this.known.push({ sample, cell });
      }),
    );
  }

  /** The option that a patch gives a cell of the map, or EMPTY. */
  optionAt({ sample, shift }: SamplePatch, cell: number): number {
    const { x, y } = pointAt(this.samples.map, cell);
    const from = cellAt(this.samples.list[sample], x + shift.x, y + shift.y);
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
    const shift = { x: along('x', 'width'), y: along('y', 'height') };
    return { sample, shift: aligned(shift, source, this.samples.map) };
  }

  /** Of some proposals, the one whose contexts are most like the map's, and whose rim is most like `cells`. */
  best<Proposal extends { core: Rect; patch?: SamplePatch }>(
    propose: () => Proposal,
    cells?: Int32Array,
  ): Proposal {
    const probes = Array.from({ length: PROBES }, () => ({
      x: this.random.fraction(),
      y: this.random.fraction(),
    }));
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
    probes: readonly Point[],
    cells?: Int32Array,
  ): number {
    const { map, list, terrains, kinds } = this.samples;
    const sample = list[patch.sample];
    // Every part suits its own place best, which would give the sample's layout again.
    const { shift } = patch;
    if (Math.max(Math.abs(shift.x) / sample.width, Math.abs(shift.y) / sample.height) < LEAST_SHIFT)
      return 0;
    let score = (PROBES / 4) * this.sameContexts(core, patch, 0.5, 0.5);
    for (let at = 0; at < PROBES; at++) {
      const { x: across, y: down } = probes[at];
      score += this.sameContexts(core, patch, across, down);
      if (!cells) continue;
      const x = core.x + (at % 4 < 2 ? Math.floor(across * core.width) : at % 2 ? -1 : core.width);
      const y =
        core.y + (at % 4 < 2 ? (at % 2 ? -1 : core.height) : Math.floor(down * core.height));
      const from = cellAt(sample, x + shift.x, y + shift.y);
      const to = cellAt(map, x, y);
      if (from === EMPTY || to === EMPTY) score += from === to ? 2 : 1;
      else if (sample.cells[from] !== EMPTY && cells[to] !== EMPTY) {
        if (terrains[cells[to]] === terrains[sample.cells[from]]) score++;
        if (kinds[cells[to]] === kinds[sample.cells[from]]) score++;
      } else if (sample.cells[from] === cells[to]) score += 2;
    }
    return score;
  }

  /** At one place in the core, given as shares of its sides. */
  private sameContexts(
    core: Rect,
    { sample, shift }: SamplePatch,
    across: number,
    down: number,
  ): number {
    const { map, list } = this.samples;
    const x = core.x + Math.floor(across * core.width);
    const y = core.y + Math.floor(down * core.height);
    const from = cellAt(list[sample], x + shift.x, y + shift.y);
    let same = 0;
    for (let at = 0; from !== EMPTY && at < map.contexts.length; at++)
      if (list[sample].contexts[at][from] === map.contexts[at][x + y * map.width]) same++;
    return same;
  }
}

/** Moves a shift by a row or a column, if it would lay the sample's staggered ones on the map's others. */
function aligned(shift: Point, { stagger }: Setting, map: Setting): Point {
  if (!stagger || staggerFrom(stagger, shift) === map.stagger) return shift;
  const axis = staggersRows(stagger) ? 'y' : 'x';
  return { ...shift, [axis]: shift[axis] - 1 };
}

/** EMPTY outside. It takes no Point, since this is the inner loop of a search. */
function cellAt({ width, height }: Size, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? x + y * width : EMPTY;
}
