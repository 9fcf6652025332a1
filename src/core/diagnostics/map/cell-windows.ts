/** What the windows over one cell of a map would be, with another variant in that cell. */
import { EMPTY } from '../../document/maps/layout';
import type { MapLayer } from '../../document/model';
import { indexAt } from '../../points';
import type { Point } from '../../points';
import { cellsOfWindow, faultOf, windowsOver } from '../../rules/overlapping/foreign-windows';
import type { ForeignWindow } from '../../rules/overlapping/foreign-windows';
import type { Patterns } from '../../rules/overlapping/patterns';
import type { Window } from '../../rules/overlapping/windows';

export interface WindowTrial {
  readonly foreign: readonly (ForeignWindow & { readonly window: Window })[];
  /** The weights of the other windows' patterns together. 1 if no window over the cell is full. */
  readonly weight: number;
}

export function windowTrials(
  patterns: Patterns,
  map: MapLayer,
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
