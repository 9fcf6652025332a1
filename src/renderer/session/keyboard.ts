import { SvelteSet } from 'svelte/reactivity';
const IS_MAC = navigator.userAgent.includes('Macintosh');

const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };
const ARROWS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** A key press in the notation of `Command.keys`. */
export function keysOf(event: KeyboardEvent): string {
  // Where the layout gives no Latin letter or digit, the key's position stands in.
  const position = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const key = /^[a-z\d]$/i.test(event.key) ? event.key.toUpperCase() : (position ?? event.key);
  const held = [
    (IS_MAC ? event.metaKey : event.ctrlKey) && 'Mod',
    (IS_MAC ? event.ctrlKey : event.metaKey) && 'Other',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return [...held.filter(Boolean), key].join('+');
}

export function displayKeys(keys: string): string {
  const parts = keys.split('+').map((part) => ARROWS[part] ?? part);
  return IS_MAC
    ? parts.map((part) => MAC_SIGNS[part] ?? part).join('')
    : parts.join('+').replace('Mod', 'Ctrl');
}

export function isTextField(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && !['checkbox', 'color'].includes(target.type);
}

/** Whether it is a field with typing that the document does not hold. */
export function hasDraft(target: EventTarget | null): boolean {
  return isTextField(target) && target.value !== (target.dataset.committed ?? '');
}

/** The commit function of each field whose typing is not yet in the document. */
export const drafts = new SvelteSet<() => void>();

export function commitDrafts(): void {
  for (const commit of [...drafts]) commit();
}
