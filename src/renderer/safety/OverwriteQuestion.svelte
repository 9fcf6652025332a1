<script lang="ts">
  import Modal from '../dialogs/Modal.svelte';
  import type { Closable } from '../state/dialogs.svelte';

  const { name, close }: { name: string } & Closable<'overwrite' | 'elsewhere'> = $props();
</script>

<Modal
  title="{name} has changed on disk"
  width={440}
  oncancel={() => close(null)}
  onsubmit={() => close('elsewhere')}
>
  <p class="muted">
    Another program or window has written to it. Save yours under a new name to keep both. If you
    overwrite it, what it holds now becomes the previous version.
  </p>
  {#snippet buttons()}
    <button type="button" class="framed" onclick={() => close('overwrite')}>Overwrite</button>
    <button class="primary" data-first>Save as…</button>
  {/snippet}
</Modal>
