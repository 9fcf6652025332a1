/** What the windows over one cell of a map would be, with another variant in that cell. */
import { indexAt } from '../geometry';
import type { Point } from '../geometry';
import type { Patterns } from '../patterns/patterns';
import type { Window } from '../patterns/windows';
import { EMPTY } from '../tileset/layout';
import type { MapSpec } from '../tileset/model';
import { cellsOfWindow, faultOf, windowsOver } from './foreign-windows';
import type { ForeignWindow } from './foreign-windows';

export interface WindowTrial {
  readonly foreign: readonly (ForeignWindow & { readonly window: Window })[];
  /** The weights of the other windows' patterns together. 1 if no window over the cell is full. */
  readonly weight: number;
}

export function windowTrials(
  patterns: Patterns,
  map: MapSpec,
  cells: Int32Array,
  place: Point,
): (variant: number) => WindowTrial {
  const { n } = patterns;
  const own = indexAt(map, place);
  const windows = windowsOver(map, place, n)
    .map((corner) => {
      const cell = indexAt(map, corner);
      const levels = patterns.levelsAt(corner.y, map.height);
      return { cell, levels, places: cellsOfWindow(map, { cell, n }) };
    })
    .filter(({ places }) => places.every((it) => it === own || cells[it] !== EMPTY));

  return (variant) => {
    let weight = windows.length === 0 ? 1 : 0;
    const foreign = windows.flatMap(({ cell, levels, places }) => {
      const window = Int16Array.from(places, (it) => (it === own ? variant : cells[it]));
      const pattern = patterns.find(window);
      const cause = faultOf(pattern, levels);
      if (cause) return { cell, n, cause, window };
      weight += pattern!.weight;
      return [];
    });
    return { foreign, weight };
  };
}
