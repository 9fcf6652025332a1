<script lang="ts">
  import { RECOVERY_NOTES } from '../../../protocol/calls';
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';

  const { name, close }: { name: string } & Closable<'overwrite' | 'elsewhere'> = $props();
</script>

<Modal
  title="{name} has changed on disk"
  width={440}
  oncancel={() => close(null)}
  onsubmit={() => close('elsewhere')}
>
  <p class="muted">
    Another program or window has written to it. Save yours under a new name to keep both.
    {RECOVERY_NOTES.replace}
  </p>
  {#snippet buttons()}
    <button type="button" class="framed" onclick={() => close('overwrite')}>Overwrite</button>
    <button class="primary" data-first>Save as…</button>
  {/snippet}
</Modal>
