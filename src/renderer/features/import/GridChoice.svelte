<!-- Two cells of a `.fields` grid: the shape of the cells that some art is for. -->
<script lang="ts">
  import type { GridName } from '../../../core/grid/grid';
  import Select from '../../ui/Select.svelte';

  const OPTIONS: readonly (readonly [GridName, string])[] = [
    ['square', 'Squares'],
    ['isometric', 'Isometric diamonds'],
    ['hex-pointy', 'Pointy hexagons'],
    ['hex-flat', 'Flat hexagons'],
  ];

  const { value, onchange }: { value: GridName; onchange: (grid: GridName) => void } = $props();
</script>

<span>Grid</span>
<Select label="Grid" {value} options={OPTIONS} {onchange} />
