<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { footprintOn, isBig } from '../../../core/document/tiles/footprint';
  import type { Side } from '../../../core/grid/cell-type';
  import { faceSide } from '../../../core/grid/cube/face';
  import { LIMITS } from '../../../core/limits';
  import { counted } from '../../../core/words';
  import { useSession } from '../../session/session.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import BrushSocket from './BrushSocket.svelte';
  import { divideSides, SEGMENT_COUNTS } from './commands';

  const PATCH_COUNTS = [1, 2, 3, 4, 8];

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  let chosenSide: Side | 'all' = $state('all');
  const footprint = $derived(footprintOn(session.tileset, tile));
  const sides = $derived(chosenSide === 'all' ? session.cellType.sides : [chosenSide]);
  const { isSolid } = $derived(session.cellType);
  const patchCounts = $derived([...new Set(sides.map((side) => faceSide(tile.edges[side])))]);

  function hasCount(count: number): boolean {
    if (isSolid) return patchCounts.every((it) => it === count);
    return sides.every((side) => tile.edges[side].length === footprint.segmentsFor(side, count));
  }
</script>

<div class="tool-options two-rows">
  <div class="row">
    {#if isSolid}
      <span class="muted" title="Patches each way, on a whole face">Patches</span>
    {:else}
      <span class="muted" title={isBig(tile) ? 'Segments for each cell of a side' : undefined}>
        {isBig(tile) ? 'Per cell' : 'Segments'}
      </span>
    {/if}
    <Select
      label="Sides to divide"
      value={chosenSide}
      options={[
        ['all', 'all sides'] as const,
        ...session.cellType.sides.map((side) => [side, side] as const),
      ]}
      onchange={(side) => (chosenSide = side)}
    />
    <div class="grow segmented">
      {#each isSolid ? PATCH_COUNTS : SEGMENT_COUNTS as count (count)}
        <button
          aria-label={isSolid ? `${count}×${count} patches` : counted(count, 'segment')}
          aria-pressed={hasCount(count)}
          onclick={() => divideSides(session, tile.id, sides, count)}
        >
          {count}
        </button>
      {/each}
    </div>
    {#if isSolid}
      <NumberField
        label="Patches each way"
        placeholder="–"
        value={patchCounts.length === 1 ? patchCounts[0] : undefined}
        min={1}
        max={LIMITS.faceSide}
        digits={2}
        oncommit={(count) => divideSides(session, tile.id, sides, count)}
      />
    {/if}
  </div>
  <div class="row">
    <BrushSocket />
  </div>
</div>

<style>
  .segmented button {
    flex: 1;
    min-width: 14px;
  }
</style>
