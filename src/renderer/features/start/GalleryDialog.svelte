<script lang="ts">
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Gallery from './Gallery.svelte';

  const { close }: Closable<string> = $props();
</script>

<Modal title="Gallery" width={1240} oncancel={() => close(null)}>
  <div><Gallery onchoose={close} /></div>
</Modal>

<style>
  /* The cards reach into the padding. */
  div {
    max-height: calc(100vh - 160px);
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
</style>
