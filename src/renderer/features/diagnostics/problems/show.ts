/** Brings the place of a problem into view. What it names may have gone since it was found. */
import type { Place, Severity, TilePlace } from '../../../../core/diagnostics/diagnostic';
import { indexAt, pointAt } from '../../../../core/points';
import type { TileMode } from '../../../session/panes.svelte';
import type { Editor } from '../../../session/session.svelte';

const MODES: Record<TilePlace['part'], TileMode> = {
  art: 'draw',
  sockets: 'sockets',
  passages: 'passages',
  rules: 'rules',
};

export function showPlace(editor: Editor, place: Place, severity: Severity): void {
  const { workspace, selection, tileset } = editor;
  if (place.kind === 'tile' && tileset.tiles.some(({ id }) => id === place.id)) {
    selection.selectTile(place.id, place.orientation);
    workspace.tileMode = MODES[place.part];
    if (place.part === 'rules') workspace.marking.rulesView = 'neighbours';
  } else if (place.kind === 'socket' && tileset.sockets.some(({ id }) => id === place.id)) {
    selection.sockets.select(place.id);
    workspace.collapsed.lists = false;
    workspace.takeSocketBrush();
  } else if (place.kind === 'map' && tileset.maps.some(({ id }) => id === place.id)) {
    selection.maps.select(place.id);
    if (place.cell) pointTo(editor, indexAt(selection.map, place.cell));
  } else if (place.kind === 'cells') {
    const { cells } = place;
    workspace[severity === 'error' ? 'showsViolations' : 'showsReach'] = true;
    // Each call goes on to the next of the cells.
    pointTo(editor, cells[(cells.indexOf(workspace.pointedCell ?? -1) + 1) % cells.length]);
  }
}

function pointTo({ workspace, selection, playback }: Editor, cell: number): void {
  playback.isOpen = false;
  workspace.pointedCell = cell;
  workspace.mapView.reveal(pointAt(selection.map, cell));
}
