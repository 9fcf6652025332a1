<!-- The headline figures, and the chosen one seed by seed. -->
<script lang="ts">
  import type { Stats } from '../../../../core/stats/stats';
  import type { Sample } from '../../../../core/stats/tally';
  import { describeSample, MEASURES } from '../measures';
  import type { MeasureName } from '../measures';
  import { useReports } from '../reports.svelte';
  import SeedChart from './SeedChart.svelte';

  const { stats, samples }: { stats: Stats; samples: readonly Sample[] } = $props();
  const reports = $derived.by(useReports());
  const listed = $derived(
    Object.entries(MEASURES).filter(
      ([name]) => name !== 'patternDistance' || stats.patternDistance,
    ),
  );
  const measure = $derived(MEASURES[reports.measure]);

  const notable: [label: string, sample?: Sample][] = $derived.by(() => {
    const ranked = samples
      .filter((sample) => measure.of(sample) !== undefined)
      .sort((a, b) => measure.of(a)! - measure.of(b)!);
    const [lowest, highest] = [ranked.at(0), ranked.at(-1)];
    if (!lowest || measure.of(lowest) === measure.of(highest!)) return [];
    const [low, high] = measure.answers ?? ['Lowest', 'Highest'];
    return [
      [low, lowest],
      [high, highest],
    ];
  });

  /** Each press takes the next, and the last leads back to the first. */
  const nextFailure = $derived.by(() => {
    const failures = samples.filter(({ outcome }) => outcome !== 'solved');
    const at = failures.findIndex(({ seed }) => seed === reports.shownSeed);
    return failures.at((at + 1) % failures.length);
  });
</script>

{#snippet seedButton(label: string, sample?: Sample)}
  {#if sample}
    <button
      class="framed"
      title={describeSample(measure, sample)}
      onclick={() => reports.loadSeed(sample.seed)}
    >
      <span class="muted">{label}</span> seed {sample.seed}
    </button>
  {/if}
{/snippet}

<div class="columns">
  <div class="figures" role="group" aria-label="Figures">
    {#each listed as [name, { label, headline }] (name)}
      <button
        class="text"
        aria-pressed={name === reports.measure}
        onclick={() => (reports.measure = name as MeasureName)}
      >
        {label} <strong>{headline(stats) ?? '–'}</strong>
      </button>
    {/each}
  </div>
  <div class="detail">
    <p class="hint">{measure.explain(stats)}</p>
    <SeedChart
      {samples}
      {measure}
      shownSeed={reports.isStale ? undefined : reports.shownSeed}
      onpick={(seed) => reports.loadSeed(seed)}
    />
    <div class="row notable">
      {#each notable as [label, sample] (label)}{@render seedButton(label, sample)}{/each}
      {@render seedButton('No map', nextFailure)}
    </div>
  </div>
</div>

<style>
  .figures {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 208px;
  }

  .figures button {
    flex: 1;
    justify-content: space-between;
    max-height: 34px;
    font-size: 12.5px;
  }

  strong {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .detail {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    padding-top: 3px;
  }

  .notable {
    flex-wrap: wrap;
    justify-content: center;
    min-height: var(--control);
    font-size: var(--small);
  }
</style>
