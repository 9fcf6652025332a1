import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { InputError } from '../../errors';
import type { Side } from '../../grid/cell-type';
import type { Direction } from '../../grid/directions';
import { latticeOf } from '../../grid/grids';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { pointAt } from '../../points';
import type { Size } from '../../points';
import { overlapping, overlapReader } from '../../rules/overlapping/overlap';
import type { Pattern, Patterns } from '../../rules/overlapping/patterns';
import { UNKNOWN, WindowIndex } from '../../rules/overlapping/window-index';
import { OUTSIDE, WindowReader } from '../../rules/overlapping/windows';
import type { Window } from '../../rules/overlapping/windows';
import { breaksBigTile } from '../../rules/pairs';
import type { Rules } from '../../rules/rules';
import { BitRows } from '../../solver/bit-rows';
import { EMPTY } from '../../solver/problem';
import type { Guide } from '../../solver/problem';
import type { Constraint } from '../../solver/constraint';
import { agreementConstraint } from '../../solver/propagators/agreement';
import type { CompiledProblem, Encoding } from '../encoding';
import { windowLattice } from '../lattice';
import type { OptionTable } from '../option-table';
import { proportionGuide } from './guide';
import { matchPatterns } from './match-patterns';
import { markWholeWindows, windowLinks } from './partial-windows';

/**
 * The patterns that are on, each showing its north-west cell. After them come the stubs, which let
 * any pattern be the last in its row or column: see `WindowLattice.core`.
 */
export class PatternEncoding implements Encoding {
  /** By state, for those that are not stubs. */
  readonly on: readonly Pattern[];
  readonly variantOf: readonly number[];
  readonly weights: number[];
  private readonly index = new WindowIndex();

  constructor(
    readonly patterns: Patterns,
    private readonly rules: Rules,
  ) {
    patterns.checkLimit();
    this.on = patterns.list.filter(({ weight }) => weight > 0);
    this.weights = this.on.map(({ weight }) => weight);
    for (const { cells } of this.on) this.index.add(cells);
    this.addStubs('east');
    this.addStubs('south');
    this.variantOf = this.windows.map((cells) => cells[0]);
  }

  get windows(): readonly Window[] {
    return this.index.windows;
  }

  get innerStates(): number {
    return this.on.length;
  }

  get isConfined(): boolean {
    return this.patterns.settings.ground || this.on.length < this.weights.length;
  }

  /** The state of a window, or UNKNOWN. */
  find(window: Window): number {
    return this.index.find(window);
  }

  reweighed(state: number, variantWeight: number): number {
    const own = this.rules.variants.list[this.variantOf[state]].weight;
    return variantWeight === own
      ? this.weights[state]
      : (this.weights[state] * variantWeight) / (own || 1);
  }

  adjacency({ side }: Direction): BitRows {
    return overlapping(this.windows, this.patterns.n, side);
  }

  statesIn({ cells, ...size }: Size & { readonly cells: Int32Array }): Int32Array {
    const reader = new WindowReader(
      { ...size, wrapsX: false, wrapsY: false },
      cells,
      this.patterns.n,
    );
    return cells.map((_, cell) => {
      const state = this.find(reader.at(pointAt(size, cell)));
      return state === UNKNOWN ? EMPTY : state;
    });
  }

  fitsLone(table: OptionTable, near: number, side: Side, far: number): boolean {
    if (side === 'north' || side === 'west')
      return this.fitsLone(table, far, SQUARE.opposite(side), near);
    const { variantOf, stateOf } = table;
    const window = this.windows.at(stateOf[near]);
    if (window) return window[side === 'east' ? 1 : this.patterns.n] === variantOf[far];
    const { list } = this.rules.variants;
    const [from, to] = [list[variantOf[near]], list[variantOf[far]]];
    if (breaksBigTile({ from, side, to })) return false;
    return this.rules.exceptionsOf(from, side)?.get(to) !== 'ban';
  }

  confine(start: BitRows, map: MapLayer, table: OptionTable, checkpoint: Checkpoint): void {
    if (this.isConfined) this.confineToRows(start, map, table);
    if (table.lone.length === 0) return;
    const patterned = BitRows.single(table.size, Array(table.lone[0]).keys());
    const isWhole = markWholeWindows(map, this.patterns.n, checkpoint);
    for (let cell = 0; cell < start.rows; cell++) if (isWhole[cell]) start.keep(cell, patterned);
  }

  constraints(map: MapLayer, table: OptionTable, checkpoint: Checkpoint): Constraint[] {
    if (table.lone.length === 0) return [];
    return [agreementConstraint(windowLinks(map, table, this, checkpoint))];
  }

  match(problem: CompiledProblem, variants: Int32Array, checkpoint: Checkpoint): Int32Array {
    return matchPatterns(this, problem, variants, checkpoint);
  }

  guide(map: MapLayer, table: OptionTable, checkpoint: Checkpoint): Guide | undefined {
    if (!this.patterns.settings.keepProportions) return undefined;
    return proportionGuide(this, map, table, checkpoint);
  }

  /** Stubs are for the margin alone, and `ground` holds patterns to their rows. */
  private confineToRows(start: BitRows, map: MapLayer, table: OptionTable): void {
    const { on, patterns } = this;
    const { core } = windowLattice(latticeOf(map), patterns.n);
    const byLevels = new Map<number, BitRows>();
    for (let y = 0; y < core.height; y++) {
      const levels = patterns.levelsAt(y, map.height);
      if (!byLevels.has(levels)) {
        const fits = (state: number): boolean =>
          state === EMPTY || !!((on.at(state)?.levels ?? 0) & levels);
        const options = table.stateOf.flatMap((state, option) => (fits(state) ? option : []));
        byLevels.set(levels, BitRows.single(table.size, [...options, ...table.lone]));
      }
      const allowed = byLevels.get(levels)!;
      for (let x = 0; x < core.width; x++) start.keep(x + y * map.width, allowed);
    }
  }

  /** Where nothing can follow a state on that side, a stub does: the state moved on, with a blank end. */
  private addStubs(side: 'east' | 'south'): void {
    const { n } = this.patterns;
    const step = side === 'east' ? 1 : n;
    const isEnd = (at: number): boolean => Math.floor(at / step) % n === n - 1;
    const [near, far] = [overlapReader(n, side), overlapReader(n, SQUARE.opposite(side))];
    const offered = new WindowIndex();
    for (const window of this.windows) offered.add(far(window));

    for (const [state, window] of this.windows.entries()) {
      if (window[step] === OUTSIDE || offered.find(near(window)) !== UNKNOWN) continue;
      const stub = window.map((_, at) => (isEnd(at) ? OUTSIDE : window[at + step]));
      offered.add(far(stub));
      this.weights[this.index.add(stub)] = this.weights[state];
      if (this.weights.length > 2 * LIMITS.patterns) {
        throw new InputError(
          'Too many patterns are seen only at the edge of a sample. Let it wrap, or take a smaller N.',
        );
      }
    }
  }
}
