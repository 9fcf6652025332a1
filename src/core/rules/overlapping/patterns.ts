/** The N by N patterns that a tileset's examples hold. */
import { isPicture } from '../../document/images';
import { currentCells, EMPTY } from '../../document/maps/layout';
import { cellsOfPlaced } from '../../document/maps/presets';
import type { Example, PatternSettings, Rule, RuleSource } from '../../document/model';
import type { Variant, Variants } from '../../document/tiles/variants';
import { InputError, TooRichError } from '../../errors';
import type { Side } from '../../grid/cell-type';
import type { GridShape } from '../../grid/grid';
import { BOTTOM, SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { contains, indexAt, pointAt } from '../../points';
import type { Point, Size } from '../../points';
import { counted } from '../../words';
import { UNKNOWN, WindowIndex } from './window-index';
import { seamsInWindow, WindowReader, windowTurner } from './windows';
import type { Window } from './windows';

export interface Pattern {
  readonly index: number;
  /** Indices of variants. */
  readonly cells: Window;
  /** How often the examples have it, in all the orientations that they are read in. */
  readonly count: number;
  /** Its count, unless the author has said otherwise. At 0 it is off. */
  readonly weight: number;
  /** Whether it is off because it holds a banned pair. */
  readonly isBanned: boolean;
  /** The `level`s at which it was seen, a bit for each. */
  readonly levels: number;
}

/** What patterns need of a tileset's `Rules`. */
interface PairRules {
  readonly source: RuleSource;
  readonly variants: Variants;
  exceptionsOf(from: Variant, side: Side): ReadonlyMap<Variant, Rule['kind']> | undefined;
}

const ALOFT = 1;

/** The windows of the bottom row have a level of their own, as have those that wrap past it. */
function level(y: number, height: number, n: number): number {
  const depth = y - Math.max(0, height - n);
  return depth < 0 ? ALOFT : 2 << depth;
}

export class Patterns {
  readonly n: number;
  /** Empty when there are too many. */
  readonly list: readonly Pattern[];
  readonly areTooMany: boolean;
  private readonly tally: Tally;

  constructor(
    private readonly rules: PairRules,
    readonly settings: PatternSettings,
    readonly examples: readonly Example[],
  ) {
    this.n = settings.n;
    const found = this.turned(this.read());
    this.areTooMany = found.isOverfull;
    const { counts, levels, index } = (this.tally = found.isOverfull ? new Tally() : found);
    const weights = this.chosenWeights();
    const { list } = rules.variants;
    const seams = seamsInWindow(this.n).filter(({ near, far }) => near < far);
    this.list = index.windows.map((cells, at) => {
      const isBanned = seams.some(
        ({ near, side, far }) =>
          rules.exceptionsOf(list[cells[near]], side)?.get(list[cells[far]]) === 'ban',
      );
      const weight = isBanned ? 0 : (weights.get(at) ?? counts[at]);
      return { index: at, cells, count: counts[at], weight, isBanned, levels: levels[at] };
    });
  }

  find(window: Window): Pattern | undefined {
    const index = this.tally.index.find(window);
    return index === UNKNOWN ? undefined : this.list[index];
  }

  /** The patterns, on or off, that have `to` on the given side of `from`. */
  holding(from: Variant, side: Side, to: Variant): Pattern[] {
    const seams = seamsInWindow(this.n).filter((seam) => seam.side === side);
    return this.list.filter(({ cells }) =>
      seams.some(({ near, far }) => cells[near] === from.index && cells[far] === to.index),
    );
  }

  /** The `levels`, of which a pattern needs one to stand in that row of a map. */
  levelsAt(y: number, height: number): number {
    const { n, ground, wrapInput } = this.settings;
    // An example that does not wrap cannot say what lies across a map's wrapped edge.
    return ground && (wrapInput || y <= Math.max(0, height - n)) ? level(y, height, n) : ~0;
  }

  /** Reads an example as its patterns were read. */
  readerOf(example: Example): WindowReader {
    const { n, wrapInput } = this.settings;
    const { width, height } = example;
    const { variants } = this.rules;
    const shape = { width, height, wrap: wrapInput ? 'both' : 'none' } as const;
    const cells = withoutBrokenTiles(variants, shape, currentCells(variants, example, example));
    return new WindowReader({ width, height, wrapsX: wrapInput, wrapsY: wrapInput }, cells, n);
  }

  /** Learning never throws, so that a sample past the limit can still be opened and mended. */
  checkLimit(): void {
    if (!this.areTooMany) return;
    const excess = `There are more than ${counted(LIMITS.patterns, 'pattern')}, which is the limit.`;
    throw isPicture(this.rules.source)
      ? new TooRichError(
          `${excess} Reduce the colours, or take a smaller N, fewer orientations or a smaller sample.`,
        )
      : new InputError(`${excess} Take a smaller N, fewer orientations or smaller examples.`);
  }

  private read(): Tally {
    const tally = new Tally();
    for (const example of this.examples) {
      this.readerOf(example).forEachFull((window, _x, y) => {
        tally.add(window, 1, level(y, example.height, this.n));
        return !tally.isOverfull;
      });
    }
    return tally;
  }

  private turned(seen: Tally): Tally {
    const tally = new Tally();
    for (const turn of SQUARE.orientationSets[this.settings.orientations]) {
      const turner = windowTurner(this.rules.variants, this.n, turn);
      const isUpright = SQUARE.orientSide(BOTTOM, turn) === BOTTOM;
      seen.index.windows.forEach((window, at) => {
        const turned = tally.isOverfull ? undefined : turner(window);
        if (turned) tally.add(turned, seen.counts[at], isUpright ? seen.levels[at] : ALOFT);
      });
    }
    return tally;
  }

  /** By pattern. */
  private chosenWeights(): Map<number, number> {
    const { weights } = this.settings;
    const fitting = weights.filter(({ cells }) => cells.length === this.n ** 2);
    return new Map(
      fitting.map(({ cells, weight }) => [
        this.tally.index.find(windowOf(this.rules.variants, cells)),
        weight,
      ]),
    );
  }
}

/** Empties what is left of the big tiles that were painted over, so that no pattern breaks one. */
function withoutBrokenTiles(
  variants: Variants,
  shape: GridShape & Size,
  cells: Int32Array,
): Int32Array {
  if (!variants.list.some(({ part }) => part)) return cells;
  const isWrong = ({ place, variant }: { place: Point; variant: Variant }): boolean =>
    contains(shape, place) && ![variant.index, EMPTY].includes(cells[indexAt(shape, place)]);
  return cells.map((index, cell) => {
    if (index === EMPTY || !variants.list[index].part) return index;
    const parts = cellsOfPlaced(variants, shape, pointAt(shape, cell), variants.list[index]);
    return parts.some(isWrong) ? EMPTY : index;
  });
}

export function windowOf(variants: Variants, names: readonly string[]): Window {
  return Int16Array.from(names, (name) => variants.named(name).at(0)?.index ?? EMPTY);
}

class Tally {
  readonly index = new WindowIndex();
  readonly counts: number[] = [];
  readonly levels: number[] = [];

  get isOverfull(): boolean {
    return this.counts.length > LIMITS.patterns;
  }

  add(window: Window, count: number, levels: number): void {
    const at = this.index.add(window);
    this.counts[at] = (this.counts[at] ?? 0) + count;
    this.levels[at] = (this.levels[at] ?? 0) | levels;
  }
}
