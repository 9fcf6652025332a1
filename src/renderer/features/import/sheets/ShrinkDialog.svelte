<script lang="ts">
  import type { Closable } from '../../../session/dialogs.svelte';
  import Modal from '../../../ui/Modal.svelte';

  const { notes, close }: { notes: readonly string[] } & Closable<true> = $props();
</script>

<Modal
  title="Shrink the tiles?"
  width={420}
  oncancel={() => close(null)}
  onsubmit={() => close(true)}
>
  {#each notes as note (note)}<p>{note}</p>{/each}
  <p class="hint">The files stay as they are.</p>
  {#snippet buttons()}<button class="primary" data-first>Shrink and add tiles</button>{/snippet}
</Modal>
