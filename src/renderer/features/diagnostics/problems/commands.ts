import ArrowDown from '@lucide/svelte/icons/arrow-down';
import type { Command } from '../../../session/commands';
import type { PerDocument } from '../../../session/session.svelte';
import type { FixOffer, Problems } from './problems.svelte';

type ProblemsCommandId = `problems.${'next' | 'fix'}`;

export function problemsCommands(
  problems: PerDocument<Problems>,
): Record<ProblemsCommandId, Command> {
  const offer = (): FixOffer | undefined => {
    const { shown } = problems();
    return shown && problems().offerFor(shown);
  };
  return {
    'problems.next': {
      label: 'Next problem',
      hint: 'Goes to its place.',
      icon: ArrowDown,
      keys: ['F8'],
      enabled: () => problems().first.length > 0,
      run: () => problems().showNext(),
    },
    'problems.fix': {
      label: 'Fix this problem',
      enabled: () => offer()?.isReady ?? false,
      run: () => offer()?.take(),
    },
  };
}
