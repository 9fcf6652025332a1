import ArrowDown from '@lucide/svelte/icons/arrow-down';
import type { Offer } from '../problems/problems.svelte';
import type { Editor } from '../state/editor.svelte';
import type { Command } from './command';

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
