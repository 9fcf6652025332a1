/** Brings the place of a problem into view. What it names may have gone since it was found. */
import type { Place, TilePlace } from '../../../../core/diagnostics/diagnostic';
import { indexAt, pointAt } from '../../../../core/points';
import type { TileMode } from '../../../session/panes.svelte';
import type { Editor } from '../../../session/session.svelte';
import type { MapProblem } from './map-problems';

const MODES: Record<TilePlace['part'], TileMode> = {
  art: 'draw',
  sockets: 'sockets',
  passages: 'passages',
  rules: 'rules',
};

export function showPlace(editor: Editor, place: Place): void {
  const { workspace, selection, tileset } = editor;
  if (place.at === 'tile' && tileset.tiles.some(({ id }) => id === place.id)) {
    selection.selectTile(place.id, place.orientation);
    workspace.tileMode = MODES[place.part];
    if (place.part === 'rules') workspace.marking.rulesView = 'neighbours';
  } else if (place.at === 'socket' && tileset.sockets.some(({ id }) => id === place.id)) {
    selection.sockets.select(place.id);
    workspace.collapsed.lists = false;
    workspace.takeSocketBrush();
  } else if (place.at === 'map' && tileset.maps.some(({ id }) => id === place.id)) {
    selection.maps.select(place.id);
    if (place.cell) pointTo(editor, indexAt(selection.map, place.cell));
  }
}

/** Each call goes on to the next of its cells. */
export function showCells(editor: Editor, { cells, severity }: MapProblem): void {
  if (cells.length === 0) return;
  const { workspace } = editor;
  workspace[severity === 'error' ? 'showsViolations' : 'showsReach'] = true;
  pointTo(editor, cells[(cells.indexOf(workspace.pointedCell ?? -1) + 1) % cells.length]);
}

function pointTo({ workspace, selection, playback }: Editor, cell: number): void {
  playback.isOpen = false;
  workspace.pointedCell = cell;
  workspace.mapView.reveal(pointAt(selection.map, cell));
}
