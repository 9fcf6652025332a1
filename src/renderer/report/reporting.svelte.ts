import type { Painter } from '../canvas/painter';
import type { Editor } from '../state/editor.svelte';

export class Reporting {
  readonly painter?: Painter;

  constructor(readonly editor: Editor) {}
}
