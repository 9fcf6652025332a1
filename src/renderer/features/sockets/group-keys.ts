import type { CommandId } from '../../session/commands';

/** Keys that mean tiles on the sheet and, except while drawing, in the list. */
export const GROUP_KEYS: Readonly<Record<string, CommandId>> = {
  'Mod+A': 'tile.selectAll',
  'Mod+C': 'markings.copy',
  'Mod+V': 'markings.paste',
};
