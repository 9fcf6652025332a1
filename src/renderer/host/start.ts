import { Commands, OPEN_RECENT } from '../commands/commands';
import { mayDropWork, showOpened } from '../commands/file-flows';
import FileDialog from '../dialogs/FileDialog.svelte';
import SaveQuestion from '../dialogs/SaveQuestion.svelte';
import { OpenDocument } from '../state/document.svelte';
import { Editor } from '../state/editor.svelte';
import { connectToHost } from './connect';

export async function startEditor(): Promise<{ editor: Editor; commands: Commands }> {
  const host = await connectToHost({
    runCommand: (id) => commands.runNamed(id),
    openFile(path) {
      if (!editor.document.isBusy && editor.dialogs.stack.length === 0) {
        return commands.runNamed(OPEN_RECENT + path);
      }
      editor.notices.show('warning', `${path} was not opened. Finish here, then open it again.`);
    },
    warn: (message) => editor.notices.show('warning', message),
    sheetChanged: (path) => void editor.linkedSheets.noteChange(path),
    confirmClose: () =>
      new Promise((resolve) => {
        // A save that fails is reported, and keeps the window open.
        const answer = mayDropWork(editor);
        editor.notices.attempt(() => answer, 'file');
        answer.then(resolve, () => resolve(false));
      }),
    chooseFile: (request) => editor.dialogs.ask(FileDialog, { request }),
    askToSave: async (name) => (await editor.dialogs.ask(SaveQuestion, { name })) ?? 'cancel',
  });

  const { shell, theme, showsChecklist, opened } = await host.start();
  const editor: Editor = new Editor(host, shell, new OpenDocument(opened.tileset));
  const commands = new Commands(editor);
  editor.workspace.theme = theme;
  editor.workspace.showsChecklist = showsChecklist;
  await showOpened(editor, opened);
  return { editor, commands };
}
