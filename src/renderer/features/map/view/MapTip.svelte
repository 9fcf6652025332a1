<!-- Floats below some rows of the map, or above them where there is no room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '../../../../core/numbers';
  import { toScreen } from '../../../canvas/painter';
  import { useMapEditor } from '../map-editor.svelte';

  const WIDTH = 280;
  const CLEARANCE = 10;

  /** In cells: where its middle goes, and what it must leave in sight. */
  const {
    x,
    top,
    bottom,
    children,
  }: { x: number; top: number; bottom: number; children: Snippet } = $props();
  const mapEditor = useMapEditor();

  let height: number = $state(0);
  const place = $derived.by(() => {
    const { view } = mapEditor.viewport;
    const [from, to] = [top, bottom].map((y) => toScreen(view, { x, y }));
    const below = to.y + CLEARANCE;
    const above = from.y - CLEARANCE - height;
    return {
      x: clamp(to.x - WIDTH / 2, CLEARANCE, view.frame.width - WIDTH - CLEARANCE),
      y: below + height < view.frame.height ? below : Math.max(CLEARANCE, above),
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
