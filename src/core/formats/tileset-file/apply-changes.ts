/** Reads a map's `changes` into its other fields. What comes of that is checked like any map. */
import { getOrInsert } from '../../collections';
import { joined, subtracted } from '../../document/areas';
import { DEFAULT_LAYER_ID } from '../../document/layers';
import { EMPTY, parseKeptRow, printKeptRow } from '../../document/maps/layout';
import type { Area, Base, KeptMap, Marker, SeamPreset } from '../../document/model';
import { patch } from '../../document/patch';
import { nameCell, nameSize } from '../../grid/names';
import { contains } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { counted } from '../../words';
import { byRows, changesOfLayer, contentsByLayer, KEYS, reviseContents } from './changes';
import type { CellRun, LayerContent, MapChange } from './changes';
import type { Fault } from './fault';
import type { FileMap } from './map-schema';
import { reviseFixedMarkers } from './maps';
import { SIDE_NAMES } from './value-schemas';

export function changesOf({ changes = [] }: FileMap): MapChange[] {
  return changes.filter((change) => typeof change !== 'string');
}

/** Changes that have nothing to apply to, as after a merge with a branch that renamed their layer. */
export function strayChanges(map: FileMap): Fault[] {
  const contents = contentsByLayer(map);
  const faultOf = ({ layer = DEFAULT_LAYER_ID, ...change }: MapChange): string | undefined => {
    if (change.marker) return undefined;
    const { zone, base, over, kept } = change;
    const content = contents.get(layer);
    if (!content) return `there is no layer "${layer}"`;
    if (zone && !content.zones.some(({ id }) => id === zone.id))
      return `there is no zone "${zone.id}"`;
    const run = base ?? over ?? kept;
    if (!run || contains(map, { x: run.x + run.cells.length - 1, y: run.y })) return undefined;
    return `${counted(run.cells.length, 'cell')} from ${nameCell(map, run)} would leave the ${nameSize(map)} map`;
  };
  return (map.changes ?? []).flatMap((change, index) => {
    const message = typeof change !== 'string' && faultOf(change);
    return message ? { path: ['changes', index], message } : [];
  });
}

export function withChangesApplied(file: FileMap): FileMap {
  const [changes, map] = [changesOf(file), { ...file }];
  delete map.changes;
  if (changes.length === 0) return map;
  return reviseContents(
    reviseFixedMarkers(map, (markers) => markersAfter(markers, changes)),
    (layer, id, size) => contentAfter(layer, changesOfLayer(changes, id), size),
  );
}

/** Changes to cells that are no longer stored are passed over: another branch has reseeded the map. */
function contentAfter(
  layer: LayerContent,
  changes: readonly MapChange[],
  size: Size,
): LayerContent {
  const { base, kept } = layer;
  const runs = (field: 'base' | 'over' | 'kept'): CellRun[] =>
    changes.flatMap((change) => change[field] ?? []);
  const area = <Old extends Area | undefined>(
    old: Old,
    rectOf: (change: MapChange) => Rect | false | undefined,
  ): Area | Old => {
    const [more, less] = [false, true].map((removes) =>
      changes.flatMap((change) => (!!change.remove === removes && rectOf(change)) || []),
    );
    if (more.length + less.length === 0) return old;
    return joined(size, subtracted(size, old ?? [], less), more);
  };
  const baseAfter = (old: Base): Base => {
    const over =
      old.over && cellsAfter({ variants: old.over.labels, rows: old.over.rows }, runs('over'));
    const rolls = changes.flatMap(({ roll }) => roll?.value ?? []);
    return patch(old, {
      ...cellsAfter(old, runs('base')),
      roll: rolls.length > 0 ? rolls.reduce((a, b) => Math.max(a, b)) : old.roll,
      editedArea: old.editedArea && area(old.editedArea, (it) => it.editedArea),
      ...(over && { over: { ...old.over, labels: over.variants, rows: over.rows } }),
    });
  };
  return patch(layer, {
    presets: placedAfter(layer.presets, changes, (it) => it.preset, KEYS.preset, byRows),
    seams: placedAfter(layer.seams, changes, (it) => it.seam, KEYS.seam, bySides),
    mask: area(layer.mask, (it) => it.mask),
    zones: layer.zones.map((zone) => ({
      ...zone,
      area: area(zone.area, (it) => it.zone?.id === zone.id && it.zone),
    })),
    base: base && baseAfter(base),
    kept:
      kept &&
      patch(kept, {
        ...cellsAfter(kept, runs('kept')),
        painted: area(kept.painted, (it) => it.painted),
      }),
  });
}

function bySides(a: SeamPreset, b: SeamPreset): number {
  const sideNames: readonly string[] = SIDE_NAMES;
  const sides = sideNames.indexOf(a.side) - sideNames.indexOf(b.side);
  return byRows(a, b) || sides || Number(!!a.corner) - Number(!!b.corner);
}

/** Of two for one place the later holds, so keeping both sides of a conflict gives a file that opens. */
function placedAfter<Item extends Point>(
  old: readonly Item[],
  changes: readonly MapChange[],
  itemOf: (change: MapChange) => Item | undefined,
  keyOf: (item: Item) => string,
  compare: (a: Item, b: Item) => number,
): readonly Item[] {
  const latest = new Map<string, Item[]>();
  for (const change of changes) {
    const item = itemOf(change);
    if (item) latest.set(keyOf(item), change.remove ? [] : [item]);
  }
  const added = [...latest.values()].flat();
  const remaining = old.filter((item) => !latest.has(keyOf(item)));
  return added.length > 0 ? [...remaining, ...added].sort(compare) : remaining;
}

function markersAfter(old: readonly Marker[], changes: readonly MapChange[]): Marker[] {
  const removed = new Set(
    changes.flatMap((it) => (it.remove && it.marker ? KEYS.marker(it.marker) : [])),
  );
  const remaining = old
    .map((marker, order) => ({ marker, order }))
    .filter(({ marker }) => !removed.has(KEYS.marker(marker)));
  const added = changes.flatMap(({ marker, remove, order = old.length }) =>
    marker && !remove ? { marker, order } : [],
  );
  return [...remaining, ...added].sort((a, b) => a.order - b.order).map(({ marker }) => marker);
}

/** A faulty row is left as it is, for the check to name. */
function cellsAfter(old: KeptMap, runs: readonly CellRun[]): KeptMap {
  if (runs.length === 0) return { variants: old.variants, rows: old.rows };
  const variants = [...old.variants];
  const indices = new Map(variants.map((name, index) => [name, index]));
  const indexOf = (name: string): number => {
    return getOrInsert(indices, name, () => variants.push(name) - 1);
  };
  const runsByRow = new Map<number, CellRun[]>(runs.map(({ y }) => [y, []]));
  for (const run of runs) runsByRow.get(run.y)!.push(run);
  const rows = old.rows.map((row, y) => {
    const cells = runsByRow.has(y) && parseKeptRow(row);
    if (!cells || !cells.every((cell) => cell < old.variants.length)) return row;
    for (const { x, cells: names } of runsByRow.get(y)!)
      cells.splice(
        x,
        names.length,
        ...names.map((name) => (name === null ? EMPTY : indexOf(name))),
      );
    return printKeptRow(cells);
  });
  return { variants, rows };
}
