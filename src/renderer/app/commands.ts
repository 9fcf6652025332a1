import Footprints from '@lucide/svelte/icons/footprints';
import Grid from '@lucide/svelte/icons/grid-3x3';
import PanelBottom from '@lucide/svelte/icons/panel-bottom';
import Scan from '@lucide/svelte/icons/scan';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import type { Command } from '../session/command';
import type { DockTab, PaneName } from '../session/panes.svelte';
import type { Editor } from '../session/session.svelte';

export type ViewCommandId = `view.${
  | 'violations'
  | 'reach'
  | 'pixelGrid'
  | 'fitTile'
  | 'fitMap'
  | 'zoomIn'
  | 'zoomOut'
  | PaneName
  | DockTab
  | 'lightTheme'}`;

type Switch = 'showsViolations' | 'showsReach' | 'showsPixelGrid';

export function viewCommands(editor: Editor): Record<ViewCommandId, Command> {
  const { workspace, host } = editor;
  const { mapView } = workspace;
  const toggle = (name: Switch): Pick<Command, 'checked' | 'run'> => ({
    checked: () => workspace[name],
    run: () => (workspace[name] = !workspace[name]),
  });
  const togglePane = (name: PaneName): Pick<Command, 'checked' | 'run'> => ({
    checked: () => !workspace.collapsed[name],
    run: () => (workspace.collapsed[name] = !workspace.collapsed[name]),
  });
  const tab = (name: DockTab, label: string): Command => ({
    label,
    checked: () => !workspace.collapsed.dock && workspace.dockTab === name,
    run: () => workspace.showDock(name),
  });

  return {
    'view.violations': {
      label: 'Violations',
      get hint() {
        const fault = editor.source.patterns ? 'window that is not a pattern' : 'illegal seam';
        return `Marks every ${fault}. Point at one to see why.`;
      },
      icon: TriangleAlert,
      keys: ['V'],
      ...toggle('showsViolations'),
    },
    'view.reach': {
      label: 'Reachability',
      hint: 'Shows walkable regions, the route to the exit, and dead ends.',
      icon: Footprints,
      keys: ['W'],
      ...toggle('showsReach'),
    },
    'view.pixelGrid': { label: 'Pixel grid', icon: Grid, ...toggle('showsPixelGrid') },
    'view.fitTile': {
      get label() {
        return editor.selection.hasSample ? 'Fit the sample' : 'Fit the tile';
      },
      icon: Scan,
      run: () => workspace.tileView.fit(),
    },
    'view.fitMap': {
      label: 'Fit the map',
      icon: Scan,
      keys: ['F'],
      run: () => mapView.fit(),
    },
    'view.zoomIn': { label: 'Zoom in on the map', run: () => mapView.zoomAt(mapView.middle, 'in') },
    'view.zoomOut': {
      label: 'Zoom out of the map',
      run: () => mapView.zoomAt(mapView.middle, 'out'),
    },
    'view.problems': tab('problems', 'Problems'),
    'view.rules': tab('rules', 'Rules'),
    'view.report': tab('report', 'Report'),
    'view.lists': {
      get label() {
        return editor.selection.hasSample ? 'Colours and patterns' : 'Tiles and sockets';
      },
      ...togglePane('lists'),
    },
    'view.dock': {
      label: 'Dock',
      hint: 'Problems, rules and the report.',
      icon: PanelBottom,
      keys: ['Mod+J'],
      ...togglePane('dock'),
    },
    'view.lightTheme': {
      label: 'Light theme',
      checked: () => workspace.theme === 'light',
      run() {
        workspace.theme = workspace.theme === 'light' ? 'dark' : 'light';
        return host.setTheme(workspace.theme);
      },
    },
  };
}
