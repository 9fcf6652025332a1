import type { Painter } from '../canvas/painter';
import type { Editor } from '../state/editor.svelte';

export class Playback {
  isOpen: boolean = $state(false);
  readonly painter?: Painter;

  constructor(readonly editor: Editor) {}
}
