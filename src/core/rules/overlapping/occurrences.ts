/** Where patterns come from: their turned copies, and their places in an example. */
import type { Example } from '../../document/model';
import type { Variants } from '../../document/tiles/variants';
import { SQUARE } from '../../grid/square/square-cell';
import { clamp } from '../../numbers';
import { contains } from '../../points';
import type { Point } from '../../points';
import type { Pattern, Patterns } from './patterns';
import { wholeWindows, windowTurner } from './windows';

/** A pattern's north-west cell. */
export interface Occurrence extends Point {
  /** Whether the example has it there only when it is read turned or mirrored. */
  readonly isTurned: boolean;
}

/** What is needed here of a tileset's `Rules`. */
interface Learned {
  readonly patterns: Patterns | undefined;
  readonly variants: Variants;
}

/** These patterns, and all that they become in the orientations that the examples are read in. */
export function withTurnedCopies(
  { patterns, variants }: Learned,
  some: readonly Pattern[],
): Pattern[] {
  if (!patterns) return [];
  const copies = SQUARE.orientationSets[patterns.settings.orientations].flatMap((turn) => {
    const turner = windowTurner(variants, patterns.n, turn);
    return some.flatMap(({ cells }) => {
      const turned = turner(cells);
      return (turned && patterns.find(turned)) ?? [];
    });
  });
  return [...new Set(copies)];
}

export function occurrencesOf(
  rules: Learned,
  example: Example,
  some: readonly Pattern[],
): Occurrence[] {
  const { patterns } = rules;
  if (!patterns || some.length === 0) return [];
  const [upright, anyhow] = [new Set(some), new Set(withTurnedCopies(rules, some))];
  const places: Occurrence[] = [];
  patterns.readerOf(example).forEachFull((window, x, y) => {
    const found = patterns.find(window);
    if (found && anyhow.has(found)) places.push({ x, y, isTurned: !upright.has(found) });
  });
  return places;
}

/** The pattern that has this cell in its middle, or as near to it as the example's edges allow. */
export function patternRound(
  { patterns }: Learned,
  example: Example,
  cell: Point,
): Pattern | undefined {
  if (!patterns || !contains(example, cell)) return undefined;
  const { n, wrapInput: wraps } = patterns.settings;
  const whole = wholeWindows({ ...example, wrapsX: wraps, wrapsY: wraps }, n);
  if (whole.width * whole.height === 0) return undefined;
  const back = (n - 1) >> 1;
  const start = (at: number, starts: number): number =>
    wraps ? (at - back + back * starts) % starts : clamp(at - back, 0, starts - 1);
  const corner = { x: start(cell.x, whole.width), y: start(cell.y, whole.height) };
  return patterns.find(patterns.readerOf(example).at(corner));
}
