/** Writes a map as what its file had before, and the `changes` since. apply-changes.ts is the opposite. */
import { DEFAULT_LAYER_ID } from '../../document/layers';
import type { Marker } from '../../document/model';
import { sameStackedSize } from '../../grid/levels';
import type { Point } from '../../points';
import { changesOf } from './apply-changes';
import { byRows, changesOfLayer, contentsByLayer, KEYS, reviseContents } from './changes';
import type { MapChange } from './changes';
import { isWorthRecording, LayerRecorder } from './layer-recorder';
import type { ChangeLine } from './layer-recorder';
import type { FileMap } from './map-schema';
import { reviseFixedMarkers, splitMarkers } from './maps';
import { Regions } from './regions';

/** It follows the last region's lines, so that each of those ends in a comma. */
const END = 'end';

export interface MapHistory {
  /** The map as the file has it now. */
  readonly saved?: FileMap;
  /** Its layers' bases hold what the seed alone made, which two branches have in common. */
  readonly unedited?: FileMap;
  readonly tileIds: ReadonlySet<string>;
}

export function withChangesRecorded(map: FileMap, history: MapHistory): FileMap {
  // Regions divide up a map's size, which says nothing of where an endless one is edited.
  if (map.endless) return map;
  const regions = new Regions(map);
  const lines: ChangeLine[] = [];
  const { saved } = history;
  const recorded =
    saved && !saved.endless && sameStackedSize(saved, map)
      ? record(map, saved, history, regions, lines)
      : map;
  const groups = regions.headings().map((heading): (string | MapChange)[] => [heading]);
  for (const { region, change } of byCause(lines, regions, saved).sort(byRows))
    groups[region].push(change);
  return { ...recorded, changes: [...groups.flat(), END] };
}

/**
 * A mend can reach across the map, so its new lines join the nearest that the author has just made.
 * Where two branches' mends overlap, the solver mends the base again. Nothing would mend kept cells.
 */
function byCause(lines: readonly ChangeLine[], regions: Regions, saved?: FileMap): ChangeLine[] {
  const [headings, known] = [regions.headings(), new Map<string, number>()];
  let current = -1;
  for (const entry of saved?.changes ?? []) {
    if (typeof entry === 'string') current = headings.indexOf(entry);
    else if (current >= 0) known.set(JSON.stringify(entry), current);
  }
  const isMend = ({ change }: ChangeLine): boolean =>
    !!(change.base ?? change.over ?? change.editedArea);
  const earlier = lines.map(({ change }) => known.get(JSON.stringify(change)));
  const authored = lines.filter((line, at) => earlier[at] === undefined && !isMend(line));
  const causes = [...new Set(authored.map(({ region }) => region))];
  return lines.map((line, at) =>
    isMend(line) ? { ...line, region: earlier[at] ?? regions.nearest(line.region, causes) } : line,
  );
}

/** Gives the fields to write, and adds to `lines` how the map differs from them. */
function record(
  map: FileMap,
  saved: FileMap,
  { unedited, tileIds }: MapHistory,
  regions: Regions,
  lines: ChangeLine[],
): FileMap {
  const earlier = changesOf(saved);
  const [contents, starts] = [contentsByLayer(saved), unedited && contentsByLayer(unedited)];
  const recorded = reviseFixedMarkers(map, (markers) =>
    recordMarkers(markers, splitMarkers(saved.markers).markers, earlier, ({ x, y }, change) =>
      lines.push({ x, y, change, region: regions.indexOf({ x, y }) }),
    ),
  );
  return reviseContents(recorded, (layer, id, size) => {
    const old = contents.get(id);
    if (!old || old.scale !== layer.scale) return layer;
    const recorder = new LayerRecorder(size, regions, tileIds, changesOfLayer(earlier, id));
    const content = recorder.content(layer, old, starts?.get(id)?.base);
    for (const line of recorder.lines) {
      const change = id === DEFAULT_LAYER_ID ? line.change : { layer: id, ...line.change };
      lines.push({ ...line, change });
    }
    return content;
  });
}

/** Their order is kept, since a game may walk its waypoints in it. */
function recordMarkers(
  markers: readonly Marker[],
  old: readonly Marker[],
  earlier: readonly MapChange[],
  add: (place: Point, change: MapChange) => void,
): readonly Marker[] {
  const indices = new Map(old.map((marker, index) => [KEYS.marker(marker), index]));
  const orders = new Map(
    earlier.flatMap(({ marker, order }) => (marker ? [[KEYS.marker(marker), order] as const] : [])),
  );
  let last = -1;
  const stays = markers.map((marker) => {
    const index = indices.get(KEYS.marker(marker)) ?? -1;
    return index > last ? (last = index) : undefined;
  });
  const staying = new Set(stays);
  const removed = old.filter((_, index) => !staying.has(index));
  const count = markers.length - old.length + 2 * removed.length;
  if (indices.size < old.length || !isWorthRecording(count, removed.length, old.length))
    return markers;

  for (const marker of removed) add(marker, { remove: true, marker });
  let previous = -1;
  markers.forEach((marker, at) => {
    if (stays[at] !== undefined) return void (previous = stays[at]);
    const next = stays.find((index, other) => other > at && index !== undefined) ?? Infinity;
    const had = orders.get(KEYS.marker(marker)) ?? NaN;
    const fresh = next === Infinity ? Math.max(previous + 1, old.length) : (previous + next) / 2;
    previous = had > previous && had < next ? had : fresh;
    add(marker, { marker, order: previous });
  });
  return old;
}
