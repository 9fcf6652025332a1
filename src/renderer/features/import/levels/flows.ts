/** The steps of importing levels. Nothing changes until the dialog is confirmed. */
import type { Tileset } from '../../../../core/document/model';
import { patch } from '../../../../core/document/patch';
import type { Incoming } from '../../../../protocol/calls';
import { joinable } from '../target';
import type { ImportContext } from '../target';
import LevelDialog from './LevelDialog.svelte';

export async function takeLevels(
  { session, fileManager, mapEditor }: ImportContext,
  { fileName, name, maps }: Extract<Incoming, { kind: 'map' }>,
): Promise<void> {
  const open = session.tileset.tiles.length > 0 ? joinable(session) : undefined;
  const answer = await session.dialogs.ask(LevelDialog, { fileName, maps, open });
  if (!answer) return;
  const { tileset, ids, use, isNewSet } = answer;
  if (!isNewSet) session.document.edit('Import map', (set) => withNewest(set, tileset));
  else if (!(await fileManager.begin({ ...tileset, name }, 'level'))) return;
  if (use === 'example') {
    session.selection.examples.select(ids[0]);
    session.panes.showTile('examples');
  } else {
    session.selection.maps.select(ids[0]);
    if (use !== 'more') mapEditor.showsViolations = true;
  }
}

/** `grown` is a copy throughout, so the open set takes only what is new in it. */
function withNewest(open: Tileset, grown: Tileset): Tileset {
  const longer = <List extends readonly unknown[] | undefined>(old: List, all: List): List =>
    all?.length === old?.length ? old : (all?.map((it, at) => old?.[at] ?? it) as unknown as List);
  return patch(open, {
    sockets: longer(open.sockets, grown.sockets),
    tiles: longer(open.tiles, grown.tiles),
    subsets: longer(open.subsets, grown.subsets),
    examples: longer(open.examples, grown.examples),
    maps: longer(open.maps, grown.maps),
    sources: grown.sources,
  });
}
