import type { Tile, Tileset } from '../../../../core/document/model';
import type { NotedEdit } from '../../../../core/edits/update';
import { joinTiles } from '../../../../core/edits/tiles/join';
import { splitTile } from '../../../../core/edits/tiles/split';
import { freeId } from '../../../../core/edits/update';
import type { Session } from '../../../session/session.svelte';

/** Makes the edit, and tells what it cost. */
export function editNoting(
  session: Session,
  label: string,
  edit: (tileset: Tileset) => NotedEdit,
): boolean {
  let notes: readonly string[] = [];
  const isDone = session.edit(label, (before) => {
    const result = edit(before);
    ({ notes } = result);
    return result.tileset;
  });
  if (isDone && notes.length > 0) session.notices.show('warning', notes.join(' '), 'edit');
  return isDone;
}

export function joinIntoBigTile(session: Session, ids: readonly string[]): void {
  const id = freeId('big tile', session.tileset.tiles);
  if (!editNoting(session, 'Join into a big tile', (set) => joinTiles(set, ids, id))) return;
  session.selection.selectTile(id);
}

export function splitBigTile(session: Session, { id }: Tile): void {
  const before = new Set(session.tileset.tiles.map((tile) => tile.id));
  if (!editNoting(session, 'Split big tile', (set) => splitTile(set, id))) return;
  session.selection.selectTiles(
    session.tileset.tiles.flatMap((tile) => (before.has(tile.id) ? [] : tile.id)),
  );
}
