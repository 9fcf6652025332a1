import type { Command } from '../session/command';
import type { Editor } from '../session/session.svelte';
import ShortcutsDialog from './ShortcutsDialog.svelte';

export type HelpCommandId = `help.${'shortcuts' | 'checklist'}`;

export function helpCommands(editor: Editor): Record<HelpCommandId, Command> {
  const { workspace } = editor;
  return {
    'help.checklist': {
      label: 'First tileset checklist',
      checked: () => workspace.showsChecklist,
      run() {
        workspace.showsChecklist = !workspace.showsChecklist;
        return editor.host.setChecklist(workspace.showsChecklist);
      },
    },
    'help.shortcuts': {
      label: 'Shortcuts…',
      keys: ['F1'],
      run: () => editor.dialogs.ask(ShortcutsDialog, {}),
    },
  };
}
