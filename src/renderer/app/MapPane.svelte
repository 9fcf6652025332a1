<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import TreePalm from '@lucide/svelte/icons/tree-palm';
  import { termsOf } from '../../core/rules/terms';
  import { stacked } from '../canvas/painter';
  import Stage from '../canvas/Stage.svelte';
  import { useExplainer } from '../features/diagnostics/explain/explainer.svelte';
  import MapNote from '../features/diagnostics/explain/MapNote.svelte';
  import { useInspector } from '../features/diagnostics/inspect/inspector.svelte';
  import InspectorCard from '../features/diagnostics/inspect/InspectorCard.svelte';
  import NoSockets from '../features/infer/NoSockets.svelte';
  import { useMapEditor } from '../features/map/map-editor.svelte';
  import ShapePanel from '../features/map/shape/ShapePanel.svelte';
  import BrushOptions from '../features/map/toolbar/BrushOptions.svelte';
  import MapTools from '../features/map/toolbar/MapTools.svelte';
  import LevelRail from '../features/map/view/LevelRail.svelte';
  import MapBar from '../features/map/view/MapBar.svelte';
  import MapCanvas from '../features/map/view/MapCanvas.svelte';
  import MapStatus from '../features/map/view/MapStatus.svelte';
  import ReachLegend from '../features/map/view/ReachLegend.svelte';
  import ToolHint from '../features/map/view/ToolHint.svelte';
  import { useReports } from '../features/report/reports.svelte';
  import SeedStrip from '../features/report/seeds/SeedStrip.svelte';
  import WalkableSockets from '../features/sockets/WalkableSockets.svelte';
  import EntropyLegend from '../features/watch/EntropyLegend.svelte';
  import { usePlayback } from '../features/watch/playback.svelte';
  import Transport from '../features/watch/Transport.svelte';
  import WatchCanvas from '../features/watch/WatchCanvas.svelte';
  import type { CommandId } from '../session/commands';
  import { useSession } from '../session/session.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Empty from '../ui/Empty.svelte';
  import Flyout from '../ui/Flyout.svelte';
  import MenuButton from '../ui/MenuButton.svelte';
  import DockButtons from './DockButtons.svelte';

  const SHOWN: CommandId[] = [
    'view.presetFrames',
    'view.zoneOutlines',
    'view.markerBadges',
    'view.mapGrid',
    'view.animation',
  ];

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
  const showsMap = $derived(
    !mapEditor.isWatching && !mapEditor.awaitsSockets && session.tileset.tiles.length > 0,
  );
  const offersWalkable = $derived.by(() => {
    const { hasSample, map } = session.selection;
    const isWalked = mapEditor.showsReach || map.connect !== 'none';
    return session.panes.layout === 'level' && isWalked && !hasSample && !map.movement;
  });
  $effect(() => playback.updateEntropy());
</script>

<section
  class={['pane', session.panes.layout, { solid: session.cellType.isSolid }]}
  aria-label="Map"
>
  <div class="head">
    <MapBar />
    {#if !mapEditor.isWatching}
      <div class="options">
        <div class="row shape">
          <Flyout
            label="Shape"
            class="text"
            side={session.panes.besideMap}
            align="start"
            bind:open={session.panes.flyouts.shape}
          >
            {#snippet button()}<TreePalm size={16} /><span>Shape</span>{/snippet}
            <ShapePanel />
          </Flyout>
        </div>
        <BrushOptions />
      </div>
    {/if}
  </div>
  <Stage label="Map tools">
    {#snippet tools()}
      <MapTools />
    {/snippet}
    {#if session.tileset.tiles.length === 0}
      <Empty>
        The map appears here as soon as there is a {termsOf(session.source).tile} to make it from.
      </Empty>
    {:else if mapEditor.isWatching}
      <WatchCanvas />
    {:else if mapEditor.awaitsSockets}
      <NoSockets />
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
    {#if session.cellType.isSolid && (showsMap || mapEditor.isWatching)}<LevelRail />{/if}
  </Stage>
  {#if mapEditor.isWatching}
    <Transport />
  {:else if session.tileset.tiles.length > 0}
    <SeedStrip />
    {#if playback.showsEntropy}<EntropyLegend />{/if}
  {/if}
  {#if mapEditor.showsReach && !mapEditor.isWatching}<ReachLegend />{/if}
  <div class="foot">
    <div class="row advice">
      {#if showsMap}<ToolHint />{/if}
    </div>
    {#if showsMap}<div class="failure"><MapNote /></div>{/if}
    <div class="row overlays">
      <CommandButton id="view.violations" text="Violations" />
      <CommandButton id="view.reach" text="Reachability" />
      {#if offersWalkable}<WalkableSockets />{/if}
      {#if playback.showsEntropy}<CommandButton id="watch.entropy" text="Entropy" />{/if}
      <MenuButton label="Show on the map" icon={Eye} ids={SHOWN} />
    </div>
    <div class="row status">
      <MapStatus />
      <CommandButton id="report.strip" />
      {#if session.panes.layout === 'level'}
        <CommandButton id="view.constraints" />
        <CommandButton id="view.report" />
      {/if}
      <DockButtons />
    </div>
  </div>
</section>

<style>
  .solid {
    --level-rail: 40px;
  }

  .head {
    flex: none;
    container: map-head / inline-size;
  }

  .options {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    border-top: 1px solid var(--line);
    --control: 24px;
  }

  .shape {
    padding-inline: 2px;
    border-right: 1px solid var(--line);
  }

  .foot {
    position: relative;
    display: grid;
    flex: none;
    grid-template: 'advice advice' 30px 'overlays status' 30px / auto minmax(0, 1fr);
    container-type: inline-size;
    --control: 24px;
  }

  .advice {
    grid-area: advice;
    padding-inline: 12px 8px;
    border-bottom: 1px solid var(--line);
  }

  .failure {
    position: absolute;
    inset: auto 0 30px;
  }

  .overlays {
    grid-area: overlays;
    gap: 2px;
    padding-left: 4px;
  }

  .status {
    grid-area: status;
    gap: 2px;
    padding-right: 4px;
  }

  /* The map's status needs the room more than these words do. */
  @container (width < 560px) {
    .overlays :global(.text) {
      gap: 0;
      padding: 0;
      font-size: 0;
    }
  }

  /* With the width of the window, one row above the map and one below it are enough. */
  .level .head {
    display: flex;
    flex-direction: row-reverse;
    --bar: 30px;
    --control: 24px;
  }

  .level .head > :global(.bar) {
    padding-block: 3px;
  }

  .level .options {
    flex: 1;
    min-width: 0;
    border-top: 0;
    border-right: 1px solid var(--line);
  }

  @container (width < 1000px) {
    .level .shape span {
      display: none;
    }
  }

  .level .foot {
    grid-template: 'overlays advice status' 28px / auto minmax(0, 1fr) auto;
  }

  .level .advice {
    border: 0;
  }

  /* It takes the place of the hint and the overlays' buttons, which leaves the map in sight. */
  .level .failure {
    grid-area: 1 / 1 / 2 / 3;
    bottom: 0;
  }

  .level .foot:has(:global([role='alert'])) .overlays {
    visibility: hidden;
  }

  /* The note says the same, and needs the room. */
  .level .foot:has(:global([role='alert'])) .status :global([role='status']) {
    width: 1px;
    opacity: 0;
  }
</style>
