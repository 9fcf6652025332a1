<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Stage from '../../canvas/Stage.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import DrawCanvas from './DrawCanvas.svelte';
  import { DRAW_TOOLS } from './drawing.svelte';
  import FrameStrip from './FrameStrip.svelte';
  import Palette from './Palette.svelte';
  import ToolOptions from './ToolOptions.svelte';

  const { tile, ...canvas }: ComponentProps<typeof DrawCanvas> = $props();
</script>

<ToolOptions />
<Stage label="{tile ? 'Tile' : 'Sample'} tools">
  {#snippet tools()}
    {#each DRAW_TOOLS as tool (tool)}<CommandButton id="tool.{tool}" />{/each}
    {#if !tile}<hr />
      <CommandButton id="tool.pattern" />{/if}
    <hr />
    <CommandButton id="view.fitTile" />
  {/snippet}
  <DrawCanvas {tile} {...canvas} />
</Stage>
{#if tile}<FrameStrip {tile} />{/if}
<div class="tool-options"><Palette /></div>
