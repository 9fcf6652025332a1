import type { EditFlags, MenuItemConstructorOptions as MenuItem } from 'electron';
import type { MenuEntry, Submenu } from '../../protocol/calls';

/** On macOS a text field gets these keys only by way of a menu item that is enabled. */
const TEXT_HISTORY = ['edit.undo', 'edit.redo'];
/** On macOS a text field gets these keys only by way of their roles, so no other item may bind them. */
const TEXT_KEYS = {
  'Mod+X': 'cut',
  'Mod+C': 'copy',
  'Mod+V': 'paste',
  'Mod+A': 'selectAll',
} as const;

/** The window's command table as a native menu, with the items that each system expects. */
export function menuTemplate(
  menus: readonly Submenu[],
  run: (id: string) => void,
  isMac: boolean,
): MenuItem[] {
  const toItem = (entry: MenuEntry): MenuItem => {
    if (entry === 'separator') return { type: 'separator' };
    // A single "&" would mark the next letter as the item's access key.
    const label = entry.label.replaceAll('&', '&&');
    if ('items' in entry) {
      return { label, submenu: entry.items.map(toItem), enabled: entry.items.length > 0 };
    }
    const { id, enabled, checked, shortcut } = entry;
    // The page handles the keys, and the menu only shows them. macOS cannot show one without
    // binding it, and a bare letter bound there would be lost to text fields.
    const isShown = !isMac || (shortcut?.startsWith('Mod+') && !(shortcut in TEXT_KEYS));
    return {
      id,
      label,
      enabled: enabled || (isMac && TEXT_HISTORY.includes(id)),
      type: checked === undefined ? 'normal' : 'checkbox',
      checked,
      accelerator: isShown
        ? shortcut?.replace('Mod', 'CommandOrControl').replace('Arrow', '')
        : undefined,
      registerAccelerator: false,
      click: () => run(id),
    };
  };

  const textRoles: MenuItem[] = Object.values(TEXT_KEYS).map((role) => ({ role }));
  const additions: Record<string, MenuItem[]> = isMac
    ? { File: [{ role: 'close' }], Edit: textRoles }
    : { File: [{ role: 'quit', label: 'Quit' }] };

  const ours = menus.map(({ label, items }): MenuItem => {
    const added = Object.hasOwn(additions, label) ? additions[label] : [];
    const separator: MenuItem[] = added.length > 0 ? [{ type: 'separator' }] : [];
    return { label, submenu: [...items.map(toItem), ...separator, ...added] };
  });
  if (!isMac) return withAccessKeys(ours);
  // The start screen has no Edit menu of its own, but its dialogs have text fields.
  if (!menus.some(({ label }) => label === 'Edit')) ours.splice(1, 0, { role: 'editMenu' });
  return [{ role: 'appMenu' }, ...ours, { role: 'windowMenu' }];
}

/** The context menu of a text field. Electron gives it none. */
export function textMenuTemplate(flags: EditFlags): MenuItem[] {
  return [
    { role: 'undo', enabled: flags.canUndo },
    { role: 'redo', enabled: flags.canRedo },
    { type: 'separator' },
    { role: 'cut', enabled: flags.canCut },
    { role: 'copy', enabled: flags.canCopy },
    { role: 'paste', enabled: flags.canPaste },
    { type: 'separator' },
    { role: 'selectAll', enabled: flags.canSelectAll },
  ];
}

/** Marks a letter of each label that no earlier item of its menu has, if possible an initial. */
function withAccessKeys(items: readonly MenuItem[]): MenuItem[] {
  const taken = new Set<string>();
  return items.map((item) => {
    const { label, submenu } = item;
    if (!label) return item;
    const letters = [...label.matchAll(/\b[a-z\d]/gi), ...label.matchAll(/[a-z\d]/gi)];
    const free = letters.find(([letter]) => !taken.has(letter.toLowerCase()));
    if (free) taken.add(free[0].toLowerCase());
    return {
      ...item,
      label: free ? `${label.slice(0, free.index)}&${label.slice(free.index)}` : label,
      submenu: Array.isArray(submenu) ? withAccessKeys(submenu) : submenu,
    };
  });
}
