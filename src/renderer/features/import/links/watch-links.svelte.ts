import { untrack } from 'svelte';
import type { Session } from '../../../session/session.svelte';

/** Calls `watch` whenever the host has to be told of the linked files. Call it from a component. */
export function watchLinks(session: Session, pathsOf: () => string[], watch: () => void): void {
  const paths = $derived(JSON.stringify(pathsOf()));
  $effect(() => {
    // Another document may link to the same files, and has not seen them yet.
    void [session.document, paths];
    if (session.isConnected) untrack(watch);
  });
}
