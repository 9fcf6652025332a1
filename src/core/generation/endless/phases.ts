/**
 * Where the blocks of an endless layer lie. Each axis is cut at every period by a gap. First the
 * faces between the gaps are solved, then strips over the gaps each way, and last their crossings.
 * Two blocks of one phase have a gap between them, so neither bears on the other.
 */
import { scramble } from '../../numbers';
import type { Rect } from '../../points';

export const PHASES = 4;

export interface Placed {
  readonly phase: number;
  readonly column: number;
  readonly row: number;
}

/** Larger blocks come nearer to a bounded map's look, and are harder to close. */
const LEAST_PERIOD = 40;
/** How far a strip reaches into the faces beside it. */
const OVERLAP = 6;
/** Cells beside a fixed rim differ a little, so strips are shifted by up to this, or lines would show. */
const JITTER = 3;

export class Phases {
  readonly period: number;

  constructor(readonly gap: number) {
    this.period = Math.max(LEAST_PERIOD, 2 * (gap + OVERLAP + JITTER));
  }

  /** With `isWide`, a strip takes all the room that it has. */
  rectOf({ phase, column, row }: Placed, isWide: boolean): Rect {
    const hash = scramble(scramble(scramble(phase) + column) + row);
    const [x, width] = this.span(phase & 1, isWide, hash & 0xffff);
    const [y, height] = this.span(phase >> 1, isWide, hash >>> 16);
    return { x: x + column * this.period, y: y + row * this.period, width, height };
  }

  /** The blocks of a phase that would reach into a rectangle if they were wide. */
  *over(rect: Rect, phase: number): Generator<Placed> {
    const first = this.rectOf({ phase, column: 0, row: 0 }, true);
    const range = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => [
      Math.floor((rect[axis] - first[axis] - first[side]) / this.period) + 1,
      Math.floor((rect[axis] + rect[side] - 1 - first[axis]) / this.period),
    ];
    const [[left, right], [top, bottom]] = [range('x', 'width'), range('y', 'height')];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) yield { phase, column, row };
  }

  /** Where it begins, and its length. */
  private span(isStrip: number, isWide: boolean, hash: number): [number, number] {
    const { gap, period } = this;
    if (!isStrip) return [gap, period - gap];
    const overlap = isWide ? (period - 2 * gap) >> 1 : OVERLAP;
    const shift = isWide ? 0 : (hash % (2 * JITTER + 1)) - JITTER;
    return [shift - overlap, gap + 2 * overlap];
  }
}
