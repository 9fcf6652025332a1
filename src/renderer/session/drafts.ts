/** Typing that is still in a field, and that closing the window would lose. */
import { SvelteSet } from 'svelte/reactivity';

/** For each field that has some, the way to commit it. */
export const drafts = new SvelteSet<() => void>();

export function commitDrafts(): void {
  for (const commit of [...drafts]) commit();
}
