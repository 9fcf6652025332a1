import type { LayoutName } from '../../protocol/calls';

export type TileMode = 'draw' | 'sockets' | 'passages' | 'sheet' | 'rules' | 'examples';
export type DockTab = 'problems' | 'rules' | 'constraints' | 'report';
export type PaneName = 'lists' | 'dock';
export type FieldName =
  'tile' | 'group' | 'socket' | 'subset' | 'map' | 'layer' | 'stamp' | 'weight' | 'size' | 'seed';
type FlyoutName =
  | 'mapSettings'
  | 'solver'
  | 'stamps'
  | 'shape'
  | 'socketSettings'
  | 'tags'
  | 'tileDetails'
  | 'symmetry'
  | 'orientations';

/** Which panes, tabs and flyouts are in sight, and which field should get focus. */
export class PaneState {
  layout: LayoutName = $state('tiles');
  collapsed: Record<PaneName, boolean> = $state({ lists: false, dock: true });
  dockTab: DockTab = $state('problems');
  /** The small panels that a command can open. */
  readonly flyouts: Record<FlyoutName, boolean> = $state({
    mapSettings: false,
    solver: false,
    stamps: false,
    shape: false,
    socketSettings: false,
    tags: false,
    tileDetails: false,
    symmetry: false,
    orientations: false,
  });
  tileMode: TileMode = $state('draw');

  /** The field that should get focus, such as the name of an item that was just made. */
  wantedField?: FieldName = $state();

  /** The props that make a field take focus when it is `wantedField`. */
  field(name: FieldName): { borrowsFocus: boolean; onfocusout: () => void } {
    return {
      borrowsFocus: this.wantedField === name,
      onfocusout: () => (this.wantedField = undefined),
    };
  }

  /** Where the map's flyouts open, so as to cover the least of the map and its bars. */
  get besideMap(): 'left' | 'bottom' {
    return this.layout === 'tiles' ? 'left' : 'bottom';
  }

  /** A flyout that went with its pane would spring open when that comes back. */
  switchLayout(): void {
    this.layout = this.layout === 'level' ? 'tiles' : 'level';
    for (const name of Object.keys(this.flyouts) as FlyoutName[]) this.flyouts[name] = false;
  }

  showTile(mode: TileMode = this.tileMode): void {
    this.layout = 'tiles';
    this.tileMode = mode;
  }

  showDock(tab: DockTab): void {
    this.collapsed.dock = false;
    this.dockTab = tab;
  }
}
