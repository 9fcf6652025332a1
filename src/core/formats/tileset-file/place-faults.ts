/** Checks that the places, boxes and stored rows in a file lie within their map or tile. */
import { maskOf } from '../../document/areas';
import { blockSitesOf } from '../../document/maps/blocks';
import { parseKeptRow } from '../../document/maps/layout';
import type { Area, MapLayer } from '../../document/model';
import type { GridShape } from '../../grid/grid';
import { gridOf, planSizeOf } from '../../grid/grids';
import { nameStackedSize, unfolded } from '../../grid/levels';
import type { StackedSize } from '../../grid/levels';
import { contains, indexAt } from '../../points';
import type { Rect } from '../../points';
import { counted } from '../../words';
import type { Fault } from './fault';

type Faults = Generator<Fault, void>;
type Path = Fault['path'];

export function* rowFaults(
  path: Path,
  map: StackedSize,
  rows: readonly string[],
  list: string,
  length: number,
): Faults {
  if (rows.length !== map.height) {
    const { levels = 1 } = map;
    const own = `has ${levels} levels of ${counted(map.height / levels, 'row')}`;
    const message = `${counted(rows.length, 'row')} in a map that ${levels > 1 ? own : `is ${map.height} high`}`;
    yield { path: [...path, 'rows'], message };
  }
  for (const [y, row] of rows.entries()) {
    const cells = parseKeptRow(row);
    if (cells.length === map.width && cells.every((cell) => cell < length)) continue;
    const message = `must list ${counted(map.width, 'cell')}, each "." or an index into "${list}"`;
    yield { path: [...path, 'rows', y], message };
  }
}

export function* placeFaults(
  path: Path,
  map: MapLayer,
  lists: readonly ('presets' | 'seams' | 'markers')[],
): Faults {
  const mask = areaFaults([], map, map.mask).next().done ? maskOf(map) : undefined;
  for (const list of lists) {
    for (const [index, point] of map[list].entries()) {
      const [place, name] = [[...path, list, index], gridOf(map).nameOf(point)];
      if (!map.endless && !contains(map, point)) {
        yield { path: place, message: `${name} is outside the ${describeSize(map)}` };
      } else if (list !== 'seams' && mask?.[indexAt(map, point)]) {
        yield { path: place, message: `${name} is masked out of the map` };
      }
    }
  }
}

export function* blockFaults(path: Path, map: MapLayer): Faults {
  for (const [index, block] of map.built?.entries() ?? []) {
    if (blockSitesOf(map).siteOf(block) !== undefined) continue;
    const fields = map.mesh ? '"point" and "z"' : '"x", "y" and "z"';
    const message = `its ${fields} must give a point where cells of the ${describeSize(map)} meet`;
    yield { path: [...path, index], message };
  }
}

export function* areaFaults(
  path: Path,
  map: GridShape & { readonly endless?: boolean },
  area: Area,
  noun: string = 'map',
): Faults {
  for (const [index, rect] of map.endless ? [] : area.entries()) {
    const last = { x: rect.x + rect.width - 1, y: rect.y + rect.height - 1 };
    if (contains(map, rect) && contains(map, last)) continue;
    const what = map.mesh ? `quad ${last.x}` : describeBox(map, rect);
    const message = `${what} reaches outside the ${describeSize(map, noun)}`;
    yield { path: [...path, index], message };
  }
}

function describeSize(map: GridShape, noun: string = 'map'): string {
  return map.mesh ? `mesh of ${counted(map.width, 'quad')}` : `${nameStackedSize(map)} ${noun}`;
}

/** A box of several levels has all their rows. */
function describeBox(map: StackedSize, rect: Rect): string {
  const rows = (map.levels ?? 1) > 1 ? planSizeOf(map).height : Infinity;
  const size = { ...rect, levels: Math.max(1, rect.height / rows) };
  return `${nameStackedSize(size)} at (${Object.values(unfolded(map, rect)).join(', ')})`;
}
