import type { MapLayer, MapSpec, RuleSource } from '../../../core/document/model';
import { reseededAroundKept } from '../../../core/edits/maps/maps';
import type { Grid } from '../../../core/grid/grid';
import { gridOf } from '../../../core/grid/grids';

export interface MapSetup<Map extends MapLayer | MapSpec = MapLayer> {
  readonly source: RuleSource;
  readonly map: Map;
}

const texts = new WeakMap<object, string>();
const gridNumbers = new WeakMap<Grid, number>();
let gridsNumbered = 0;

/** Whether each seed gives the same map in both. By content, so that an undo makes it true again. */
export function sameSetup<Map extends MapLayer | MapSpec>(
  a: MapSetup<Map>,
  b: MapSetup<Map>,
): boolean {
  return (
    (a.source === b.source || textOf(a.source) === textOf(b.source)) &&
    textOf(a.map, settingsOf) === textOf(b.map, settingsOf)
  );
}

/** Without what a seed decides. Kept layers count, since other seeds are tried over them. */
function settingsOf(map: MapLayer | MapSpec): object {
  const mesh = map.mesh && numberOf(gridOf(map));
  if ('layers' in map) {
    const layers = reseededAroundKept(map, 0).layers.map((layer) => textOf(layer));
    return { ...map, id: '', seed: 0, mesh, layers };
  }
  const zones = map.zones.map((zone) => (zone.where ? { ...zone, area: [] } : zone));
  return { ...map, id: '', seed: 0, base: 0, kept: 0, below: 0, mesh, zones };
}

/** Equal meshes have one grid, so its number can stand for all their points. */
function numberOf(grid: Grid): number {
  if (!gridNumbers.has(grid)) gridNumbers.set(grid, ++gridsNumbered);
  return gridNumbers.get(grid)!;
}

function textOf<Value extends object>(
  value: Value,
  comparedPart?: (value: Value) => object,
): string {
  if (!texts.has(value)) {
    const fields = Object.entries(comparedPart?.(value) ?? value).filter(
      ([, it]) => it !== undefined,
    );
    texts.set(value, JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1))));
  }
  return texts.get(value)!;
}

/** Tells a map from all others through edits, renaming and undo, which its id cannot. */
export class MapKeys {
  private readonly keys = new WeakMap<MapSpec, symbol>();
  private before: readonly MapSpec[] = [];

  /** By place. It must be shown each version of the list in turn. */
  follow(maps: readonly MapSpec[]): symbol[] {
    const { before, keys } = this;
    const byId = new Map(before.map((map) => [map.id, map]));
    const ids = new Set(maps.map(({ id }) => id));
    this.before = maps;
    return maps.map((map, at) => {
      const isRenamed = maps.length === before.length && !ids.has(before[at].id);
      const earlier = byId.get(map.id) ?? (isRenamed ? before[at] : undefined);
      const key = keys.get(map) ?? (earlier && keys.get(earlier)) ?? Symbol(map.id);
      keys.set(map, key);
      return key;
    });
  }
}
