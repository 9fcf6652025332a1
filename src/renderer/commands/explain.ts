import type { Fix } from '../../core/explain/fixes';
import { FIX_LABELS } from '../explain/explaining.svelte';
import type { Editor } from '../state/editor.svelte';
import type { Command } from './command';

export const FIX_COMMANDS = {
  tile: 'explain.create',
  allow: 'explain.allow',
  switch: 'explain.switchOn',
} as const;

export type ExplainCommandId = (typeof FIX_COMMANDS)[Fix['kind']] | 'explain.rank';

export function explainCommands(editor: Editor): Record<ExplainCommandId, Command> {
  const fixing = (kind: Fix['kind'], hint: string): Command => ({
    label: FIX_LABELS[kind],
    hint,
    enabled: () => editor.explaining.fixOf(kind) !== undefined,
    run: () => editor.explaining.apply(editor.explaining.fixOf(kind)!),
  });

  return {
    'explain.create': {
      ...fixing('tile', 'It gets its sockets, and first art from its neighbours.'),
      keys: ['Shift+A'],
    },
    'explain.allow': fixing('allow', 'The two presets may then lie side by side.'),
    'explain.switchOn': fixing('switch', 'Into the map’s subsets, with a weight above 0.'),
    'explain.rank': {
      label: 'Find missing tiles',
      enabled: () => editor.tileset.tiles.length > 0,
      run() {
        editor.workspace.dockTab = 'report';
        editor.workspace.collapsed.dock = false;
        editor.explaining.rank();
      },
    },
  };
}
