import type { Fix } from '../../../../core/diagnostics/conflict/fixes';
import type { Command } from '../../../session/command';
import type { Editor } from '../../../session/session.svelte';
import { FIX_LABELS, labelOf } from './explainer.svelte';

export const FIX_COMMANDS = {
  tile: 'explain.create',
  allow: 'explain.allow',
  switch: 'explain.switchOn',
  relearn: 'explain.relearn',
} as const;

export type ExplainCommandId = (typeof FIX_COMMANDS)[Fix['kind']] | 'explain.rank';

export function explainCommands(editor: Editor): Record<ExplainCommandId, Command> {
  const fixing = (kind: Fix['kind'], hint: string, keys?: string[]): Command => ({
    get label() {
      const fix = editor.explaining.fixOf(kind);
      return fix ? labelOf(fix) : FIX_LABELS[kind];
    },
    hint,
    keys,
    enabled: () => editor.explaining.fixOf(kind) !== undefined,
    run: () => editor.explaining.apply(editor.explaining.fixOf(kind)!),
  });

  return {
    'explain.create': fixing('tile', 'It gets its sockets, and first art from its neighbours.', [
      'Shift+A',
    ]),
    'explain.allow': fixing('allow', 'The two presets may then lie side by side.'),
    'explain.switchOn': fixing('switch', 'Into the map’s subsets, with a weight above 0.'),
    'explain.relearn': fixing(
      'relearn',
      'It was tried, and gives the patterns that the map lacks.',
    ),
    'explain.rank': {
      label: 'Find missing tiles',
      enabled: () => editor.tileset.tiles.length > 0 && !editor.source.patterns,
      run() {
        editor.reporting.reveal('contradictions');
        editor.explaining.rank();
      },
    },
  };
}
