<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { nameStackedSize } from '../../../../core/grid/levels';
  import { useSession } from '../../../session/session.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import TipButton from '../../../ui/TipButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import StampPicture from './StampPicture.svelte';

  const session = useSession();
  const { panes } = session;
  const mapEditor = useMapEditor();
  const { stamps: brush } = $derived(mapEditor.brush);
  let list: HTMLElement | undefined = $state();

  /** A renamed stamp moves in the list, and a deleted one leaves it. */
  async function focusHeld(): Promise<void> {
    await tick();
    list?.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
  }

  function hold(id: string): void {
    brush.holdSaved(id);
    panes.flyouts.stamps = false;
  }

  function startRenaming(id: string): void {
    brush.holdSaved(id);
    panes.wantedField = 'stamp';
  }

  function remove(id: string): void {
    brush.delete(id);
    void focusHeld();
  }
</script>

<ul aria-label="Stamps" bind:this={list}>
  {#each session.tileset.stamps ?? [] as stamp (stamp.id)}
    {const { id } = $derived(stamp)}
    {const isHeld = $derived(stamp === brush.saved)}
    <li class={['row item', { chosen: isHeld }]}>
      {#if isHeld && panes.wantedField === 'stamp'}
        <span class="row grow entry">
          <StampPicture {stamp} size={48} />
          <TextField
            class="grow"
            aria-label="Stamp name"
            value={id}
            oncommit={(name) => brush.rename(id, name)}
            ondone={focusHeld}
            {...panes.field('stamp')}
          />
        </span>
      {:else}
        <button class="grow entry" aria-current={isHeld} onclick={() => hold(id)}>
          <StampPicture {stamp} size={48} />
          <span class="clip">{id}</span>
          <span class="hint">{nameStackedSize(stamp)}</span>
        </button>
        <TipButton class="muted" label="Rename {id}" onclick={() => startRenaming(id)}>
          <Pencil size={14} />
        </TipButton>
        <TipButton class="muted" label="Delete {id}" onclick={() => remove(id)}>
          <Trash size={14} />
        </TipButton>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    width: 280px;
    margin: -6px;
  }

  li {
    gap: 0;
    padding: 0 3px 0 0;
  }

  .entry {
    justify-content: start;
    gap: 10px;
    padding: 4px;
  }
</style>
