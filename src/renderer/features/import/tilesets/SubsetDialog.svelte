<script lang="ts">
  import type { Closable } from '../../../session/dialogs.svelte';
  import Modal from '../../../ui/Modal.svelte';

  interface Props extends Closable<{ subset: string | null }> {
    fileName: string;
    subsets: readonly string[];
  }

  const { fileName, subsets, close }: Props = $props();
  let subset: string | null = $state(null);
</script>

<Modal
  title="Import {fileName}"
  width={380}
  oncancel={() => close(null)}
  onsubmit={() => close({ subset })}
>
  <div class="fields">
    <label>
      <span>Subset</span>
      <select bind:value={subset} data-first>
        <option value={null}>All tiles</option>
        {#each subsets as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    </label>
  </div>
  {#snippet buttons()}<button class="primary">Import</button>{/snippet}
</Modal>
