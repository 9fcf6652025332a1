<!-- Floats below some rows of the map, or above them where there is no room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '../../../../core/numbers';
  import { useMapEditor } from '../map-editor.svelte';

  const WIDTH = 280;
  const CLEARANCE = 10;

  /** In CSS pixels: where its middle goes, and what it must leave in sight. */
  const {
    x,
    top,
    bottom,
    children,
  }: { x: number; top: number; bottom: number; children: Snippet } = $props();
  const mapEditor = useMapEditor();

  let height: number = $state(0);
  const place = $derived.by(() => {
    const { frame } = mapEditor.camera;
    const below = bottom + CLEARANCE;
    const above = top - CLEARANCE - height;
    return {
      x: clamp(x - WIDTH / 2, CLEARANCE, frame.width - WIDTH - CLEARANCE),
      y: below + height < frame.height ? below : Math.max(CLEARANCE, above),
    };
  });
</script>

<div
  class="floating"
  role="tooltip"
  style:width="{WIDTH}px"
  style:left="{place.x}px"
  style:top="{place.y}px"
  bind:clientHeight={height}
>
  {@render children()}
</div>

<style>
  .floating {
    position: absolute;
    padding: 10px 12px;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
