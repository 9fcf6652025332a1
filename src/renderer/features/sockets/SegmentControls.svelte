<script lang="ts">
  import { footprintOn, isBig } from '../../../core/document/footprint';
  import type { Tile } from '../../../core/document/model';
  import { setSegmentCount } from '../../../core/edits/edges';
  import type { Side } from '../../../core/grid/cell-type';
  import { counted } from '../../../core/words';
  import { useSession } from '../../session/session.svelte';
  import Select from '../../ui/Select.svelte';
  import BrushSocket from './BrushSocket.svelte';
  import { SEGMENT_COUNTS } from './commands';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  let chosenSide: Side | 'all' = $state('all');
  const footprint = $derived(footprintOn(session.tileset, tile));
  const sides = $derived(chosenSide === 'all' ? session.cellType.sides : [chosenSide]);
</script>

<div class="controls">
  <div class="row">
    <span class="muted" title={isBig(tile) ? 'Segments for each cell of a side' : undefined}>
      {isBig(tile) ? 'Per cell' : 'Segments'}
    </span>
    <Select
      label="Sides to divide"
      value={chosenSide}
      options={[
        ['all', 'all sides'] as const,
        ...session.cellType.sides.map((side) => [side, side] as const),
      ]}
      onchange={(side) => (chosenSide = side)}
    />
    <div class="row counts">
      {#each SEGMENT_COUNTS as count (count)}
        <button
          aria-label={counted(count, 'segment')}
          aria-pressed={sides.every(
            (side) => tile.edges[side].length === footprint.segmentsFor(side, count),
          )}
          onclick={() =>
            session.edit('Divide edges', (set) => setSegmentCount(set, tile.id, sides, count))}
        >
          {count}
        </button>
      {/each}
    </div>
  </div>
  <div class="row">
    <BrushSocket />
  </div>
</div>

<style>
  .controls {
    display: grid;
    grid-template: 1fr 1fr / minmax(0, 1fr);
    gap: 6px;
    height: 100%;
  }

  .counts {
    flex: 1;
    gap: 0;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .counts button {
    flex: 1;
    min-width: 14px;
  }
</style>
