<!-- Two cells of a `.fields` grid: the shape of the cells that some art is for. -->
<script lang="ts">
  import { GRID_NAMES } from '../../../core/grid/grid';
  import type { GridName } from '../../../core/grid/grid';
  import Select from '../../ui/Select.svelte';

  const LABELS: Record<GridName, string> = {
    square: 'Squares',
    isometric: 'Isometric diamonds',
    'hex-pointy': 'Pointy hexagons',
    'hex-flat': 'Flat hexagons',
  };

  const { value, onchange }: { value: GridName; onchange: (grid: GridName) => void } = $props();
</script>

<span>Grid</span>
<Select
  label="Grid"
  {value}
  options={GRID_NAMES.map((name) => [name, LABELS[name]] as const)}
  {onchange}
/>
