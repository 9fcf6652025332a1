import ArrowDown from '@lucide/svelte/icons/arrow-down';
import type { Command } from '../../../session/commands';
import type { PerDocument } from '../../../session/session.svelte';
import type { RowAction, Problems } from './problems.svelte';

type ProblemsCommandId = `problems.${'next' | 'fix' | 'dismiss' | 'dismissed' | 'restoreAll'}`;

export function problemsCommands(
  problems: PerDocument<Problems>,
): Record<ProblemsCommandId, Command> {
  const offer = (): RowAction | undefined => {
    const { shown } = problems();
    return shown && problems().offerFor(shown);
  };
  const dismissal = (): RowAction | undefined => {
    const { shown } = problems();
    return shown && problems().dismissalFor(shown);
  };
  return {
    'problems.next': {
      label: 'Next problem',
      hint: 'Goes to its place.',
      icon: ArrowDown,
      keys: ['F8'],
      enabled: () => problems().listed.length > 0,
      run: () => problems().showNext(),
    },
    'problems.fix': {
      label: 'Fix this problem',
      enabled: () => offer()?.isReady ?? false,
      run: () => offer()?.take(),
    },
    'problems.dismiss': {
      get label() {
        return problems().showsDismissed ? 'Restore this finding' : 'Dismiss this finding';
      },
      hint: 'For the tileset’s warnings and notes. An error cannot be dismissed.',
      keys: ['Shift+F8'],
      enabled: () => dismissal()?.isReady ?? false,
      run() {
        const next = problems().listed.at(problems().listed.indexOf(problems().shown!) + 1);
        dismissal()?.take();
        if (next) problems().show(next);
      },
    },
    'problems.dismissed': {
      label: 'Show dismissed findings',
      hint: 'In place of the open ones, to restore them.',
      enabled: () => problems().dismissed.length > 0,
      checked: () => problems().showsDismissed,
      run() {
        problems().showsDismissed = !problems().showsDismissed;
        problems().session.panes.showDock('problems');
      },
    },
    'problems.restoreAll': {
      label: 'Restore all dismissed findings',
      enabled: () => !!problems().session.tileset.dismissed?.length,
      run: () => problems().restoreAll(),
    },
  };
}
