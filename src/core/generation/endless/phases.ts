/**
 * Where the blocks of an endless layer lie. Gaps cut the plane into square faces, which are solved
 * first. Then come strips over the gaps, and last the crossings. Two blocks of one phase always have a
 * gap's width between them, so neither bears on the other. A crossing needs only the four faces round it.
 */
import { scramble } from '../../numbers';
import { grown, intersection } from '../../points';
import type { Rect } from '../../points';

export const PHASES = 3;

export interface Placed {
  readonly phase: number;
  readonly rect: Rect;
  /** Of a strip or a crossing: all the room that it could take. */
  readonly widest?: Rect;
  /** Of a strip: its two ends, with the rim beside them. The crossings can cover those. */
  readonly ends?: readonly Rect[];
}

/** Larger blocks come nearer to a bounded map's look, and are harder to close. */
const LEAST_PERIOD = 34;
/** How far a strip reaches into the faces beside it. */
const OVERLAP = 5;
/** Cells beside a fixed rim differ a little, so strips are shifted by up to this, or lines would show. */
const JITTER = 3;
/** How far a crossing reaches into the strips east and west of it. */
const END_OVERLAP = 4;

export class Phases {
  readonly period: number;
  private readonly offset: number;
  /** How far from a gap the strips from west to east begin, to be clear of the others. */
  private readonly clearance: number;

  /** Each layer's faces lie over the crossings of the one below, which then need the fewest blocks. */
  constructor(
    readonly gap: number,
    layerIndex: number = 0,
  ) {
    this.clearance = OVERLAP + JITTER + gap;
    this.period = Math.max(LEAST_PERIOD, 2 * (gap + this.clearance + END_OVERLAP));
    this.offset = (layerIndex % 2) * (this.period / 2);
  }

  /** The blocks of a phase that could reach into a rectangle. */
  *over(rect: Rect, phase: number): Generator<Placed> {
    const { period, offset } = this;
    const lineAt = (place: number): number => Math.floor((place - offset) / period);
    const [right, bottom] = [lineAt(rect.x + rect.width), lineAt(rect.y + rect.height)];
    for (let row = lineAt(rect.y); row <= bottom + 1; row++) {
      for (let column = lineAt(rect.x); column <= right + 1; column++) {
        const blocks = this.blocksAt(phase, column * period + offset, row * period + offset);
        yield* blocks.filter((it) => intersection(it.widest ?? it.rect, rect));
      }
    }
  }

  /** Those at a crossing of gaps, or just east and south of it. */
  private blocksAt(phase: number, x: number, y: number): Placed[] {
    const { gap, period, clearance } = this;
    const [side, across] = [period - gap, gap + 2 * OVERLAP];
    const shift = (salt: number): number =>
      ((scramble(scramble(scramble(salt) + x) + y) >>> 0) % (2 * JITTER + 1)) - JITTER - OVERLAP;
    if (phase === 0)
      return [{ phase, rect: { x: x + gap, y: y + gap, width: side, height: side } }];
    if (phase === 1) {
      const length = side - 2 * clearance;
      const upright = { x: x + shift(1), y: y + gap, width: across, height: side };
      const level = { x: x + gap + clearance, y: y + shift(2), width: length, height: across };
      const most = OVERLAP + JITTER;
      const wide = { ...upright, x: x - most, width: gap + 2 * most };
      const tall = { ...level, y: y - most, height: gap + 2 * most };
      return [
        { phase, rect: upright, widest: wide, ends: this.endsOf(wide, 'y', 'height') },
        { phase, rect: level, widest: tall, ends: this.endsOf(tall, 'x', 'width') },
      ];
    }
    const [reach, room] = [clearance + END_OVERLAP, period / 2 - gap];
    return [
      {
        phase,
        rect: { x: x - reach, y: y + shift(3), width: gap + 2 * reach, height: across },
        widest: { x: x - room, y: y - room, width: gap + 2 * room, height: gap + 2 * room },
      },
    ];
  }

  private endsOf(strip: Rect, axis: 'x' | 'y', side: 'width' | 'height'): Rect[] {
    const withRim = { ...grown(strip, this.gap), [side]: 2 * this.gap };
    return [withRim, { ...withRim, [axis]: strip[axis] + strip[side] - this.gap }];
  }
}
