import { join } from 'node:path';
import { dialog } from 'electron';
import type { BrowserWindow } from 'electron';
import { RECOVERY_NOTES } from '../../protocol/calls';
import type { FileRequest, ReplaceAnswer, ReplaceRequest, SaveAnswer } from '../../protocol/calls';
import { fileFilters } from './file-filters';

export async function chooseFile(
  window: BrowserWindow,
  request: FileRequest,
): Promise<string | null> {
  const { action, title, folder, suggestedName = '' } = request;
  const options = {
    title,
    defaultPath: join(folder, suggestedName),
    filters: fileFilters(request),
  };
  if (action !== 'save') {
    const wanted = action === 'open' ? 'openFile' : 'openDirectory';
    const answer = await dialog.showOpenDialog(window, { ...options, properties: [wanted] });
    return answer.canceled ? null : answer.filePaths[0];
  }
  const answer = await dialog.showSaveDialog(window, {
    ...options,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return answer.canceled ? null : answer.filePath;
}

export async function askToSave(window: BrowserWindow, name: string): Promise<SaveAnswer> {
  const answers: SaveAnswer[] = ['save', 'discard', 'cancel'];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Save the changes to “${name}”?`,
    detail: RECOVERY_NOTES.discard,
    buttons: ['Save', 'Don’t save', 'Cancel'],
    defaultId: answers.indexOf('save'),
    cancelId: answers.indexOf('cancel'),
    noLink: true,
  });
  return answers[response];
}

export async function askToReplace(
  window: BrowserWindow,
  { title, reasons, canRename }: ReplaceRequest,
): Promise<ReplaceAnswer> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: title,
    detail: [...reasons, '', RECOVERY_NOTES.replace].join('\n'),
    buttons: ['Cancel', 'Replace', ...(canRename ? ['Choose another name…'] : [])],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return (['cancel', 'replace', 'rename'] as const)[response];
}

export async function askToForceClose(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'The editor is not responding.',
    detail: 'If you close it now, the next start offers back your unsaved changes.',
    buttons: ['Wait', 'Close anyway'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}

const AFTER_CRASH = ['reload', 'forget', 'quit'] as const;

export async function askAfterCrash(
  window: BrowserWindow,
  reason: string,
): Promise<(typeof AFTER_CRASH)[number]> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: reason === 'oom' ? 'The editor ran out of memory.' : `The editor stopped (${reason}).`,
    detail: 'Any unsaved changes are offered back when it has reloaded.',
    buttons: ['Reload', 'Reload without the last file', 'Quit'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return AFTER_CRASH[response];
}
