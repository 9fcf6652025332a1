<script lang="ts">
  import TreePalm from '@lucide/svelte/icons/tree-palm';
  import { termsOf } from '../../core/rules/terms';
  import { stacked } from '../canvas/painter';
  import Stage from '../canvas/Stage.svelte';
  import { useExplainer } from '../features/diagnostics/explain/explainer.svelte';
  import MapNote from '../features/diagnostics/explain/MapNote.svelte';
  import { useInspector } from '../features/diagnostics/inspect/inspector.svelte';
  import InspectorCard from '../features/diagnostics/inspect/InspectorCard.svelte';
  import { useMapEditor } from '../features/map/map-editor.svelte';
  import ShapePanel from '../features/map/shape/ShapePanel.svelte';
  import BrushOptions from '../features/map/toolbar/BrushOptions.svelte';
  import MapTools from '../features/map/toolbar/MapTools.svelte';
  import LevelRail from '../features/map/view/LevelRail.svelte';
  import MapBar from '../features/map/view/MapBar.svelte';
  import MapCanvas from '../features/map/view/MapCanvas.svelte';
  import MapStatus from '../features/map/view/MapStatus.svelte';
  import ReachLegend from '../features/map/view/ReachLegend.svelte';
  import { useReports } from '../features/report/reports.svelte';
  import SeedStrip from '../features/report/SeedStrip.svelte';
  import EntropyLegend from '../features/watch/EntropyLegend.svelte';
  import { usePlayback } from '../features/watch/playback.svelte';
  import Transport from '../features/watch/Transport.svelte';
  import WatchCanvas from '../features/watch/WatchCanvas.svelte';
  import { useSession } from '../session/session.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Empty from '../ui/Empty.svelte';
  import Flyout from '../ui/Flyout.svelte';

  const session = useSession();
  const mapEditor = useMapEditor();
  const playback = $derived.by(usePlayback());
  const reports = $derived.by(useReports());
  const explainer = $derived.by(useExplainer());
  const inspector = $derived.by(useInspector());
  const heat = $derived(stacked(playback.painter, reports.painter));
  const overlay = $derived(stacked(explainer.painter, inspector.painter));
  const highlights = $derived([
    ...reports.highlights,
    ...explainer.highlights,
    ...inspector.highlights,
  ]);
  $effect(() => playback.updateEntropy());
</script>

<section class="pane" aria-label="Map">
  <MapBar />
  {#if !mapEditor.isWatching}
    <div class="options">
      <div class="row shape">
        <Flyout
          label="Shape"
          class="text"
          side="left"
          align="start"
          bind:open={session.panes.flyouts.shape}
        >
          {#snippet button()}<TreePalm size={16} />Shape{/snippet}
          <ShapePanel />
        </Flyout>
      </div>
      <BrushOptions />
      <div class="row seeds"><CommandButton id="report.strip" /></div>
    </div>
  {/if}
  <Stage label="Map tools">
    {#snippet tools()}
      <MapTools />
    {/snippet}
    {#snippet aside()}
      {#if session.cellType.isSolid && session.tileset.tiles.length > 0}<LevelRail />{/if}
    {/snippet}
    {#if session.tileset.tiles.length === 0}
      <Empty>
        The map appears here as soon as there is a {termsOf(session.source).tile} to make it from.
      </Empty>
    {:else if mapEditor.isWatching}
      <WatchCanvas />
    {:else}
      <MapCanvas
        {heat}
        {overlay}
        tint={playback.painter}
        {highlights}
        {inspector}
        hasFailure={!!explainer.failure}
      />
      <InspectorCard />
    {/if}
  </Stage>
  {#if mapEditor.isWatching}
    <Transport />
  {:else if session.tileset.tiles.length > 0}
    <SeedStrip />
    <MapNote />
    {#if playback.showsEntropy}<EntropyLegend />{/if}
  {/if}
  {#if mapEditor.showsReach && !mapEditor.isWatching}<ReachLegend />{/if}
  <div class="bar">
    <CommandButton id="view.violations" text="Violations" />
    <CommandButton id="view.reach" text="Reachability" />
    {#if mapEditor.isWatching || playback.showsEntropy}
      <CommandButton id="watch.entropy" text="Entropy" />
    {/if}
    <MapStatus />
    <CommandButton id="view.dock" />
  </div>
</section>

<style>
  .options {
    display: grid;
    flex: none;
    grid-template-columns: auto minmax(0, 1fr) auto;
  }

  .shape,
  .seeds {
    border-top: 1px solid var(--line);
    --control: 24px;
  }

  .shape {
    padding-inline: 2px;
    border-right: 1px solid var(--line);
  }

  .seeds {
    padding-right: 10px;
  }
</style>
