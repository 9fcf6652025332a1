import Redo from '@lucide/svelte/icons/redo-2';
import Search from '@lucide/svelte/icons/search';
import Undo from '@lucide/svelte/icons/undo-2';
import type { Command } from '../session/command';
import type { Editor } from '../session/session.svelte';
import CommandPalette from './CommandPalette.svelte';

export type EditCommandId = `edit.${'undo' | 'redo' | 'palette'}`;

export function editCommands(editor: Editor): Record<EditCommandId, Command> {
  const naming = (verb: string, step?: string): string =>
    step ? `${verb} ${step.toLowerCase()}` : verb;
  const travel = (direction: 'undo' | 'redo'): void => {
    const before = editor.tileset;
    editor.document[direction]();
    editor.selection.followChange(before, direction);
    editor.notices.clear('edit');
  };
  return {
    'edit.undo': {
      get label() {
        return naming('Undo', editor.document.undoLabel);
      },
      icon: Undo,
      keys: ['Mod+Z'],
      repeats: true,
      enabled: () => editor.document.undoLabel !== undefined,
      run: () => travel('undo'),
    },
    'edit.redo': {
      get label() {
        return naming('Redo', editor.document.redoLabel);
      },
      icon: Redo,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      enabled: () => editor.document.redoLabel !== undefined,
      run: () => travel('redo'),
    },
    'edit.palette': {
      label: 'Find a command…',
      icon: Search,
      keys: ['Mod+K'],
      async run() {
        const runChosen = await editor.dialogs.ask(CommandPalette, {});
        runChosen?.();
      },
    },
  };
}
