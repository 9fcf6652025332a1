import type { MarkerKind } from '../../core/document/model';
import type { Theme } from '../../protocol/calls';
import { Viewport } from '../canvas/viewport.svelte';
import { isEdgeTool, Marking } from '../features/sockets/marking.svelte';

/** The tools that cover cells. */
export type AreaTool = 'preset' | 'zone' | 'mask' | 'erase';
/** A road is dragged from cell to cell, and a wall along the grid's lines. */
export type SeamTool = 'road' | 'wall';
export type MapTool = AreaTool | SeamTool | 'select' | 'stamp' | 'inspect' | MarkerKind;
export type BrushShape = 'freehand' | 'line' | 'rectangle' | 'fill';
export type TileMode = 'draw' | 'sockets' | 'passages' | 'sheet' | 'rules' | 'examples';
export type DockTab = 'problems' | 'rules' | 'report';
export type PaneName = 'lists' | 'dock';
type FieldName = 'tile' | 'socket' | 'subset' | 'map' | 'weight' | 'size' | 'seed';
type FlyoutName = 'mapSettings' | 'socketSettings' | 'tags' | 'symmetry' | 'orientations';

/** How the window is set up. None of it is part of the document or its history. */
export class Workspace {
  theme: Theme = $state('dark');
  showsChecklist: boolean = $state(false);
  collapsed: Record<PaneName, boolean> = $state({ lists: false, dock: false });
  dockTab: DockTab = $state('problems');
  /** The small panels that a command can open. */
  readonly flyouts: Record<FlyoutName, boolean> = $state({
    mapSettings: false,
    socketSettings: false,
    tags: false,
    symmetry: false,
    orientations: false,
  });
  /** Whether an edit keeps the cells that it need not change. */
  editsLocally: boolean = $state(true);

  tileMode: TileMode = $state('draw');
  showsPixelGrid: boolean = $state(true);
  followsSymmetry: boolean = $state(true);
  readonly tileView = new Viewport();

  readonly marking = new Marking();

  mapTool: MapTool = $state('preset');
  brushShape: BrushShape = $state('freehand');
  showsViolations: boolean = $state(true);
  showsReach: boolean = $state(false);
  /** A cell that the Problems list has pointed at. */
  pointedCell?: number = $state();
  readonly mapView = new Viewport();

  /** The field that should take the keyboard, such as the name of an item that was just made. */
  wantedField?: FieldName = $state();

  /** The props with which a field answers to that. */
  field(name: FieldName): { borrowsFocus: boolean; onfocusout: () => void } {
    return {
      borrowsFocus: this.wantedField === name,
      onfocusout: () => (this.wantedField = undefined),
    };
  }

  showDock(tab: DockTab): void {
    this.collapsed.dock = false;
    this.dockTab = tab;
  }

  /** Gets ready to paint the selected socket: on the sheet if that is shown, else on the tile. */
  takeSocketBrush(): void {
    if (this.tileMode !== 'sheet') this.tileMode = 'sockets';
    else if (!isEdgeTool(this.marking.sheetTool)) this.marking.sheetTool = 'segment';
  }
}
