<script lang="ts">
  import type { GridShape } from '../../../core/grid/grid';
  import { gridOf } from '../../../core/grid/grids';
  import type { Point } from '../../../core/points';
  import { hotspots } from '../../../core/stats/heat';
  import { percent } from '../../../core/stats/stats';
  import type { Stats } from '../../../core/stats/stats';
  import { counted, listed } from '../../../core/words';
  import { coverOf } from '../../canvas/ground';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import { heatColor, heatMark } from './heat-painter';

  const { stats, map }: { stats: Stats; map: GridShape } = $props();

  const NAMED_SPOTS = 3;

  const session = useSession();
  const grid = $derived(gridOf(map));
  const { extent } = $derived(grid.geometry);
  const { unit } = $derived(session.projection);
  const pathOf = (polygons: readonly Point[][]): string =>
    polygons
      .map((it) => `M${it.map(({ x, y }) => `${x * unit.width} ${y * unit.height}`).join('L')}z`)
      .join('');
  const { span } = $derived(stats.heat);
  const spots = $derived(hotspots(stats.heat));
  const total = $derived(spots.reduce((sum, { count }) => sum + count, 0));
  const hottest = $derived(
    listed(
      spots.slice(0, NAMED_SPOTS).map((it) => `${percent(it.count / total)} at ${grid.nameOf(it)}`),
    ),
  );
</script>

<figure>
  {#if total > 0}
    <svg
      viewBox="0 0 {extent.width * unit.width} {extent.height * unit.height}"
      role="img"
      aria-label="Heat map of {counted(total, 'contradiction')}: {hottest}"
    >
      <path d={pathOf(coverOf(grid))} fill="#10131a" />
      {#each spots as spot (spot)}
        {const warmth = $derived(spot.count / spots[0].count)}
        <path d={pathOf([heatMark(grid.geometry, spot, span, warmth)])} fill={heatColor(warmth)}>
          <title>{counted(spot.count, 'contradiction')} at {grid.nameOf(spot)}</title>
        </path>
      {/each}
    </svg>
    <figcaption class="hint">
      {counted(total, 'contradiction')}. Most often
      {span > 1 ? `in the ${span}×${span} cells from` : 'at'}
      {grid.nameOf(spots[0])}: {counted(spots[0].count, 'time')}.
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
