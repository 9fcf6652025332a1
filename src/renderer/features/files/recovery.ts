/** The steps of getting back work that is not in the file. */
import { fileNameOf } from '../../../protocol/file-names';
import { persistently } from '../../host/socket';
import type { Editor } from '../../session/session.svelte';
import { mayDropWork, showOpened } from './open-save';
import RecoveryDialog from './RecoveryDialog.svelte';

/** At a start, only what nobody has decided about is offered. False if there was nothing. */
export async function offerRecovery(editor: Editor, isAsked: boolean): Promise<boolean> {
  const { host, dialogs, notices } = editor;
  const left = await persistently(() => host.leftWork());
  const works = left.filter(({ isDiscarded }) => isAsked || !isDiscarded);
  const files = isAsked ? await host.replacedFiles() : [];
  if (works.length + files.length === 0) return false;
  const answer = await dialogs.ask(RecoveryDialog, { works, files, isAsked });
  if (!answer) return true;
  const { action, id } = answer;
  if (action === 'recover') await recover(editor, id);
  else if (action === 'restore') {
    const path = await host.restoreReplaced(id);
    if (path !== null) notices.show('done', `Restored ${fileNameOf(path)}.`, 'file');
  } else {
    await (action === 'discard' ? host.discardLeftWork(id) : host.deleteLeftWork(id));
    await offerRecovery(editor, isAsked);
  }
  return true;
}

export async function showRecoverable(editor: Editor): Promise<void> {
  if (await offerRecovery(editor, true)) return;
  editor.notices.show('done', 'There is nothing to recover.');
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
  if (await editor.journalling.flush()) await editor.host.deleteLeftWork(id);
}
