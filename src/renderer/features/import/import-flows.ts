/** The steps of importing tilesets and maps. Nothing changes until the last dialog is confirmed. */
import type { Tileset } from '../../../core/document/model';
import { addExample } from '../../../core/edits/examples';
import { addMap } from '../../../core/edits/maps';
import { convertTileset } from '../../../core/formats/import/convert';
import type { ImportedMap } from '../../../core/formats/import/model';
import type { MapUse } from '../../../core/formats/import/place';
import { linkSheet } from '../../../core/formats/sheet/link';
import type { Incoming } from '../../../protocol/calls';
import { noteDrop } from '../../host/connect';
import type { Editor } from '../../session/session.svelte';
import { attempted } from '../../ui/attempted';
import { replaceWith } from '../files/open-save';
import { inferSockets, takeSheet } from './art-flows';
import { filesOf, readAll } from './dropped';
import MissingDialog from './MissingDialog.svelte';
import SubsetDialog from './SubsetDialog.svelte';
import TiledMapDialog from './TiledMapDialog.svelte';
import TiledTilesetDialog from './TiledTilesetDialog.svelte';

export async function importFile(editor: Editor): Promise<void> {
  await take(editor, await editor.host.chooseImport());
}

export async function importDropped(editor: Editor, transfer: DataTransfer): Promise<void> {
  noteDrop([...transfer.files]);
  await take(editor, await editor.host.importDropped(await readAll(await filesOf(transfer))));
}

async function take(editor: Editor, incoming: Incoming | null): Promise<void> {
  if (!incoming) return;
  const { dialogs, host } = editor;
  editor.notices.clear('file');
  switch (incoming.kind) {
    case 'opened':
      return replaceWith(editor, incoming.opened, incoming.isImported);
    case 'tileset':
      return takeTileset(editor, incoming);
    case 'sheet':
      return takeSheet(editor, incoming.file);
    case 'map':
      return takeMap(editor, incoming.fileName, incoming.map);
    case 'subsets': {
      const choice = await dialogs.ask(SubsetDialog, incoming);
      return take(editor, choice && (await host.importSubset(choice.subset)));
    }
    case 'missing': {
      const answer = await dialogs.ask(MissingDialog, incoming);
      return take(editor, answer && (await host.importMissing(await readAll(await answer.files))));
    }
  }
}

async function takeTileset(
  editor: Editor,
  { fileName, source, link }: Extract<Incoming, { kind: 'tileset' }>,
): Promise<void> {
  const { document } = editor;
  const { wangSets } = source;
  const only =
    wangSets.length > 1 ? undefined : attempted(() => convertTileset(source, wangSets.at(0))).value;
  // With nothing to choose and nothing lost, there is nothing to ask.
  const answer =
    only?.warnings.length === 0
      ? { tileset: only.tileset, isMarked: wangSets.length > 0 }
      : await editor.dialogs.ask(TiledTilesetDialog, { fileName, source });
  if (!answer) return;
  const tileset = link ? linkSheet(answer.tileset, link) : answer.tileset;
  await replaceWith(editor, { tileset, warnings: [] }, true);
  if (editor.document === document || answer.isMarked || (await inferSockets(editor))) return;
  editor.notices.show('done', 'The tiles have no sockets yet. Mark them, or infer them later.');
}

async function takeMap(editor: Editor, fileName: string, map: ImportedMap): Promise<void> {
  const { document, workspace } = editor;
  // A learned picture has colours where other sets have tiles, and just the one sample.
  const open = editor.selection.hasSample ? undefined : editor.tileset;
  const answer = await editor.dialogs.ask(TiledMapDialog, { fileName, map, open });
  if (!answer) return;
  const { tileset, id, use, isNewSet } = answer;
  if (isNewSet) {
    await replaceWith(editor, { tileset, warnings: [] }, true);
    if (editor.document === document) return;
  } else {
    document.edit('Import map', (set) => withNewest(set, tileset, use));
  }
  if (use === 'example') {
    editor.selection.examples.select(id);
    workspace.tileMode = 'examples';
  } else {
    editor.selection.maps.select(id);
    workspace.showsViolations = true;
  }
}

/** `grown` is a copy throughout, so the open set takes only what is new in it. */
function withNewest(open: Tileset, grown: Tileset, use: MapUse): Tileset {
  return use === 'example'
    ? addExample(open, grown.examples!.at(-1)!)
    : addMap(open, grown.maps.at(-1)!);
}
