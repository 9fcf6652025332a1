/** Brings the place of a problem into view. What it names may have gone since it was found. */
import type { Place, Severity, TilePlace } from '../../../../core/diagnostics/diagnostic';
import { indexAt, pointAt } from '../../../../core/points';
import type { TileMode } from '../../../session/panes.svelte';
import type { MapEditor } from '../../map/map-editor.svelte';
import type { Problems } from './problems.svelte';

const MODES: Record<TilePlace['part'], TileMode> = {
  art: 'draw',
  sockets: 'sockets',
  passages: 'passages',
  rules: 'rules',
};

export function showPlace(problems: Problems, place: Place, severity: Severity): void {
  const { selection, tileset } = problems.session;
  if (place.kind === 'tile' && tileset.tiles.some(({ id }) => id === place.id)) {
    selection.selectTile(place.id, place.orientation);
    problems.session.panes.tileMode = MODES[place.part];
    if (place.part === 'rules') problems.pairEditor.view = 'neighbours';
  } else if (place.kind === 'socket' && tileset.sockets.some(({ id }) => id === place.id)) {
    selection.sockets.select(place.id);
    problems.session.panes.collapsed.lists = false;
    problems.marking.takeSocketBrush();
  } else if (place.kind === 'map' && tileset.maps.some(({ id }) => id === place.id)) {
    selection.maps.select(place.id);
    if (place.cell) pointTo(problems.mapEditor, indexAt(selection.map, place.cell));
  } else if (place.kind === 'cells') {
    const { cells } = place;
    const { mapEditor } = problems;
    mapEditor[severity === 'error' ? 'showsViolations' : 'showsReach'] = true;
    // Each call goes on to the next of the cells.
    pointTo(mapEditor, cells[(cells.indexOf(mapEditor.pointedCell ?? -1) + 1) % cells.length]);
  }
}

function pointTo(mapEditor: MapEditor, cell: number): void {
  const { selection } = mapEditor.session;
  mapEditor.isWatching = false;
  mapEditor.pointedCell = cell;
  mapEditor.viewport.reveal(pointAt(selection.map, cell));
}
