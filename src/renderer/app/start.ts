import type { WindowCalls } from '../../protocol/calls';
import FileDialog from '../features/files/FileDialog.svelte';
import { mayClose, showOpened } from '../features/files/open-save';
import Reconnecting from '../features/files/Reconnecting.svelte';
import ReplaceQuestion from '../features/files/ReplaceQuestion.svelte';
import SaveQuestion from '../features/files/SaveQuestion.svelte';
import { connectToHost } from '../host/connect';
import type { ConnectionLost } from '../host/socket';
import { Commands, OPEN_RECENT } from '../session/commands';
import { OpenDocument } from '../session/document.svelte';
import { Editor } from '../session/session.svelte';

export async function startEditor(): Promise<{ editor: Editor; commands: Commands }> {
  const calls: WindowCalls = {
    runCommand: (id) => commands.runNamed(id),
    openFile(path) {
      if (editor.isQuiet) return commands.runNamed(OPEN_RECENT + path);
      editor.notices.show('warning', `${path} was not opened. Finish here, then open it again.`);
    },
    warn: (message) => editor.notices.show('warning', message),
    sheetChanged: (path) => void editor.linkedSheets.noteChange(path),
    tilesetChanged: () => editor.notices.attempt(() => editor.fileWatch.check(), 'file'),
    confirmClose: () =>
      new Promise((resolve) => {
        // A save that fails is reported, and keeps the window open.
        const answer = mayClose(editor);
        editor.notices.attempt(() => answer, 'file');
        answer.then(resolve, () => resolve(false));
      }),
    chooseFile: (request) => editor.dialogs.ask(FileDialog, { request }),
    askToSave: async (name) => (await editor.dialogs.ask(SaveQuestion, { name })) ?? 'cancel',
    askToReplace: async (reasons) =>
      (await editor.dialogs.ask(ReplaceQuestion, { reasons })) ?? false,
  };
  const host = await connectToHost(calls, (loss) => void waitForHost(editor, loss));

  const { shell, theme, showsChecklist, opened } = await host.start();
  const editor: Editor = new Editor(host, shell, new OpenDocument(opened.tileset));
  const commands = new Commands(editor);
  editor.workspace.theme = theme;
  editor.workspace.showsChecklist = showsChecklist;
  await showOpened(editor, opened);
  return { editor, commands };
}

async function waitForHost(editor: Editor, { restored }: ConnectionLost): Promise<void> {
  // The host asked these, and is no longer waiting for the answers.
  editor.dialogs.cancel([FileDialog, SaveQuestion, ReplaceQuestion]);
  editor.isConnected = false;
  void editor.dialogs.ask(Reconnecting, {});
  await restored;
  editor.isConnected = true;
}
