import type { Tile } from '../../../../core/document/model';
import { joinTiles } from '../../../../core/edits/tiles/join';
import { splitTile } from '../../../../core/edits/tiles/split';
import { freeId } from '../../../../core/edits/update';
import type { Session } from '../../../session/session.svelte';

export function joinIntoBigTile(session: Session, ids: readonly string[]): void {
  const id = freeId('big tile', session.tileset.tiles);
  if (!session.editWithNotes('Join into a big tile', (set) => joinTiles(set, ids, id))) return;
  session.selection.selectTile(id);
}

export function splitBigTile(session: Session, { id }: Tile): void {
  const before = new Set(session.tileset.tiles.map((tile) => tile.id));
  if (!session.editWithNotes('Split big tile', (set) => splitTile(set, id))) return;
  session.selection.selectTiles(
    session.tileset.tiles.flatMap((tile) => (before.has(tile.id) ? [] : tile.id)),
  );
}
