import ChartColumn from '@lucide/svelte/icons/chart-column';
import ListChecks from '@lucide/svelte/icons/list-checks';
import PanelBottom from '@lucide/svelte/icons/panel-bottom';
import Redo from '@lucide/svelte/icons/redo-2';
import Search from '@lucide/svelte/icons/search';
import Undo from '@lucide/svelte/icons/undo-2';
import type { Startup } from '../../protocol/calls';
import type { Command } from '../session/commands';
import type { DockTab, PaneName } from '../session/panes.svelte';
import type { Session } from '../session/session.svelte';
import CommandPalette from './CommandPalette.svelte';
import { focusPane } from './pane-focus';
import ShortcutsDialog from './ShortcutsDialog.svelte';

type WindowCommandId =
  | `edit.${'undo' | 'redo' | 'palette'}`
  | `view.${PaneName | DockTab | 'layout' | 'nextPane' | 'previousPane' | 'lightTheme'}`
  | 'help.shortcuts';

export function windowCommands(
  session: Session,
  startup: Startup,
): Record<WindowCommandId, Command> {
  const { panes, host } = session;
  let theme = $state((document.documentElement.dataset.theme = startup.theme));
  panes.layout = startup.layout;
  const naming = (verb: string, step?: string): string =>
    step ? `${verb} ${step.toLowerCase()}` : verb;
  const travel = (direction: 'undo' | 'redo'): void => {
    const before = session.tileset;
    session.document[direction]();
    session.selection.followChange(before, direction);
    session.notices.clear('edit');
  };
  const togglePane = (name: PaneName): Pick<Command, 'checked' | 'run'> => ({
    checked: () => !panes.collapsed[name],
    run: () => (panes.collapsed[name] = !panes.collapsed[name]),
  });
  const isShown = (name: DockTab): boolean => !panes.collapsed.dock && panes.dockTab === name;
  const tab = (name: DockTab, label: string): Command => ({
    label,
    checked: () => isShown(name),
    run: () => (isShown(name) ? (panes.collapsed.dock = true) : panes.showDock(name)),
  });
  // What it said was about the last document.
  session.onOpen(() => (panes.collapsed.dock = true));

  return {
    'edit.undo': {
      get label() {
        return naming('Undo', session.document.undoLabel);
      },
      icon: Undo,
      keys: ['Mod+Z'],
      repeats: true,
      enabled: () => session.document.undoLabel !== undefined,
      run: () => travel('undo'),
    },
    'edit.redo': {
      get label() {
        return naming('Redo', session.document.redoLabel);
      },
      icon: Redo,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      enabled: () => session.document.redoLabel !== undefined,
      run: () => travel('redo'),
    },
    'edit.palette': {
      label: 'Find a command…',
      icon: Search,
      keys: ['Mod+K'],
      async run() {
        const runChosen = await session.dialogs.ask(CommandPalette, {});
        runChosen?.();
      },
    },
    'view.layout': {
      label: 'Level layout',
      keys: ['`', 'F3'],
      checked: () => panes.layout === 'level',
      run() {
        panes.switchLayout();
        return host.setLayout(panes.layout);
      },
    },
    'view.nextPane': { label: 'Go to the next pane', keys: ['F6'], run: () => focusPane(1) },
    'view.previousPane': {
      label: 'Go to the previous pane',
      keys: ['Shift+F6'],
      run: () => focusPane(-1),
    },
    'view.problems': tab('problems', 'Problems'),
    'view.rules': tab('rules', 'Rules'),
    'view.constraints': {
      ...tab('constraints', 'Constraints'),
      icon: ListChecks,
      hint: 'What must hold on every seed.',
    },
    'view.report': {
      ...tab('report', 'Report'),
      icon: ChartColumn,
      hint: 'This map over many seeds.',
    },
    'view.lists': {
      get label() {
        return session.selection.hasSample ? 'Colours and patterns' : 'Tiles and sockets';
      },
      ...togglePane('lists'),
    },
    'view.dock': {
      label: 'Dock',
      hint: 'Problems, rules, constraints and the report.',
      icon: PanelBottom,
      keys: ['Mod+J'],
      ...togglePane('dock'),
    },
    'view.lightTheme': {
      label: 'Light theme',
      checked: () => theme === 'light',
      run() {
        document.documentElement.dataset.theme = theme = theme === 'light' ? 'dark' : 'light';
        return host.setTheme(theme);
      },
    },
    'help.shortcuts': {
      label: 'Shortcuts…',
      keys: ['F1'],
      run: () => session.dialogs.ask(ShortcutsDialog, {}),
    },
  };
}
