<!-- The frames of an animated tile. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Tile } from '../../../core/document/model';
  import { deleteFrame, setFrameDuration } from '../../../core/edits/tiles/frames';
  import { useSession } from '../../session/session.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { useDrawing } from './drawing.svelte';

  const LONGEST_FRAME = 65_535;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const drawing = useDrawing();
  const { frame } = $derived(drawing);
</script>

{#if frame !== undefined && tile.frames}
  <div class="row strip" role="toolbar" aria-label="Frames">
    <div class="row grow frames">
      {#each tile.frames as { image }, index (index)}
        <button
          aria-label="Frame {index + 1}"
          aria-pressed={index === frame}
          onclick={() => (drawing.wantedFrame = index)}
        >
          <Picture raster={image} size={24} />
        </button>
      {/each}
    </div>
    <NumberField
      label="Frame duration"
      value={tile.frames[frame].duration}
      min={1}
      max={LONGEST_FRAME}
      digits={4}
      oncommit={(time) =>
        session.edit('Set duration', (set) => setFrameDuration(set, tile.id, frame, time))}
    />
    <span class="hint">ms</span>
    <button
      aria-label="Delete the frame"
      title="Delete the frame"
      onclick={() => session.edit('Delete frame', (set) => deleteFrame(set, tile.id, frame))}
    >
      <Trash size={15} />
    </button>
  </div>
{/if}

<style>
  .strip {
    flex: none;
    padding: 3px 8px;
    border-top: 1px solid var(--line);
  }

  .frames {
    gap: 2px;
    overflow-x: auto;
    --control: 32px;
  }

  .frames button {
    flex: none;
    padding: 4px;
  }
</style>
