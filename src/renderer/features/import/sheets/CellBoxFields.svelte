<!-- Rows of a `.fields` grid: where the cell lies in a tile's art. -->
<script lang="ts">
  import type { CellBox } from '../../../../core/grid/cell-type';
  import { LIMITS } from '../../../../core/limits';
  import NumberField from '../../../ui/NumberField.svelte';

  const { cell, onchange }: { cell: CellBox; onchange: (change: Partial<CellBox>) => void } =
    $props();
</script>

{#snippet field(label: string, name: keyof CellBox, min: number)}
  <NumberField
    {label}
    value={cell[name]!}
    {min}
    max={LIMITS.tileSide}
    digits={4}
    oncommit={(value) => onchange({ [name]: value })}
  />
{/snippet}

<span>Cell size</span>
<div class="row">
  {@render field('Cell width', 'width', 2)} × {@render field('Cell height', 'height', 2)}
</div>
<span>Cell at</span>
<div class="row">
  {@render field('Cell from the left', 'x', -LIMITS.tileSide)}
  <span class="muted">left</span>
  {@render field('Cell from the top', 'y', -LIMITS.tileSide)}
  <span class="muted">top</span>
</div>
{#if cell.side !== undefined}
  <span>Side</span>
  <div class="row">{@render field('Length of a side', 'side', 1)}</div>
{/if}
