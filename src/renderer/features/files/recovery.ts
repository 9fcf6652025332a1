/** The steps of getting back work that is not in the file. */
import { fileNameOf } from '../../../protocol/files';
import type { Session } from '../../session/session.svelte';
import type { FileManager } from './file-manager.svelte';
import RecoveryDialog from './RecoveryDialog.svelte';
import { retryOnReconnect } from '../../host/socket';

/** At a start, only what nobody has decided about is offered. False if there was nothing. */
export async function offerRecovery(fileManager: FileManager, isAsked: boolean): Promise<boolean> {
  const { host, dialogs, notices } = fileManager.session;
  const left = await retryOnReconnect(() => host.recoverableWork());
  const works = left.filter(({ isDiscarded }) => isAsked || !isDiscarded);
  const files = isAsked ? await host.replacedFiles() : [];
  if (works.length + files.length === 0) return false;
  const answer = await dialogs.ask(RecoveryDialog, { works, files, isAsked });
  if (!answer) return true;
  const { action, id } = answer;
  if (action === 'recover') await recover(fileManager, id);
  else if (action === 'restore') {
    const path = await host.restoreReplaced(id);
    if (path !== null) notices.show('done', `Restored ${fileNameOf(path)}.`, 'file');
  } else {
    if (action === 'delete-files') await host.deleteReplaced(id);
    else await (action === 'discard' ? host.discardRecoverable(id) : host.deleteRecoverable(id));
    await offerRecovery(fileManager, isAsked);
  }
  return true;
}

export async function showRecoverable(fileManager: FileManager): Promise<void> {
  if (await offerRecovery(fileManager, true)) return;
  fileManager.session.notices.show('done', 'There is nothing to recover.');
}

export async function restorePreviousVersion(session: Session): Promise<void> {
  const { document, host, notices } = session;
  const path = document.path!;
  document.replace('Restore previous version', await host.previousVersion(path));
  notices.show(
    'done',
    `This is ${fileNameOf(path)} as it was before the last save. Save it, or undo.`,
    'file',
  );
}

async function recover(fileManager: FileManager, id: string): Promise<void> {
  const opened = await fileManager.session.host.readRecoverable(id);
  if (!(await fileManager.mayDropWork())) return;
  fileManager.show(opened, 'file', true);
  // Only once this window's own journal has the work.
  if (await fileManager.journal.flush()) await fileManager.session.host.deleteRecoverable(id);
}
