/** The steps of opening and saving. The host does the reading and writing. */
import { DEFAULT_NAME, DEFAULT_TILE_SIZE, newTileset } from '../../../core/document/defaults';
import type { Tileset } from '../../../core/document/model';
import { messageOf } from '../../../core/errors';
import { newSample } from '../../../core/learn/starter-picture';
import type { FileVersion, Opened } from '../../../protocol/calls';
import { fileNameOf } from '../../../protocol/file-names';
import { ConnectionLost } from '../../host/socket';
import { OpenDocument } from '../../session/document.svelte';
import { commitDrafts } from '../../session/drafts';
import type { Editor } from '../../session/session.svelte';
import Gallery from './Gallery.svelte';
import OverwriteQuestion from './OverwriteQuestion.svelte';
import { richestTile } from './telling-tile';
import TilesetDialog from './TilesetDialog.svelte';

export async function showOpened(editor: Editor, opened: Opened, unsaved = false): Promise<void> {
  const { path, digest = '' } = opened;
  const file = path === undefined ? undefined : { path, digest };
  editor.show(new OpenDocument(opened.tileset, { file, unsaved }));
  // A bundled set is new to the user, and its first tile is mostly plain background.
  const telling = opened.path === undefined && richestTile(opened.tileset.tiles);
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
  if (answer === 'discard') await editor.journalling.keepDiscarded();
  return answer === 'save' ? save(editor) : answer === 'discard';
}

export async function mayClose(editor: Editor): Promise<boolean> {
  commitDrafts();
  if (!(await mayDropWork(editor))) return false;
  await editor.journalling.discard();
  return true;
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
  const file = await write(editor, written, asNewFile ? undefined : document.file).catch(
    (error: unknown) => {
      if (error instanceof ConnectionLost) throw error;
      throw new Error(`${messageOf(error)}\nNothing was saved, and nothing is lost.`);
    },
  );
  if (file === null) return false;
  document.markSaved(tileset, file);
  editor.notices.clear('file');
  editor.recentFiles = await host.recentFiles();
  return true;
}

/** Asks where, if there is no version to replace, and whether, if the file has changed since. */
async function write(
  editor: Editor,
  tileset: Tileset,
  over?: FileVersion,
  isForeign: boolean = false,
): Promise<FileVersion | null> {
  const { document, host, dialogs, fileWatch } = editor;
  if (!over) return host.saveAs(tileset, document.path ?? null, document.changedOnDisk);
  const file = await (isForeign ? host.overwrite : host.save)(tileset, over);
  if (file) return file;
  const change = await fileWatch.check();
  // No change is left if it was this window's own save, a moment earlier.
  if (!change || change.kind === 'gone') return write(editor, tileset, document.file);
  const answer = await dialogs.ask(OverwriteQuestion, { name: fileNameOf(over.path) });
  if (answer === null) return null;
  if (answer === 'elsewhere') return host.saveAs(tileset, over.path, true);
  return write(editor, tileset, { ...over, digest: change.digest }, true);
}
