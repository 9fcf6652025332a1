<!-- What the seeds look like, and whether and how long they play. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import type { Snippet } from 'svelte';
  import { clamp } from '../../../../core/numbers';
  import { figure, JOINS, percent } from '../../../../core/stats/stats';
  import { hasEnds } from '../../../../core/walks/markers';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Select from '../../../ui/Select.svelte';
  import TipButton from '../../../ui/TipButton.svelte';
  import { MEASURES } from '../measures';
  import { useReports } from '../reports.svelte';
  import { seedsFrom, seedsInOrder } from './seed-order';
  import type { SeedOrder } from './seed-order';
  import SeedCard from './SeedCard.svelte';

  /** In CSS pixels: the room that a card takes round its picture, and the least for the picture. */
  const FRAME = { width: 10, height: 22 };
  const LEAST = { width: 88, height: 68 };
  const MOST_ROWS = 3;

  const { invitation }: { invitation: Snippet } = $props();
  const session = useSession();
  const reports = $derived.by(useReports());
  const { thumbnails, latest } = $derived(reports);
  const { stats, samples } = $derived(latest?.output ?? { stats: undefined, samples: undefined });
  const refusal = $derived(thumbnails.refusal ?? thumbnails.job.error);
  const isInSight = $derived(!session.panes.collapsed.dock);
  let width: number = $state(0);
  let height: number = $state(0);
  let wantedOrder: SeedOrder = $state('seed');

  const joinsMarkers = $derived(stats?.joins === 'markers');
  const orders = $derived(
    (
      [
        ['seed', 'By seed', true],
        ['shortest', 'Shortest first', stats?.routeLength],
        ['longest', 'Longest first', stats?.routeLength],
        [
          'failures',
          'Failures first',
          stats && (joinsMarkers ? stats.connected! : stats.solved) < stats.runs,
        ],
      ] as const
    ).flatMap(([order, text, isOffered]) => (isOffered ? [[order, text] as const] : [])),
  );
  const order = $derived(orders.some(([it]) => it === wantedOrder) ? wantedOrder : 'seed');
  /** Before there is a report, its seeds are shown. Picking one does not move them. */
  const firstSeed = $derived.by(() => {
    void [reports.mapKey, reports.report.isWorking];
    return untrack(() => session.selection.map.seed);
  });
  const all = $derived(samples ? seedsInOrder(samples, order) : seedsFrom(firstSeed, reports.runs));

  const rows = $derived(clamp(Math.floor(height / (LEAST.height + FRAME.height)), 1, MOST_ROWS));
  const size = $derived(
    thumbnails.sizeWithin({
      width: Math.max(1, Math.min(width - FRAME.width, Math.max(width / 3, 2 * LEAST.width))),
      height: Math.max(1, height / rows - FRAME.height),
    }),
  );
  const columns = $derived(Math.floor(width / (Math.max(LEAST.width, size.width) + FRAME.width)));
  const count = $derived(all.length);
  /** Assigned to, and back at the first page whenever the list is another. */
  let skipped = $derived.by(() => {
    void [order, count, reports.mapKey];
    return 0;
  });
  const seeds = $derived(all.slice(skipped, skipped + rows * columns));

  $effect(() => {
    const shown = reports;
    if (!isInSight) return;
    untrack(() => {
      shown.thumbnails.follow(() => seeds);
      shown.runIfUnasked();
    });
  });
</script>

{#snippet fact(label: string, value: string, hint: string)}
  <div class="row" title={hint}>
    <dt class="grow muted">{label}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<div class="columns">
  <div class="summary">
    {#if stats}
      {const { solved, runs, connected, joins, routeLength: route } = $derived(stats)}
      <dl>
        {@render fact('Solved', percent(solved / runs), MEASURES.solved.explain(stats))}
        {#if joins}
          {@render fact(
            joinsMarkers ? 'Playable' : 'All joined',
            percent(connected! / runs),
            `Seeds whose map is solved, and in which ${JOINS[joins]}.`,
          )}
        {/if}
        {#if route}
          {@render fact(
            'Route',
            `${Math.round(route.mean).toLocaleString('en')} steps`,
            MEASURES.routeLength.explain(stats),
          )}
          {@render fact(
            'Range',
            `${figure(route.min)} to ${figure(route.max)}`,
            'The shortest route of any seed, and the longest.',
          )}
        {/if}
      </dl>
      {#if joins && !hasEnds(session.selection.wholeMap)}
        <p class="hint">Place an entrance and an exit to see routes.</p>
      {/if}
    {:else if reports.report.isWorking}
      <p class="hint">Making {counted(reports.runs, 'map')}…</p>
    {:else}
      {@render invitation()}
    {/if}
    {#if !refusal}
      <div class="row paging">
        {#if orders.length > 1}
          <Select
            label="Order of the seeds"
            value={order}
            options={orders}
            onchange={(it) => (wantedOrder = it)}
          />
        {/if}
        <TipButton
          label="Previous page of seeds"
          disabled={skipped === 0}
          onclick={() => (skipped = Math.max(0, skipped - rows * columns))}
        >
          <ChevronLeft size={16} />
        </TipButton>
        <TipButton
          label="Next page of seeds"
          disabled={skipped + seeds.length >= all.length}
          onclick={() => (skipped += seeds.length)}
        >
          <ChevronRight size={16} />
        </TipButton>
      </div>
    {/if}
  </div>
  <div class="grow room" bind:clientWidth={width} bind:clientHeight={height}>
    {#if refusal}
      <Empty>{refusal}</Empty>
    {:else}
      <div
        class="cards"
        role="group"
        aria-label="Seeds"
        style:--columns={columns}
        style:--rows={rows}
      >
        {#each seeds as seed (seed)}<SeedCard {seed} {size} showsRoute />{/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .summary {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    width: 164px;
    padding: 4px 0 0 9px;
    font-size: 12.5px;
  }

  dl {
    display: grid;
    gap: 3px;
    margin: 0;
  }

  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .paging {
    justify-content: end;
    gap: 0;
    margin-top: auto;
    font-size: var(--small);
  }

  .paging :global(select) {
    flex: 1;
    padding-inline: 3px 0;
  }

  .room {
    position: relative;
  }

  /* Out of the flow, so that the cards never size the room that sizes them. */
  .cards {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  }
</style>
