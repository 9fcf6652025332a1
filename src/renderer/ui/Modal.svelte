<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    width: number;
    /** The name of the button that calls `oncancel`. */
    dismissal?: string;
    /** For one whose height changes, so that its first rows stay under the pointer. */
    isAtTop?: boolean;
    oncancel: () => void;
    onsubmit?: () => void;
    children: Snippet;
    /** Shown after Cancel. */
    buttons?: Snippet;
  }

  const {
    title,
    width,
    dismissal = 'Cancel',
    isAtTop,
    oncancel,
    onsubmit,
    children,
    buttons,
  }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // A key that is held would answer the next question too.
    if (event.repeat) return event.preventDefault();
    // Browsers submit a form on Enter in a text field, but not on a dropdown.
    if (!(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    event.target.form?.requestSubmit();
  }
</script>

<dialog
  class="floating"
  aria-label={title}
  style:width="{width}px"
  style:margin-top={isAtTop ? 'max(16px, 50vh - 260px)' : undefined}
  onclose={oncancel}
  {onkeydown}
  {@attach show}
>
  <form onsubmit={submit}>
    <h1>{title}</h1>
    {@render children()}
    <footer class="row">
      <button type="button" class="framed" onclick={oncancel}>{dismissal}</button>
      {@render buttons?.()}
    </footer>
  </form>
</dialog>

<style>
  dialog {
    padding: 18px;
    color: inherit;
    --control: 28px;
  }

  dialog::backdrop {
    background: #0007;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  h1 {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  footer {
    justify-content: end;
    gap: 8px;
  }
</style>
