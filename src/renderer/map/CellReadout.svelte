<script lang="ts">
  import { contains, indexAt, samePoint } from '../../core/geometry';
  import type { Point } from '../../core/geometry';
  import { describePreset } from '../../core/tileset/presets';
  import { placeOf } from '../../core/words';
  import Readout from '../canvas/Readout.svelte';
  import type { Shown } from '../state/live-preview.svelte';

  const { shown, cell }: { shown: Shown; cell: Point } = $props();

  const facts = $derived.by(() => {
    const { layout, map, emptied } = shown;
    const index = indexAt(layout, cell);
    const preset = map.presets.find((other) => samePoint(other, cell));
    return [
      placeOf(cell),
      layout.variants[layout.cells[index]] ?? (emptied.includes(index) ? 'no tile' : 'undecided'),
      preset && `preset: ${describePreset(preset)}`,
      map.markers.find((other) => samePoint(other, cell))?.kind,
    ];
  });
</script>

{#if contains(shown.layout, cell)}
  <Readout label="Cell under the pointer" {facts} />
{/if}
