<!-- A few cells of a grid. -->
<script lang="ts">
  import { projectionOf } from '../../../../core/document/tiles/projection';
  import { gridOf } from '../../../../core/grid/grids';
  import type { GridChoice } from './grid-choices';

  /** A pile of three, seen from a corner. */
  const CUBE_FACES = [
    [0, -1],
    [-0.87, 0.5],
    [0.87, 0.5],
  ].flatMap(([x, y]) =>
    [
      [0, 0, -0.87, -0.5, 0, -1, 0.87, -0.5],
      [0, 0, -0.87, -0.5, -0.87, 0.5, 0, 1],
      [0, 0, 0.87, -0.5, 0.87, 0.5, 0, 1],
    ].map((face) => face.map((it, at) => it + (at % 2 ? y : x)).join(' ')),
  );

  const { choice }: { choice: GridChoice } = $props();
  const grid = $derived(gridOf(choice.shape(true)));
  const { unit } = $derived(projectionOf(choice.initial));
  const { width, height } = $derived(grid.geometry.extent);

  function outlineOf(cell: number): string {
    const corners = grid.geometry.polygon(grid.placeOf(cell));
    return corners.map(({ x, y }) => `${x * unit.width},${y * unit.height}`).join(' ');
  }
</script>

{#if grid.cellType.isSolid}
  <svg viewBox="-1.75 -2 3.5 3.5" aria-hidden="true">
    {#each CUBE_FACES as points (points)}<polygon {points} />{/each}
  </svg>
{:else}
  <svg viewBox="0 0 {width * unit.width} {height * unit.height}" aria-hidden="true">
    {#each { length: grid.cellCount }, cell (cell)}<polygon points={outlineOf(cell)} />{/each}
  </svg>
{/if}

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
