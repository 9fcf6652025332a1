import type { Variant } from '../document/variants';
import { InputError } from '../errors';
import type { Side } from '../grid/cell-type';
import { LIMITS } from '../limits';
import { overlapping, overlapReader } from '../rules/overlapping/overlap';
import type { Pattern, Patterns } from '../rules/overlapping/patterns';
import { UNKNOWN, WindowIndex } from '../rules/overlapping/window-index';
import { OUTSIDE } from '../rules/overlapping/windows';
import type { Window } from '../rules/overlapping/windows';
import type { BitRows } from '../solver/bit-rows';
import type { TileModel } from './tile-model';

/**
 * The patterns that are on, each showing its north-west cell. After them come the stubs, which let
 * any pattern be the last in its row or column: see `Grid.core`.
 */
export class OverlappingModel implements TileModel {
  /** By state, for those that are not stubs. */
  readonly on: readonly Pattern[];
  readonly variantOf: readonly number[];
  readonly weights: number[];
  private readonly index = new WindowIndex();

  constructor(
    readonly patterns: Patterns,
    private readonly variants: readonly Variant[],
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

  /** Whether some states may stand only in some cells. */
  get areConfined(): boolean {
    return this.patterns.settings.ground || this.on.length < this.weights.length;
  }

  /** The state of a window, or UNKNOWN. */
  find(window: Window): number {
    return this.index.find(window);
  }

  reweighed(state: number, variantWeight: number): number {
    const own = this.variants[this.variantOf[state]].weight;
    return variantWeight === own
      ? this.weights[state]
      : (this.weights[state] * variantWeight) / (own || 1);
  }

  adjacency(side: Side): BitRows {
    return overlapping(this.windows, this.patterns.n, side);
  }

  /** Where nothing can follow a state on that side, a stub does: the state moved on, with a blank end. */
  private addStubs(side: 'east' | 'south'): void {
    const { n } = this.patterns;
    const step = side === 'east' ? 1 : n;
    const isEnd = (at: number): boolean => Math.floor(at / step) % n === n - 1;
    const [near, far] = [
      overlapReader(n, side),
      overlapReader(n, side === 'east' ? 'west' : 'north'),
    ];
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
