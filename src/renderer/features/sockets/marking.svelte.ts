import { createContext } from 'svelte';
import type { Tile } from '../../../core/document/model';
import type { EdgeBrush } from '../../../core/document/tiles/edge-brush';
import { markingsOf } from '../../../core/edits/tiles/markings';
import type { Markings } from '../../../core/edits/tiles/markings';
import { Viewport } from '../../canvas/viewport.svelte';
import type { CommandId } from '../../session/commands';
import type { Session } from '../../session/session.svelte';

/** Keys that mean tiles on the sheet and, except while drawing, in the list. */
export const GROUP_KEYS: Readonly<Record<string, CommandId>> = {
  'Mod+A': 'tile.selectAll',
  'Mod+C': 'markings.copy',
  'Mod+V': 'markings.paste',
};

export type SheetTool = EdgeBrush['shape'] | 'select' | 'stamp' | 'switch' | 'join';

export function isEdgeTool(tool: SheetTool): tool is EdgeBrush['shape'] {
  return tool !== 'select' && tool !== 'stamp' && tool !== 'switch' && tool !== 'join';
}

/** The tools that mark sockets and passages, on one tile or on the sheet. */
export class Marking {
  /** It outlives the document, so that markings can go from one tileset to another. */
  copied?: { readonly from: string; readonly markings: Markings } = $state.raw();

  sheetTool: SheetTool = $state('segment');
  /** What the segment brush divides a side into, if anything. */
  segments?: number = $state();
  followsSymmetry: boolean = $state(true);
  readonly sheetView = new Viewport();

  /** `tileView` is shared with drawing, so that the tile stays put from one mode to the next. */
  constructor(
    readonly session: Session,
    readonly tileView: Viewport,
  ) {}

  /** Gets ready to paint the selected socket: on the sheet if that is shown, else on the tile. */
  takeSocketBrush(): void {
    const { panes } = this.session;
    if (panes.tileMode !== 'sheet') panes.tileMode = 'sockets';
    else if (!isEdgeTool(this.sheetTool)) this.sheetTool = 'segment';
  }

  copy(tile: Tile): void {
    this.copied = { from: tile.id, markings: markingsOf(this.session.tileset, tile) };
  }
}

export const [useMarking, provideMarking] = createContext<Marking>();
