import { expect, it, vi } from 'vitest';
import { menuTemplate } from '../../src/main/desktop/menu';

const command = (fields) => ({ id: 'save', label: 'Save', enabled: true, ...fields });
const itemFor = (entry, isMac = false, run = () => {}) =>
  menuTemplate([{ label: 'Map', items: [entry] }], run, isMac).at(isMac ? 1 : 0).submenu[0];

it('runs a command by its id', () => {
  const run = vi.fn();
  itemFor(command(), false, run).click();
  expect(run.mock.calls).toEqual([['save']]);
});

it('shows what is disabled or can be ticked', () => {
  expect(itemFor(command({ enabled: false }))).toMatchObject({ type: 'normal', enabled: false });
  expect(itemFor(command({ checked: false }))).toMatchObject({ type: 'checkbox', checked: false });
  expect(itemFor('separator')).toEqual({ type: 'separator' });
});

it.each(['edit.undo', 'edit.redo'])('keeps %s enabled on macOS, for text fields', (id) => {
  expect(itemFor(command({ id, enabled: false }), true).enabled).toBe(true);
  expect(itemFor(command({ id, enabled: false }), false).enabled).toBe(false);
});

it('nests menus, disables an empty one and keeps ampersands', () => {
  expect(itemFor({ label: 'Recent', items: [command({ label: 'D&D.json' })] })).toMatchObject({
    enabled: true,
    submenu: [{ label: '&D&&D.json' }],
  });
  expect(itemFor({ label: 'Recent', items: [] }).enabled).toBe(false);
});

it.each([
  ['Mod+Shift+S', false, 'CommandOrControl+Shift+S'],
  ['Mod+Shift+S', true, 'CommandOrControl+Shift+S'],
  ['Alt+ArrowUp', false, 'Alt+Up'],
  ['B', false, 'B'],
  ['B', true, undefined],
  ['Mod+C', false, 'CommandOrControl+C'],
  ['Mod+Shift+A', true, 'CommandOrControl+Shift+A'],
])('shows %s (macOS: %s) as %s, and leaves the key to the page', (shortcut, isMac, accelerator) => {
  expect(itemFor(command({ shortcut }), isMac)).toMatchObject({
    accelerator,
    registerAccelerator: false,
  });
});

it.each(['A', 'C', 'V', 'X'])('leaves ⌘%s to the text roles on macOS', (letter) => {
  expect(itemFor(command({ shortcut: `Mod+${letter}` }), true).accelerator).toBeUndefined();
});

it('gives the items of a menu different access keys, for as long as there are letters', () => {
  const items = ['Save', 'Save as…', 'Saves', 'As'].map((label) => command({ label }));
  const labels = (isMac) => itemFor({ label: 'More', items }, isMac).submenu.map((it) => it.label);
  expect(labels(false)).toEqual(['&Save', 'Save &as…', 'Sa&ves', 'As']);
  expect(labels(true)).toEqual(['Save', 'Save as…', 'Saves', 'As']);
});

it.each([
  [false, ['&File: save separator quit', '&Edit: save']],
  [
    true,
    [
      'appMenu',
      'File: save separator close',
      'Edit: save separator cut copy paste selectAll',
      'windowMenu',
    ],
  ],
])('adds the items that the system expects (macOS: %s)', (isMac, expected) => {
  const menus = ['File', 'Edit'].map((label) => ({ label, items: [command()] }));
  const nameOf = ({ id, role, type }) => id ?? role ?? type;
  const outline = menuTemplate(menus, () => {}, isMac).map(
    ({ role, label, submenu }) => role ?? `${label}: ${submenu.map(nameOf).join(' ')}`,
  );
  expect(outline).toEqual(expected);
});

it('keeps the keys of text fields on macOS while the start screen has no Edit menu', () => {
  const menus = ['File', 'View'].map((label) => ({ label, items: [command()] }));
  const names = (isMac) => menuTemplate(menus, () => {}, isMac).map((it) => it.role ?? it.label);
  expect(names(true)).toEqual(['appMenu', 'File', 'editMenu', 'View', 'windowMenu']);
  expect(names(false)).toEqual(['&File', '&View']);
});
