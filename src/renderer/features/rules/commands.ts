import Grid from '@lucide/svelte/icons/grid-3x3';
import ListChecks from '@lucide/svelte/icons/list-checks';
import Move from '@lucide/svelte/icons/move';
import Scan from '@lucide/svelte/icons/scan';
import { choiceInMode, modeSwitch } from '../../session/commands';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import type { PairEditor } from './pair-editor.svelte';

type RulesCommandId = 'mode.rules' | `rules.${PairEditor['view'] | 'fit'}`;

export function rulesCommands(
  session: Session,
  pairEditor: PairEditor,
): Record<RulesCommandId, Command> {
  const rulesView = (view: PairEditor['view']): Pick<Command, 'checked' | 'run'> =>
    choiceInMode(session, 'rules', [pairEditor, 'view', view]);

  return {
    'mode.rules': {
      label: 'Ban and allow pairs',
      hint: 'Shows what may lie beside what.',
      icon: ListChecks,
      keys: ['Q'],
      ...modeSwitch(session, 'rules'),
      run: rulesView('neighbours').run,
    },
    'rules.neighbours': {
      label: 'Neighbours of this variant',
      icon: Move,
      ...rulesView('neighbours'),
    },
    'rules.matrix': {
      label: 'Matrix of all pairs',
      icon: Grid,
      keys: ['Shift+Q'],
      ...rulesView('matrix'),
    },
    'rules.fit': { label: 'Fit the matrix', icon: Scan, run: () => pairEditor.matrixView.fit() },
  };
}
