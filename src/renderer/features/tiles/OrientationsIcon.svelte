<!-- The letter F in each orientation of a set. -->
<script lang="ts">
  import type { CellType, OrientationSet } from '../../../core/grid/cell-type';
  import { CellFigure } from '../../../core/grid/cell-figure';

  const STEP = 12;

  const { cellType, set, height }: { cellType: CellType; set: OrientationSet; height: number } =
    $props();
  const figure = $derived(new CellFigure(cellType.plan));
  const orientations = $derived(cellType.orientationSets[set]);
  const rows = $derived(orientations.length > 8 ? 3 : orientations.length > 2 ? 2 : 1);
  const lines = $derived(Math.max(2, rows));
  const columns = $derived(orientations.length / rows);
</script>

<svg
  viewBox="{-STEP / 2} {(-STEP * (lines + 1 - rows)) / 2} {columns * STEP} {lines * STEP}"
  {height}
  width={(height * columns) / lines}
  aria-hidden="true"
>
  {#each orientations as orientation, index (orientation)}
    {const place = $derived(
      `translate(${(index % columns) * STEP} ${Math.floor(index / columns) * STEP})`,
    )}
    <path
      d="M-3-4h6v2h-4v1.5h3v2h-3V4h-2z"
      fill="currentColor"
      transform="{place} {figure.transform(orientation)}"
    />
  {/each}
</svg>
