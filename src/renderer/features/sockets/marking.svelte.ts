import type { EdgeBrush } from '../../../core/document/dabs';
import type { Markings } from '../../../core/edits/markings';
import { Viewport } from '../../canvas/viewport.svelte';

export type SheetTool = EdgeBrush['shape'] | 'select' | 'stamp' | 'switch';

export function isEdgeTool(tool: SheetTool): tool is EdgeBrush['shape'] {
  return tool !== 'select' && tool !== 'stamp' && tool !== 'switch';
}

/** How the sheet and the rules view are set up. */
export class Marking {
  /** It outlives the document, so that markings can go from one tileset to another. */
  copied?: { readonly from: string; readonly markings: Markings } = $state.raw();

  sheetTool: SheetTool = $state('segment');
  /** What the segment brush divides a side into, if anything. */
  segments?: number = $state();
  readonly sheetView = new Viewport();

  rulesView: 'neighbours' | 'matrix' = $state('neighbours');
  /** Whether a click also decides the pair's turned and mirrored copies. */
  rulesTurn: boolean = $state(true);
  showsMisfits: boolean = $state(false);
  /** Where the column's variant lies from the row's. The other two sides are these, reversed. */
  matrixSide: 'east' | 'south' = $state('east');
  readonly matrixView = new Viewport();
}
