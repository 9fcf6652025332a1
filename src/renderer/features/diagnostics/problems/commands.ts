import ArrowDown from '@lucide/svelte/icons/arrow-down';
import type { Command } from '../../../session/command';
import type { Editor } from '../../../session/session.svelte';
import type { Offer } from './problems.svelte';

export type ProblemsCommandId = `problems.${'next' | 'fix'}`;

export function problemsCommands(editor: Editor): Record<ProblemsCommandId, Command> {
  const offer = (): Offer | undefined => {
    const { problems } = editor;
    return problems.shown && problems.offerFor(problems.shown);
  };
  return {
    'problems.next': {
      label: 'Next problem',
      hint: 'Goes to its place.',
      icon: ArrowDown,
      keys: ['F8'],
      enabled: () => editor.problems.first.length > 0,
      run: () => editor.problems.showNext(),
    },
    'problems.fix': {
      label: 'Fix this problem',
      enabled: () => offer()?.isReady ?? false,
      run: () => offer()?.take(),
    },
  };
}
