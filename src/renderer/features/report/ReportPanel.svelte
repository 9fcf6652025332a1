<script lang="ts">
  import { isPicture } from '../../../core/document/images';
  import { counted } from '../../../core/words';
  import { useCommands, useEditor } from '../../session/context';
  import Empty from '../../ui/Empty.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import MissingTiles from '../diagnostics/explain/MissingTiles.svelte';
  import ContradictionsView from './ContradictionsView.svelte';
  import type { ReportView } from './reports.svelte';
  import SeedsView from './SeedsView.svelte';
  import TilesView from './TilesView.svelte';

  const editor = useEditor();
  const commands = useCommands();
  const { reporting } = $derived(editor);
  const { latest, error } = $derived(reporting);
  const { isWorking } = $derived(reporting.report);

  const views: [ReportView, string][] = $derived([
    ['seeds', 'Seeds'],
    ['tiles', isPicture(editor.source) ? 'Colour shares' : 'Tile shares'],
    ['contradictions', 'Contradictions'],
  ]);

  const note = $derived.by(() => {
    if (!latest) return error;
    const { map, runs } = latest.question;
    return reporting.isStale
      ? 'Changed since this run. Run it again.'
      : `Seeds ${map.seed} to ${map.seed + runs - 1} of “${editor.selection.map.id}”`;
  });
</script>

{#snippet invitation()}
  <Empty>
    {error ?? 'See how often this map is solved, how varied it is, and where the solver struggles.'}
    <button class="primary" disabled={isWorking} onclick={() => commands.run('report.run')}>
      Run {counted(reporting.runs, 'seed')}
    </button>
  </Empty>
{/snippet}

{#if editor.tileset.tiles.length === 0}
  <Empty>Add a tile, and the report can judge what the tileset makes.</Empty>
{:else}
  <section aria-label="Report">
    <header class="row">
      <div class="row views" role="group" aria-label="Parts of the report">
        {#each views as [view, label] (view)}
          <button
            class="text"
            aria-pressed={view === reporting.view}
            onclick={() => (reporting.view = view)}
          >
            {label}
          </button>
        {/each}
      </div>
      <p class="row grow hint" role="status" aria-label="Report status" aria-busy={isWorking}>
        {#if error || reporting.isStale}<StatusIcon kind={error ? 'error' : 'warning'} />{/if}
        <span class="clip" title={note}>{note}</span>
      </p>
    </header>
    <div class="body">
      {#if reporting.view === 'tiles'}
        <TilesView stats={latest?.answer.stats} />
      {:else if reporting.view === 'contradictions'}
        <div class="contradictions">
          {#if latest}
            <ContradictionsView stats={latest.answer.stats} map={latest.question.map} />
          {:else}
            <div class="invitation">{@render invitation()}</div>
          {/if}
          {#if !editor.source.patterns}<div class="grow missing"><MissingTiles /></div>{/if}
        </div>
      {:else if latest}
        <SeedsView {...latest.answer} />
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
