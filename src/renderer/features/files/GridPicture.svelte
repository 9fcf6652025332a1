<!-- A few cells of a grid. -->
<script lang="ts">
  import { gridOf } from '../../../core/grid/grids';
  import { projectionOf } from '../../../core/document/projection';
  import type { GridChoice } from './grid-choices';

  const { choice }: { choice: GridChoice } = $props();
  const grid = $derived(gridOf(choice.shape(true)));
  const { unit } = $derived(projectionOf(choice.initial));
  const { width, height } = $derived(grid.geometry.extent);

  function outlineOf(cell: number): string {
    const corners = grid.geometry.polygon(grid.placeOf(cell));
    return corners.map(({ x, y }) => `${x * unit.width},${y * unit.height}`).join(' ');
  }
</script>

<svg viewBox="0 0 {width * unit.width} {height * unit.height}" aria-hidden="true">
  {#each { length: grid.cellCount }, cell (cell)}<polygon points={outlineOf(cell)} />{/each}
</svg>

<style>
  svg {
    width: 52px;
    height: 38px;
    overflow: visible;
  }

  polygon {
    fill: color-mix(in srgb, currentColor 14%, transparent);
    stroke: currentColor;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
