<script lang="ts">
  import { RECOVERY_NOTES } from '../../../protocol/calls';
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';

  const { reasons, close }: { reasons: string } & Closable<true> = $props();
</script>

<Modal title="Replace what is there?" width={460} oncancel={() => close(null)}>
  <p class="reasons">{reasons}</p>
  <p class="muted">{RECOVERY_NOTES.replace}</p>
  {#snippet buttons()}
    <button type="button" class="framed" onclick={() => close(true)}>Replace</button>
  {/snippet}
</Modal>

<style>
  .reasons {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
