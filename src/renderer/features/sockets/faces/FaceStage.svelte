<!-- A module's faces, whole or unfolded, for a mode that marks them. -->
<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import Stage from '../../../canvas/Stage.svelte';
  import type { CommandId } from '../../../session/commands';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { useModuleView } from '../../voxels/module-view.svelte';
  import ViewButtons from '../../voxels/ViewButtons.svelte';
  import type { FaceTool } from './face-layout';
  import FaceNet from './FaceNet.svelte';
  import FaceOrbit from './FaceOrbit.svelte';

  const { tile, tool, buttons }: { tile: Tile; tool: FaceTool; buttons: readonly CommandId[] } =
    $props();
  const view = useModuleView();
</script>

<Stage label="Module tools">
  {#snippet tools()}
    {#each buttons as id (id)}<CommandButton {id} />{/each}
    <hr />
    <ViewButtons />
  {/snippet}
  {#if view.isFlat}<FaceNet {tile} {tool} />{:else}<FaceOrbit {tile} {tool} />{/if}
</Stage>
