/** The steps of opening and saving. The host does the reading and writing. */
import { newSample } from '../../core/patterns/starter';
import { DEFAULT_NAME, DEFAULT_TILE_SIZE, newTileset } from '../../core/tileset/defaults';
import type { Opened } from '../../protocol/calls';
import Gallery from '../dialogs/Gallery.svelte';
import TilesetDialog from '../dialogs/TilesetDialog.svelte';
import { OpenDocument } from '../state/document.svelte';
import type { Editor } from '../state/editor.svelte';
import { mostTellingTile } from '../tiles/telling-tile';

export async function showOpened(editor: Editor, opened: Opened, unsaved = false): Promise<void> {
  editor.show(new OpenDocument(opened.tileset, { path: opened.path, unsaved }));
  // A bundled set is new to the user, and its first tile is mostly plain background.
  const telling = opened.path === undefined && mostTellingTile(opened.tileset.tiles);
  if (telling) editor.selection.selectTile(telling.id);
  editor.notices.clear('edit');
  editor.notices.clear('file');
  if (opened.warnings.length > 0) editor.notices.show('warning', opened.warnings.join('\n'));
  editor.recentFiles = await editor.host.recentFiles();
}

/** True once nothing would be lost, or the user has agreed to lose it. */
export async function mayDropWork(editor: Editor): Promise<boolean> {
  if (!editor.document.unsaved) return true;
  const answer = await editor.host.askToSave(editor.tileset.name);
  return answer === 'save' ? save(editor) : answer === 'discard';
}

/** The question comes last, so that it is not asked for a choice that is cancelled or fails. */
export async function replaceWith(
  editor: Editor,
  opened: Opened | null,
  unsaved = false,
): Promise<void> {
  if (!opened) return;
  const { document } = editor;
  const hadChanges = document.unsaved;
  if (!(await mayDropWork(editor))) return;
  // If the answer saved over the very file that was read, the window already shows what is in it.
  if (hadChanges && !document.unsaved && document.path === opened.path) return;
  await showOpened(editor, opened, unsaved);
}

export async function createNew(editor: Editor): Promise<void> {
  const answer = await editor.dialogs.ask(TilesetDialog, {
    title: 'New tileset',
    action: 'Create',
    initial: { name: DEFAULT_NAME, tileSize: DEFAULT_TILE_SIZE },
    offersKinds: true,
  });
  const tileset =
    answer && (answer.isSample ? newSample(answer.name) : newTileset(answer.name, answer.tileSize));
  await replaceWith(editor, tileset && { tileset, warnings: [] });
}

export async function openFromGallery(editor: Editor): Promise<void> {
  const choice = await editor.dialogs.ask(Gallery, { entries: await editor.host.gallery() });
  if (choice === 'new') await createNew(editor);
  else await replaceWith(editor, choice && { tileset: choice, warnings: [] });
}

export async function open(editor: Editor): Promise<void> {
  await replaceWith(editor, await editor.host.open());
}

export async function openRecent(editor: Editor, path: string): Promise<void> {
  await replaceWith(editor, await editor.host.openRecent(path));
}

export async function save(editor: Editor, asNewFile = false): Promise<boolean> {
  const { document, host, tileset } = editor;
  const written = editor.localEdits.settled();
  const path = await (asNewFile || document.path === undefined
    ? host.saveAs(written, document.path ?? null)
    : host.save(written, document.path));
  if (path === null) return false;
  document.markSaved(tileset, path);
  editor.notices.clear('file');
  editor.recentFiles = await host.recentFiles();
  return true;
}
