/** The steps of getting back work that is not in the file. */
import { fileNameOf } from '../../protocol/file-names';
import { persistently } from '../host/socket';
import RecoveryDialog from '../safety/RecoveryDialog.svelte';
import type { Editor } from '../state/editor.svelte';
import { mayDropWork, showOpened } from './file-flows';

/** False if there was none to offer. */
export async function offerLeftWork(editor: Editor): Promise<boolean> {
  const { host, dialogs } = editor;
  const works = await persistently(() => host.leftWork());
  if (works.length === 0) return false;
  const answer = await dialogs.ask(RecoveryDialog, { works });
  if (answer?.action === 'recover') await recover(editor, answer.id);
  if (answer?.action === 'discard') {
    await host.discardLeftWork(answer.id);
    await offerLeftWork(editor);
  }
  return true;
}

export async function lookForLeftWork(editor: Editor): Promise<void> {
  if (await offerLeftWork(editor)) return;
  editor.notices.show('done', 'There is no unsaved work to recover.');
}

export async function restorePreviousVersion(editor: Editor): Promise<void> {
  const { document, host, notices } = editor;
  const path = document.path!;
  document.replace('Restore previous version', await host.previousVersion(path));
  notices.show(
    'done',
    `This is ${fileNameOf(path)} as it was before the last save. Save it, or undo.`,
    'file',
  );
}

async function recover(editor: Editor, id: string): Promise<void> {
  const opened = await editor.host.readLeftWork(id);
  if (!(await mayDropWork(editor))) return;
  await showOpened(editor, opened, true);
  // Only once this window's own journal has the work.
  if (await editor.journalling.flush()) await editor.host.discardLeftWork(id);
}
