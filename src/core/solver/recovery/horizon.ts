import type { Wave } from '../wave';

/** The first horizon is at least so many options, or that share of them. */
const SPARSE = { least: 20, share: 1 / 64 };
const DENSE = { least: 8, share: 1 / 3 };

/**
 * How far repair looks ahead: see `horizon` in the kernel. Looking less far is much faster, but is
 * given up where it does harm.
 */
export class Horizon {
  private readonly areSparse: boolean;
  private readonly first: number;
  private options = 0;

  /** Dense options have a horizon only if `isHasty`. */
  constructor(
    private readonly wave: Wave,
    isHasty: boolean,
  ) {
    const { start, kernel } = wave.problem;
    this.areSparse = kernel.options.areSparse;
    const { least, share } = this.areSparse ? SPARSE : DENSE;
    this.first = this.areSparse || isHasty ? Math.max(least, share * start.columns) : Infinity;
    this.widenTo(this.first);
  }

  /** Among sparse options, it doubles each time that a spot proves harder to repair. */
  noteRepair(failures: number): void {
    if (this.areSparse) this.widenTo(this.first * 2 ** failures);
  }

  /** Among dense ones, many bans mean that it is too short, which would change the tiles' shares. */
  noteBan(): void {
    if (!this.areSparse) this.widenTo(this.options + 1);
  }

  private widenTo(options: number): void {
    this.options = Math.min(this.wave.problem.start.columns, Math.max(this.options, options));
    this.wave.setHorizon(this.options);
  }
}
