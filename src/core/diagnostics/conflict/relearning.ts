/** Changes to what a learned set takes from its examples. */
import type { PatternSettings, Tileset } from '../../document/model';
import { patch } from '../../edits/update';

export interface PatternFix {
  readonly kind: 'relearn';
  /** Names the button and the undo step. */
  readonly label: string;
  readonly settings: Partial<PatternSettings>;
  /** The indices of the rules to delete. */
  readonly lifted?: readonly number[];
}

export const NO_GROUND: PatternFix = {
  kind: 'relearn',
  label: 'Switch off the ground',
  settings: { ground: false },
};

export function applyPatternFix<Source extends Pick<Tileset, 'patterns' | 'rules'>>(
  source: Source,
  { settings, lifted }: PatternFix,
): Source {
  const { patterns, rules } = source;
  return {
    ...source,
    patterns: patterns && patch(patterns, settings),
    rules: lifted ? rules.filter((_, index) => !lifted.includes(index)) : rules,
  };
}
