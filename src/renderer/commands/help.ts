import ShortcutsDialog from '../help/ShortcutsDialog.svelte';
import type { Editor } from '../state/editor.svelte';
import type { Command } from './command';

export type HelpCommandId = `help.${'shortcuts'}`;

export function helpCommands(editor: Editor): Record<HelpCommandId, Command> {
  return {
    'help.shortcuts': {
      label: 'Shortcuts…',
      keys: ['F1'],
      run: () => editor.dialogs.ask(ShortcutsDialog, {}),
    },
  };
}
