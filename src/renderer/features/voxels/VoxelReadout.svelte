<!-- Where the tool would act, or how large the box is. -->
<script lang="ts">
  import { clippedBox, holdsVoxel, targetOf } from '../../../core/models/voxel-brush';
  import type { VoxelAim } from '../../../core/models/voxel-brush';
  import Readout from '../../canvas/Readout.svelte';
  import { useVoxelEditor } from './voxel-editor.svelte';

  const { aim }: { aim?: VoxelAim } = $props();
  const editor = useVoxelEditor();

  const facts = $derived.by(() => {
    const { model, tool, dragged } = editor;
    if (!model || !aim) return [];
    const box = dragged && clippedBox(model, dragged[0]);
    if (box) return [(['x', 'y', 'z'] as const).map((it) => box[1][it] - box[0][it] + 1).join('×')];
    const at = tool === 'add' ? targetOf(aim, tool) : aim.voxel;
    return [holdsVoxel(model, at) && `(${at.x}, ${at.y}, ${at.z})`];
  });
</script>

<Readout label="Voxel under the pointer" {facts} />
