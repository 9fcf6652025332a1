import { untrack } from 'svelte';

/**
 * Like `$derived`, for a value with hundreds of readers. Svelte visits every reader of a derived
 * value whenever its sources change; these are left alone until the value itself does.
 */
export function steady<T>(read: () => T): () => T {
  let value = $state.raw(untrack(read));
  $effect.pre(() => {
    value = read();
  });
  return () => value;
}
