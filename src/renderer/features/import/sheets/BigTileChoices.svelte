<!-- The big tiles that a sheet seems to have. One that is unticked comes in cell by cell. -->
<script lang="ts">
  import { bigTileImage } from '../../../../core/formats/sheet/big-tiles';
  import type { CellGroup } from '../../../../core/formats/sheet/big-tiles';
  import type { SheetCut } from '../../../../core/formats/sheet/slice';
  import { counted, placeOf, sizeOf } from '../../../../core/words';
  import Picture from '../../../ui/Picture.svelte';

  interface Props {
    cuts: readonly SheetCut[];
    proposed: readonly CellGroup[];
    groups: readonly CellGroup[];
  }

  let { cuts, proposed, groups = $bindable() }: Props = $props();

  function toggle(toggled: CellGroup): void {
    groups = proposed.filter((group) => groups.includes(group) !== (group === toggled));
  }
</script>

<div role="group" aria-label="Big tiles">
  <label class="row">
    <input
      type="checkbox"
      checked={groups.length > 0}
      indeterminate={groups.length > 0 && groups.length < proposed.length}
      onchange={() => (groups = groups.length > 0 ? [] : proposed)}
    />
    Make {counted(groups.length || proposed.length, 'big tile')}
  </label>
  <div class="choices">
    {#each proposed as group (group)}
      {const tile = $derived(bigTileImage(cuts, group))}
      {const name = $derived(`${sizeOf(tile.size!)} at ${placeOf(tile.sheetCell!)}`)}
      <label title={name}>
        <input
          type="checkbox"
          aria-label={name}
          checked={groups.includes(group)}
          onchange={() => toggle(group)}
        />
        <Picture raster={tile.image} size={32} />
      </label>
    {/each}
  </div>
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 3px;
    margin-top: 6px;
  }

  .choices label {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 38px;
    padding: 0 4px;
    border-radius: var(--radius);
    background: var(--well);
  }
</style>
