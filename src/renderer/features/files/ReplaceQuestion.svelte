<script lang="ts">
  import { RECOVERY_NOTES } from '../../../protocol/calls';
  import type { ReplaceAnswer, ReplaceRequest } from '../../../protocol/calls';
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';

  const { title, reasons, canRename, close }: ReplaceRequest & Closable<ReplaceAnswer> = $props();
</script>

<Modal {title} width={460} oncancel={() => close(null)}>
  <div>
    {#each reasons as reason (reason)}<p>{reason}</p>{/each}
  </div>
  <p class="muted">{RECOVERY_NOTES.replace}</p>
  {#snippet buttons()}
    {#if canRename}
      <button type="button" class="framed" onclick={() => close('rename')}>
        Choose another name…
      </button>
    {/if}
    <button type="button" class="framed" onclick={() => close('replace')}>Replace</button>
  {/snippet}
</Modal>

<style>
  div {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
  }
</style>
