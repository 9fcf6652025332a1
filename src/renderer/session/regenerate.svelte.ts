import { untrack } from 'svelte';
import type { Editor } from './session.svelte';

/** Asks for a new map whenever the rules or the map's settings change, but not for art. */
export function regenerateOnChange(editor: Editor): void {
  const map = $derived(editor.selection.map);

  $effect(() => {
    const { preview, source } = editor;
    const subject = { source, map };
    untrack(() => preview.ask(subject));
  });

  $effect(() => {
    const { preview, localEdits } = editor;
    if (preview.shown) localEdits.note(preview.shown);
  });
}
