import type { Point } from '../../core/geometry';
import type { Orientation } from '../../core/tileset/orientation';
import type { Painter } from '../canvas/painter';
import type { Editor } from '../state/editor.svelte';

export class Inspector {
  readonly painter?: Painter;
  private hovered?: Point = $state.raw();
  private ruledOut: readonly string[] = $state.raw([]);

  constructor(readonly editor: Editor) {}

  hover(cell?: Point): void {
    this.hovered = cell;
  }

  rulesOut(tileId: string, orientation?: Orientation): boolean {
    return this.hovered !== undefined && this.ruledOut.includes(`${tileId}@${orientation}`);
  }
}
