<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isPicture } from '../../../core/document/images';
  import { tileModelOf } from '../../../core/rules/tile-model';
  import { counted } from '../../../core/words';
  import { useCommands } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import Empty from '../../ui/Empty.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import ContradictionsView from './ContradictionsView.svelte';
  import FiguresView from './figures/FiguresView.svelte';
  import SeedsView from './seeds/SeedsView.svelte';
  import TilesView from './shares/TilesView.svelte';
  import { useReports } from './reports.svelte';
  import type { ReportView } from './reports.svelte';

  const { missingTiles }: { missingTiles: Snippet } = $props();
  const session = useSession();
  const reports = $derived.by(useReports());
  const commands = useCommands();
  const { latest, error } = $derived(reports);
  const { isWorking } = $derived(reports.report);

  const views: [ReportView, string][] = $derived([
    ['seeds', 'Seeds'],
    ['tiles', isPicture(session.source) ? 'Colour shares' : 'Tile shares'],
    ['contradictions', 'Contradictions'],
    ['figures', 'Figures'],
  ]);

  /** With the shares of the current layer. */
  const ofLayer = $derived.by(() => {
    const stats = latest?.output.stats;
    if (!stats?.layers) return stats;
    const layer = stats.layers.find(({ id }) => id === session.selection.map.layerId);
    return layer && { ...stats, tiles: layer.tiles };
  });

  const note = $derived.by(() => {
    if (!latest) return error;
    const { map, runs } = latest.input;
    const { hasLayers, map: layer } = session.selection;
    const part = hasLayers && reports.view === 'tiles' ? `, layer “${layer.layerId}”` : '';
    return reports.isStale
      ? 'Changed since this run. Run it again.'
      : `Seeds ${map.seed} to ${map.seed + runs - 1} of “${layer.id}”${part}`;
  });
</script>

{#snippet runButton()}
  <button class="primary" disabled={isWorking} onclick={() => commands.run('report.run')}>
    Run {counted(reports.runs, 'seed')}
  </button>
{/snippet}

{#snippet invitation()}
  <Empty>
    {error ?? 'See how often this map is solved, how varied it is, and where the solver struggles.'}
    {@render runButton()}
  </Empty>
{/snippet}

{#if session.tileset.tiles.length === 0}
  <Empty>Add a tile, and the report can judge what the tileset makes.</Empty>
{:else}
  <section aria-label="Report">
    <header class="row">
      <div class="row views" role="group" aria-label="Parts of the report">
        {#each views as [view, label] (view)}
          <button
            class="text"
            aria-pressed={view === reports.view}
            onclick={() => (reports.view = view)}
          >
            {label}
          </button>
        {/each}
      </div>
      <p class="row grow hint" role="status" aria-label="Report status" aria-busy={isWorking}>
        {#if error || reports.isStale}<StatusIcon kind={error ? 'error' : 'warning'} />{/if}
        <span class="clip" title={note}>{note}</span>
      </p>
    </header>
    <div class="body">
      {#if reports.view === 'seeds'}
        <SeedsView invitation={runButton} />
      {:else if reports.view === 'tiles'}
        <TilesView stats={ofLayer} />
      {:else if reports.view === 'contradictions'}
        <div class="contradictions">
          {#if latest}
            <ContradictionsView stats={latest.output.stats} map={latest.input.map} />
          {:else}
            <div class="invitation">{@render invitation()}</div>
          {/if}
          {#if tileModelOf(session.layerRules).matchesSockets}<div class="grow missing">
              {@render missingTiles()}
            </div>{/if}
        </div>
      {:else if latest}
        <FiguresView {...latest.output} />
      {:else}
        {@render invitation()}
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  header {
    flex: none;
    padding: 3px 0;
    border-top: 1px solid var(--line);
    --control: 22px;
  }

  .views {
    flex: none;
    gap: 2px;
    font-size: 12px;
  }

  p {
    justify-content: end;
    padding-right: 4px;
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
  }

  .body > :global(.columns) {
    display: flex;
    flex: 1;
    gap: 12px;
    --control: 22px;
  }

  .contradictions {
    display: flex;
    flex: 1;
    gap: 14px;
    min-height: 150px;
    padding-top: 3px;
  }

  .invitation {
    display: flex;
    flex: 0 0 36%;
  }

  .invitation:only-child {
    flex: 1;
  }

  .missing {
    overflow: auto;
  }
</style>
