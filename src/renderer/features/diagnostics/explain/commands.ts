import { describeFix, FIXES } from '../../../../core/diagnostics/fixes';
import type { ConflictFix } from '../../../../core/diagnostics/map/failure';
import type { Command } from '../../../session/command';
import type { Editor } from '../../../session/session.svelte';

export const FIX_COMMANDS = {
  'fill-gap': 'explain.create',
  'allow-presets': 'explain.allow',
  'switch-on': 'explain.switchOn',
  relearn: 'explain.relearn',
} as const;

export type ExplainCommandId = (typeof FIX_COMMANDS)[ConflictFix['kind']] | 'explain.rank';

export function explainCommands(editor: Editor): Record<ExplainCommandId, Command> {
  const fixing = (kind: ConflictFix['kind'], more?: Pick<Command, 'hint' | 'keys'>): Command => ({
    get label() {
      const fix = editor.explaining.fixOf(kind);
      return fix ? describeFix(fix).label : FIXES[kind].label;
    },
    hint: FIXES[kind].hint,
    ...more,
    enabled: () => editor.explaining.fixOf(kind) !== undefined,
    run: () => editor.explaining.apply(editor.explaining.fixOf(kind)!),
  });

  return {
    'explain.create': fixing('fill-gap', { keys: ['Shift+A'] }),
    'explain.allow': fixing('allow-presets'),
    'explain.switchOn': fixing('switch-on'),
    'explain.relearn': fixing('relearn', {
      hint: 'It was tried, and gives the patterns that the map lacks.',
    }),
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
