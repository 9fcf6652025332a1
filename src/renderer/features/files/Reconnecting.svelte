<!-- Blocks edits while the host is out of reach, since none could be journalled. -->
<script lang="ts">
  import type { Closable } from '../../session/dialogs.svelte';
  import { useSession } from '../../session/session.svelte';
  import { useFileManager } from './file-manager.svelte';

  const { close }: Closable<never> = $props();
  const session = useSession();
  const fileManager = useFileManager();

  $effect(() => {
    if (session.isConnected) close(null);
  });

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<dialog
  class="floating"
  aria-label="Reconnecting"
  onclose={(event) => event.currentTarget.showModal()}
  {@attach show}
>
  <h1>Reconnecting…</h1>
  <p>
    This page has lost touch with Tilewright. It carries on, with your edits, as soon as Tilewright
    answers.
  </p>
  <p class="muted">
    If Tilewright has stopped in its terminal, start it again and use the new page.
    {#if !session.document.unsaved}
      You have no unsaved changes.
    {:else if fileManager.journal.isFailing}
      The journal could not be written, so your latest changes will be missing there.
    {:else}
      It will offer your unsaved work{fileManager.journal.isBehind
        ? ', but for the last second’s'
        : ''}.
    {/if}
  </p>
</dialog>

<style>
  dialog {
    display: grid;
    gap: 12px;
    width: 440px;
    padding: 18px;
    color: inherit;
    outline: none;
  }

  /* Most drops are over before there is anything to see. */
  dialog,
  dialog::backdrop {
    animation: appear 0.2s 0.4s backwards;
  }

  dialog::backdrop {
    background: #0007;
  }

  h1 {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
  }
</style>
