/** Checks a map window by window against the patterns, without the solver's tables. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { latticeOf } from '../../grid/grids';
import { indexAt, pointAt } from '../../points';
import type { Point, Size } from '../../points';
import type { Pattern, Patterns } from './patterns';
import { wholeWindows, WindowReader } from './windows';
import type { Window } from './windows';

export interface ForeignWindow {
  /** Its north-west corner. */
  readonly cell: number;
  readonly n: number;
  /** The examples lack it; its pattern is off; or `ground` keeps its pattern out of this row. */
  readonly cause: 'unseen' | 'off' | 'ground';
}

export function findForeignWindows(
  patterns: Patterns,
  map: MapLayer,
  cells: Int32Array,
  checkpoint: Checkpoint = UNINTERRUPTED,
): ForeignWindow[] {
  patterns.checkLimit();
  const { n } = patterns;
  const found: ForeignWindow[] = [];
  new WindowReader(latticeOf(map), cells, n).forEachFull((window, x, y) => {
    if (x === 0) checkpoint();
    const cause = faultOf(patterns.find(window), patterns.levelsAt(y, map.height));
    if (cause) found.push({ cell: x + y * map.width, n, cause });
  });
  return found;
}

/** `levels` are those of the window's row. */
export function faultOf(
  pattern: Pattern | undefined,
  levels: number,
): ForeignWindow['cause'] | undefined {
  if (!pattern) return 'unseen';
  if (pattern.weight === 0) return 'off';
  return pattern.levels & levels ? undefined : 'ground';
}

/** By rows. A window at a wrapped edge goes on from the far side. */
export function cellsOfWindow(map: Size, { cell, n }: Pick<ForeignWindow, 'cell' | 'n'>): number[] {
  const { x, y } = pointAt(map, cell);
  return Array.from({ length: n * n }, (_, at) =>
    indexAt(map, { x: (x + (at % n)) % map.width, y: (y + Math.floor(at / n)) % map.height }),
  );
}

/** The corners of the whole windows that hold a cell. */
export function windowsOver(map: MapLayer, { x, y }: Point, n: number): Point[] {
  const whole = wholeWindows(latticeOf(map), n);
  const starts = (at: number, side: keyof Size): number[] => {
    const all = Array.from({ length: n }, (_, back) => (at - back + n * map[side]) % map[side]);
    return [...new Set(all)].filter((start) => start < whole[side]).sort((a, b) => a - b);
  };
  return starts(y, 'height').flatMap((y) => starts(x, 'width').map((x) => ({ x, y })));
}

/** Of the patterns that may stand at those levels: the commonest that differs in the fewest cells. */
export function nearestPattern(
  patterns: Patterns,
  window: Window,
  levels: number,
): Pattern | undefined {
  let nearest: Pattern | undefined;
  let least = Infinity;
  for (const pattern of patterns.list) {
    if (faultOf(pattern, levels)) continue;
    const changes = pattern.cells.reduce((sum, it, at) => sum + Number(it !== window[at]), 0);
    if (changes < least || (changes === least && pattern.weight > nearest!.weight))
      [nearest, least] = [pattern, changes];
  }
  return nearest;
}
