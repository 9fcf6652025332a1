import type { Painter } from '../canvas/painter';
import type { Editor } from '../state/editor.svelte';

export class Inspector {
  readonly painter?: Painter;

  constructor(readonly editor: Editor) {}
}
