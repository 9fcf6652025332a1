<script lang="ts">
  import { RECOVERY_NOTES } from '../../../protocol/calls';
  import type { SaveAnswer } from '../../../protocol/calls';
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';

  const { name, close }: { name: string } & Closable<SaveAnswer> = $props();
</script>

<Modal
  title="Save the changes to “{name}”?"
  width={400}
  oncancel={() => close(null)}
  onsubmit={() => close('save')}
>
  <p class="muted">{RECOVERY_NOTES.discard}</p>
  {#snippet buttons()}
    <button type="button" class="framed" onclick={() => close('discard')}>Don’t save</button>
    <button class="primary" data-first>Save</button>
  {/snippet}
</Modal>
