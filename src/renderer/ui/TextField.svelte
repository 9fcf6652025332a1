<!-- Commits on Enter or on leaving; Escape goes back. It then shows whatever `value` has become. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { drafts } from '../session/keyboard';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: string;
    oncommit: (text: string) => void;
    /** When true it takes focus, and gives it back on Enter or Escape. */
    borrowsFocus?: boolean;
    /** Called after Enter or Escape. */
    ondone?: () => void;
  }

  const { value, oncommit, borrowsFocus = false, ondone, ...input }: Props = $props();
  let field: HTMLInputElement;
  let draft: string | undefined = $state();
  let lender: Element | null = null;

  $effect(() => {
    if (!borrowsFocus || document.activeElement === field) return;
    lender = document.activeElement;
    field.focus();
  });

  $effect(() => {
    if (draft === undefined) return;
    drafts.add(commit);
    return () => void drafts.delete(commit);
  });

  function commit(): void {
    const text = draft;
    draft = undefined;
    if (text !== undefined) oncommit(text.trim());
  }

  /** A press acts before it moves the focus, and may change what the field stands for. */
  function commitBeforePress({ target }: PointerEvent): void {
    if (target !== field) commit();
  }

  function onblur(): void {
    lender = null;
    commit();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    if (event.key === 'Escape') draft = undefined;
    event.preventDefault();
    const next = lender;
    // Drops focus, so that shortcuts work again.
    field.blur();
    if (next instanceof HTMLElement) next.focus();
    ondone?.();
  }
</script>

<svelte:window onpointerdowncapture={commitBeforePress} />

<input
  spellcheck="false"
  autocomplete="off"
  {...input}
  bind:value={() => draft ?? value, (text) => (draft = text === value ? undefined : text)}
  bind:this={field}
  data-committed={value}
  {onblur}
  {onkeydown}
  onfocus={(event) => event.currentTarget.select()}
/>
