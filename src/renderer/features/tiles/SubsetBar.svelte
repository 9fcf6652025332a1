<!-- Which tiles the current layer may use. -->
<script lang="ts">
  import { renameSubset } from '../../../core/edits/subsets';
  import type { CommandId } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import MenuButton from '../../ui/MenuButton.svelte';
  import SubsetSelect from '../../ui/SubsetSelect.svelte';
  import TextField from '../../ui/TextField.svelte';

  const MENU: CommandId[] = ['subset.add', 'subset.rename', 'subset.delete'];

  const session = useSession();
  const subset = $derived(session.selection.map.subset);
</script>

<div class="bar">
  <div class="grow choice">
    {#if subset !== undefined && session.panes.wantedField === 'subset'}
      <TextField
        aria-label="Subset name"
        value={subset}
        oncommit={(id) => session.edit('Rename subset', (set) => renameSubset(set, subset, id))}
        borrowsFocus
        onfocusout={() => (session.panes.wantedField = undefined)}
      />
    {:else}
      <span class="hint">{session.selection.hasLayers ? 'Layer' : 'Map'} uses</span>
      <SubsetSelect label="Tiles in use" />
    {/if}
  </div>
  <CommandButton id="subset.switch" />
  <MenuButton label="Subsets" ids={MENU} />
</div>

<style>
  .bar {
    gap: 2px;
    border-top: 1px solid var(--line);
    container-type: inline-size;
  }

  .choice {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  .choice > :global(:last-child) {
    flex: 1;
    width: 0;
  }

  @container (width < 200px) {
    .hint {
      display: none;
    }
  }
</style>
