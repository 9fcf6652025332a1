import type { MenuCommand, MenuEntry, Submenu } from '../../protocol/calls';
import { OPEN_RECENT } from '../session/commands';
import type { CommandId, Commands } from '../session/commands';
import { MENUS } from './menu-layout';
import type { Groups, Slot } from './menu-layout';

/** Words that the palette finds a command by: what lies behind it, and other programs' names. */
const ALIASES: Partial<Record<CommandId, string>> = {
  'file.gallery': 'bundled samples',
  'file.close': 'home welcome',
  'file.import': 'tiled tmx tsx png aseprite sheet mxgmn xml',
  'file.export': 'tiled tmx tsx png csv json sheet atlas mxgmn xml runtime',
  'file.restorePrevious': 'backup revert',
  'file.recover': 'unsaved work crash autosave journal discarded replaced overwritten backup',
  'file.properties': 'rename tile size resize',
  'tile.orientations': 'rotate rotation flip mirror variants',
  'tile.weight': 'probability frequency',
  'tile.dense': 'compact small thumbnails palette',
  'tile.template': 'wang autotile',
  'socket.settings': 'colour fits matches',
  'pixels.turn': 'rotate',
  'pixels.none': 'deselect',
  'cells.none': 'deselect',
  'tool.fill': 'bucket',
  'tool.picker': 'eyedropper',
  'brush.nextVariant': 'rotate',
  'map.resize': 'resize width height',
  'map.mesh': 'organic quads townscaper',
  'brush.points': 'vertex vertices drag mesh',
  'map.reroll': 'random seed',
  'map.keep': 'freeze lock',
  'map.settings': 'wrap border stagger diamond layout rings subset connect join',
  'map.solver': 'backtrack restart repair entropy scanline solver',
  'constraint.count': 'count least most',
  'report.run': 'statistics stats',
  'view.lightTheme': 'dark',
  'help.checklist': 'tutorial',
  'help.shortcuts': 'keys keyboard',
};

/** With the names of the menus that lead to it. */
export type PlacedCommand = MenuCommand & { readonly path: readonly string[] };

/** The menus as plain data, for the desktop's native bar and for the page's own. */
export function buildMenus(commands: Commands, recentFiles: readonly string[] = []): Submenu[] {
  const entriesFor = (slot: Slot): MenuEntry[] => {
    if (typeof slot === 'object') {
      const items = itemsOf(slot.groups);
      return items.length > 0 ? [{ label: slot.label, items }] : [];
    }
    if (slot !== 'recent') return commands.isOffered(slot) ? [commands.menuItem(slot)] : [];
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

/** The labels of the menus that `buildMenus` gives. It asks no command for its state. */
export function menuLabels(commands: Commands): string[] {
  const isShown = (slot: Slot): boolean =>
    typeof slot === 'object'
      ? slot.groups.some((slots) => slots.some(isShown))
      : slot === 'recent' || commands.isOffered(slot);
  return MENUS.flatMap((slot) => (typeof slot === 'object' && isShown(slot) ? slot.label : []));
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

/** The best match first: the whole name, its start, its words, its menus, and last its aliases. */
export function search(commands: readonly PlacedCommand[], query: string): PlacedCommand[] {
  const wanted = plain(query);
  const exact = commands.filter(({ label }) => plain(label) === wanted);
  // Enter must not run some other command in place of the one that was named.
  if (exact.length > 0 && !exact.some(({ enabled }) => enabled)) return exact;
  const tests: ((command: PlacedCommand) => boolean)[] = [
    (command) => exact.includes(command),
    ({ label }) => plain(label).startsWith(wanted),
    ({ label }) => matches(query, label),
    ({ label, path }) => matches(query, ...path, label),
    ({ label, id }) => matches(query, label, ALIASES[id as CommandId] ?? ''),
  ];
  const found = new Set(tests.flatMap((test) => commands.filter(test)));
  return [...found].sort((a, b) => Number(b.enabled) - Number(a.enabled));
}

/** Whether each word of the query is somewhere in the texts, in either spelling of colour. */
export function matches(query: string, ...texts: readonly string[]): boolean {
  const all = plain(texts.join(' '));
  return plain(query)
    .split(' ')
    .every((word) => all.includes(word));
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('colou', 'colo')
    .replace(/…|\.{3}/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
