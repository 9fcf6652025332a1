<script lang="ts">
  import type { Size } from '../../../core/points';
  import { hotspots } from '../../../core/stats/heat';
  import { percent } from '../../../core/stats/stats';
  import type { Stats } from '../../../core/stats/stats';
  import { counted, listed, placeOf } from '../../../core/words';
  import CommandButton from '../../ui/CommandButton.svelte';
  import { heatColor, heatSize } from './heat-painter';

  const { stats, map }: { stats: Stats; map: Size } = $props();

  const NAMED_SPOTS = 3;

  const { span } = $derived(stats.heat);
  const spots = $derived(hotspots(stats.heat));
  const total = $derived(spots.reduce((sum, { count }) => sum + count, 0));
  const hottest = $derived(
    listed(
      spots.slice(0, NAMED_SPOTS).map((it) => `${percent(it.count / total)} at ${placeOf(it)}`),
    ),
  );
</script>

<figure>
  {#if total > 0}
    <svg
      viewBox="0 0 {map.width} {map.height}"
      role="img"
      aria-label="Heat map of {counted(total, 'contradiction')}: {hottest}"
    >
      <rect width={map.width} height={map.height} fill="#10131a" />
      {#each spots as spot (spot)}
        {const warmth = $derived(spot.count / spots[0].count)}
        {const side = $derived(span * heatSize(warmth))}
        <rect
          x={spot.x + (span - side) / 2}
          y={spot.y + (span - side) / 2}
          width={side}
          height={side}
          fill={heatColor(warmth)}
        >
          <title>{counted(spot.count, 'contradiction')} at {placeOf(spot)}</title>
        </rect>
      {/each}
    </svg>
    <figcaption class="hint">
      {counted(total, 'contradiction')}. Most often
      {span > 1 ? `in the ${span}×${span} cells from` : 'at'}
      {placeOf(spots[0])}: {counted(spots[0].count, 'time')}.
    </figcaption>
    <CommandButton id="report.heat" text="Show on the map" />
  {:else}
    <figcaption class="muted">
      {stats.impossible > 0
        ? 'The map is impossible before any choice is made.'
        : `No contradiction struck in ${counted(stats.runs, 'run')}.`}
    </figcaption>
  {/if}
</figure>

<style>
  figure {
    display: flex;
    flex: 0 0 36%;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 0;
    margin: 0;
    text-align: center;
    text-wrap: balance;
    --control: 24px;
  }

  figure:only-child {
    flex: 1;
  }

  svg {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }
</style>
