import EyeOff from '@lucide/svelte/icons/eye-off';
import { switchesOf } from '../../../core/document/subsets';
import { addSubset, deleteSubset, switchTiles } from '../../../core/edits/subsets';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';

export type SubsetCommandId = `subset.${'switch' | 'add' | 'rename' | 'delete'}`;

export function subsetCommands(editor: Editor): Record<SubsetCommandId, Command> {
  const { workspace } = editor;
  const hasSubset = (): boolean => editor.selection.map.subset !== undefined;
  const areOff = (): boolean => {
    const { map, chosenIds } = editor.selection;
    return chosenIds.length > 0 && !chosenIds.some(switchesOf(editor.tileset, map));
  };

  function name(): void {
    workspace.collapsed.lists = false;
    workspace.wantedField = 'subset';
  }

  return {
    'subset.switch': {
      label: 'Off in this map',
      hint: 'A tile that is off stands only where a preset names it.',
      icon: EyeOff,
      keys: ['Shift+T'],
      enabled: () => editor.selection.isListed,
      checked: areOff,
      run() {
        const { map, chosenIds } = editor.selection;
        const to = areOff() ? 'on' : 'off';
        editor.edit(`Switch tiles ${to}`, (set) => switchTiles(set, map, chosenIds, to));
      },
    },
    'subset.add': {
      get label() {
        return editor.selection.chosenTiles.length > 1
          ? 'New subset of the selected tiles'
          : 'New subset';
      },
      enabled: () => editor.selection.tile !== undefined,
      run() {
        const { map, chosenIds } = editor.selection;
        const chosen = new Set(chosenIds);
        const isOn =
          chosen.size > 1 ? (id: string) => chosen.has(id) : switchesOf(editor.tileset, map);
        editor.edit('Add subset', (set) => addSubset(set, map, isOn));
        name();
      },
    },
    'subset.rename': { label: 'Rename subset', enabled: hasSubset, run: name },
    'subset.delete': {
      label: 'Delete subset',
      enabled: hasSubset,
      run: () =>
        editor.edit('Delete subset', (set) => deleteSubset(set, editor.selection.map.subset!)),
    },
  };
}
