/** Checks a map window by window against the patterns, without the solver's tables. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { fieldOf, WindowReader } from '../patterns/windows';
import type { MapSpec } from '../tileset/model';
import type { Rules } from '../tileset/rules';

export interface ForeignWindow {
  /** Its north-west corner. */
  readonly cell: number;
  readonly n: number;
  /** The examples lack it; its pattern is off; or `ground` keeps its pattern out of this row. */
  readonly cause: 'unseen' | 'off' | 'ground';
}

/** None for a tileset without patterns. A window with an empty cell is not judged. */
export function findForeignWindows(
  { patterns }: Rules,
  map: MapSpec,
  cells: Int32Array,
  checkpoint: Checkpoint = UNINTERRUPTED,
): ForeignWindow[] {
  if (!patterns) return [];
  patterns.checkLimit();
  const { n } = patterns;
  const found: ForeignWindow[] = [];
  new WindowReader(fieldOf(map), cells, n).forEachFull((window, x, y) => {
    if (x === 0) checkpoint();
    const cell = x + y * map.width;
    const pattern = patterns.find(window);
    if (!pattern) found.push({ cell, n, cause: 'unseen' });
    else if (pattern.weight === 0) found.push({ cell, n, cause: 'off' });
    else if (!(pattern.levels & patterns.levelsAt(y, map.height)))
      found.push({ cell, n, cause: 'ground' });
  });
  return found;
}
