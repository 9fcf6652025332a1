<!-- Asks for the group of the selected tiles. -->
<script lang="ts">
  import { useSession } from '../../session/session.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useTileList } from './tile-list.svelte';

  const namesId = $props.id();
  const session = useSession();
  const view = $derived.by(useTileList());
  const own = $derived(new Set(session.selection.chosenTiles.map(({ group }) => group ?? '')));

  function move(name: string): void {
    const ids = session.selection.chosenIds;
    session.edit('Move to a group', (set) => view.withGroup(set, ids, name));
    view.folded.delete(name);
  }
</script>

<div class="bar">
  <span class="hint">Group</span>
  <TextField
    class="grow"
    aria-label="Group of the selected tiles"
    placeholder="Its name"
    list={namesId}
    value={[...own].filter(Boolean).join(', ')}
    oncommit={move}
    {...session.panes.field('group')}
  />
  <datalist id={namesId}>
    {#each view.allGroups as { name } (name)}<option value={name}></option>{/each}
  </datalist>
</div>
