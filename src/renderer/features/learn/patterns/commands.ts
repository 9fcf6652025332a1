import EyeOff from '@lucide/svelte/icons/eye-off';
import Copies from '@lucide/svelte/icons/rotate-cw-square';
import Reset from '@lucide/svelte/icons/undo-2';
import type { Pattern } from '../../../../core/rules/overlapping/patterns';
import type { Command } from '../../../session/command';
import type { Editor } from '../../../session/session.svelte';

export type PatternCommandId = `pattern.${'off' | 'reset' | 'copies'}`;

export function patternCommands(editor: Editor): Record<PatternCommandId, Command> {
  const selected = (): readonly Pattern[] => editor.patternChoice.chosen;
  return {
    'pattern.off': {
      label: 'Pattern is off',
      hint: 'No map will hold it. Delete does this in the list.',
      icon: EyeOff,
      enabled: () => selected().length > 0,
      checked: () => selected().length > 0 && selected().every(({ weight }) => weight === 0),
      run: () => editor.patternChoice.toggle(),
    },
    'pattern.reset': {
      label: 'Reset the pattern’s weight',
      hint: 'It goes back to the pattern’s count.',
      icon: Reset,
      enabled: () =>
        selected().some(({ weight, count, isBanned }) => !isBanned && weight !== count),
      run: () => editor.patternChoice.weigh('Reset patterns'),
    },
    'pattern.copies': {
      label: 'With turned copies',
      hint: 'A new weight also goes to the pattern’s turned and flipped copies.',
      icon: Copies,
      enabled: () => (editor.tileset.patterns?.orientations ?? 'fixed') !== 'fixed',
      checked: () => editor.patternChoice.takesCopies,
      run: () => (editor.patternChoice.takesCopies = !editor.patternChoice.takesCopies),
    },
  };
}
