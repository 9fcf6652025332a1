<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { modelLinkOf } from '../../../core/document/tiles/model-links';
  import Stage from '../../canvas/Stage.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import ModulesPicture from '../../ui/ModulesPicture.svelte';
  import Palette from '../draw/Palette.svelte';
  import ModelNote from './ModelNote.svelte';
  import { useModuleView } from './module-view.svelte';
  import ViewButtons from './ViewButtons.svelte';
  import { useVoxelEditor, VOXEL_TOOLS } from './voxel-editor.svelte';
  import VoxelOptions from './VoxelOptions.svelte';
  import VoxelOrbit from './VoxelOrbit.svelte';
  import VoxelSlice from './VoxelSlice.svelte';

  const CLIMBS: Partial<Record<string, number>> = { PageUp: 1, PageDown: -1 };
  const PICTURE = 200;

  const { tile }: { tile: Tile } = $props();
  const editor = useVoxelEditor();
  const view = useModuleView();

  /** Not commands, since those wait while a box is being drawn. */
  function onkeydown(event: KeyboardEvent): void {
    const by = CLIMBS[event.key];
    if (!by || !editor.model) return;
    event.preventDefault();
    editor.slice += by;
    editor.retrace?.();
  }
</script>

<VoxelOptions />
<Stage label="Module tools">
  {#snippet tools()}
    {#if editor.model}
      {#each VOXEL_TOOLS as tool (tool)}<CommandButton id="voxel.{tool}" />{/each}
      <hr />
    {/if}
    <ViewButtons />
  {/snippet}
  <div role="presentation" {onkeydown}>
    {#if !view.isFlat}
      <VoxelOrbit {tile} />
    {:else if editor.model}
      <VoxelSlice model={editor.model} />
    {:else}
      <Empty><ModulesPicture modules={[{ tile }]} size={PICTURE} /></Empty>
    {/if}
  </div>
</Stage>
{#if editor.model && modelLinkOf(tile)}<div class="link"><ModelNote {tile} /></div>{/if}
<div class="tool-options">
  {#if editor.model}
    <Palette isOpaque onchoose={() => editor.takeColorTool()} />
  {:else}
    <ModelNote {tile} />
  {/if}
</div>

<style>
  .link {
    flex: none;
    padding: 4px 8px 0 10px;
    white-space: nowrap;
  }

  .link :global(span) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  [role='presentation'] {
    height: 100%;
  }
</style>
