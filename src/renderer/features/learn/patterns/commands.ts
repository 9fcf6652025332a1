import EyeOff from '@lucide/svelte/icons/eye-off';
import Copies from '@lucide/svelte/icons/rotate-cw-square';
import Reset from '@lucide/svelte/icons/undo-2';
import type { Pattern } from '../../../../core/rules/overlapping/patterns';
import type { Command } from '../../../session/commands';
import type { PerDocument, Session } from '../../../session/session.svelte';
import type { PatternSelection } from './pattern-selection.svelte';

type PatternCommandId = `pattern.${'off' | 'reset' | 'copies'}`;

export function patternCommands(
  session: Session,
  patternSelection: PerDocument<PatternSelection>,
): Record<PatternCommandId, Command> {
  const selected = (): readonly Pattern[] => patternSelection().chosen;
  return {
    'pattern.off': {
      label: 'Pattern is off',
      hint: 'No map will hold it. Delete does this in the list.',
      icon: EyeOff,
      enabled: () => selected().length > 0,
      checked: () => selected().length > 0 && selected().every(({ weight }) => weight === 0),
      run: () => patternSelection().toggle(),
    },
    'pattern.reset': {
      label: 'Reset the pattern’s weight',
      hint: 'It goes back to the pattern’s count.',
      icon: Reset,
      enabled: () =>
        selected().some(({ weight, count, isBanned }) => !isBanned && weight !== count),
      run: () => patternSelection().weigh('Reset patterns'),
    },
    'pattern.copies': {
      label: 'With turned copies',
      hint: 'A new weight also goes to the pattern’s turned and flipped copies.',
      icon: Copies,
      enabled: () => (session.layerRules.source.patterns?.orientations ?? 'fixed') !== 'fixed',
      checked: () => patternSelection().takesCopies,
      run: () => (patternSelection().takesCopies = !patternSelection().takesCopies),
    },
  };
}
