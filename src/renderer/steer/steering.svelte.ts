import type { Editor } from '../state/editor.svelte';

export class Steering {
  constructor(readonly editor: Editor) {}
}
