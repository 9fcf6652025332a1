import type { MenuCommand, MenuEntry, Submenu } from '../../protocol/calls';
import { OPEN_RECENT } from './commands';
import type { CommandId, Commands } from './commands';
import { MENUS } from './menu-layout';
import type { Groups, Slot } from './menu-layout';

/** With the names of the menus that lead to it. */
export type PlacedCommand = MenuCommand & { readonly path: readonly string[] };

/** The menus as plain data, for the desktop's native bar and for the page's own. */
export function buildMenus(commands: Commands, recentFiles: readonly string[] = []): Submenu[] {
  const entriesFor = (slot: Slot): MenuEntry[] => {
    if (typeof slot === 'object') {
      const items = itemsOf(slot.groups);
      return items.length > 0 ? [{ label: slot.label, items }] : [];
    }
    if (slot !== 'recent') return commands.isOffered(slot) ? [menuCommand(commands, slot)] : [];
    const items = recentFiles.map((path) => ({
      id: OPEN_RECENT + path,
      label: path,
      enabled: true,
    }));
    return [{ label: 'Open recent', items }];
  };
  const itemsOf = (groups: Groups): MenuEntry[] =>
    groups
      .map((slots) => slots.flatMap(entriesFor))
      .flatMap((entries): MenuEntry[] => (entries.length > 0 ? ['separator', ...entries] : []))
      .slice(1);
  return MENUS.flatMap(entriesFor) as Submenu[];
}

export function menuCommand(commands: Commands, id: CommandId): MenuCommand {
  const { label, checked, keys } = commands.table[id];
  return { id, label, enabled: commands.isEnabled(id), checked: checked?.(), shortcut: keys?.[0] };
}

export function commandsIn(
  entries: readonly MenuEntry[],
  path: readonly string[] = [],
): PlacedCommand[] {
  return entries.flatMap((entry) => {
    if (entry === 'separator') return [];
    return 'items' in entry ? commandsIn(entry.items, [...path, entry.label]) : { ...entry, path };
  });
}

/** Whether each word of the query is somewhere in the texts, in either spelling of colour. */
export function matches(query: string, ...texts: readonly string[]): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll('colou', 'colo');
  const all = plain(texts.join(' '));
  return plain(query)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
