<!-- The brush, the mirrors and what is shown. -->
<script lang="ts">
  import { cellVoxelsOf, setCellVoxels } from '../../../core/edits/tiles/voxels';
  import { LIMITS } from '../../../core/limits';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Flyout from '../../ui/Flyout.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { useModuleView } from './module-view.svelte';
  import { useVoxelEditor, VOXEL_BRUSHES } from './voxel-editor.svelte';

  const session = useSession();
  const editor = useVoxelEditor();
  const view = useModuleView();
  const cell = $derived(cellVoxelsOf(session.tileset));

  function rescale(width: number, levels: number): void {
    session.edit('Scale voxels', (set) => setCellVoxels(set, { width, height: width, levels }));
  }
</script>

<div class="row options" role="toolbar" aria-label="Tool options">
  {#if editor.model}
    {#each VOXEL_BRUSHES as brush (brush)}<CommandButton id="voxel.{brush}" />{/each}
    <span class="muted gap">Mirror</span>
    <CommandButton id="voxel.mirrorX" text="X" />
    <CommandButton id="voxel.mirrorY" text="Y" />
  {/if}
  <span class="grow"></span>
  {#if !view.isFlat}
    <CommandButton id="voxel.neighbours" />
    <CommandButton id="voxel.nextNeighbours" />
  {:else if editor.model}
    <span class="muted" title="Page Up and Page Down change it">Slice</span>
    <NumberField
      label="Slice"
      value={editor.slice}
      min={0}
      max={editor.model.levels - 1}
      digits={2}
      oncommit={(z) => (editor.slice = z)}
    />
  {/if}
  {#if editor.model}
    <Flyout label="Voxels in a cell" class="text" bind:open={editor.showsScale}>
      {#snippet button()}{cell.width}×{cell.height}×{cell.levels}{/snippet}
      <div class="fields scale">
        <span>Across</span>
        <NumberField
          label="Voxels across a cell"
          value={cell.width}
          min={1}
          max={LIMITS.voxelSide}
          digits={3}
          oncommit={(width) =>
            rescale(width, Math.max(1, Math.round((cell.levels * width) / cell.width)))}
        />
        <span>High</span>
        <NumberField
          label="Voxels up a cell"
          value={cell.levels}
          min={1}
          max={LIMITS.voxelSide}
          digits={3}
          disabled={session.tileset.modelCell !== undefined}
          oncommit={(levels) => rescale(cell.width, levels)}
        />
        <p class="hint">Scales every voxel model of the tileset. Fewer voxels lose detail.</p>
      </div>
    </Flyout>
  {/if}
</div>

<style>
  .options {
    flex: none;
    min-height: 31px;
    gap: 3px;
    padding: 3px 8px 3px 7px;
    overflow: auto hidden;
    border-top: 1px solid var(--line);
    --control: 24px;
  }

  .muted {
    margin-right: 3px;
  }

  .gap {
    margin-left: 10px;
  }

  .scale {
    width: 230px;
  }
</style>
