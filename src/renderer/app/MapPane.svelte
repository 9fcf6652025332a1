<script lang="ts">
  import { termsOf } from '../../core/rules/terms';
  import Stage from '../canvas/Stage.svelte';
  import MapNote from '../features/diagnostics/explain/MapNote.svelte';
  import InspectorCard from '../features/diagnostics/inspect/InspectorCard.svelte';
  import BrushOptions from '../features/map/toolbar/BrushOptions.svelte';
  import MapTools from '../features/map/toolbar/MapTools.svelte';
  import MapBar from '../features/map/view/MapBar.svelte';
  import MapCanvas from '../features/map/view/MapCanvas.svelte';
  import MapStatus from '../features/map/view/MapStatus.svelte';
  import ReachLegend from '../features/map/view/ReachLegend.svelte';
  import SeedStrip from '../features/report/SeedStrip.svelte';
  import EntropyButton from '../features/watch/EntropyButton.svelte';
  import EntropyLegend from '../features/watch/EntropyLegend.svelte';
  import Transport from '../features/watch/Transport.svelte';
  import WatchCanvas from '../features/watch/WatchCanvas.svelte';
  import { useEditor } from '../session/context';
  import CommandButton from '../ui/CommandButton.svelte';
  import Empty from '../ui/Empty.svelte';

  const editor = useEditor();
</script>

<section class="pane" aria-label="Map">
  <MapBar />
  {#if !editor.playback.isOpen}
    <div class="options">
      <BrushOptions />
      <div class="row seeds"><CommandButton id="report.strip" /></div>
    </div>
  {/if}
  <Stage label="Map tools">
    {#snippet tools()}
      <MapTools />
    {/snippet}
    {#if editor.tileset.tiles.length === 0}
      <Empty>
        The map appears here as soon as there is a {termsOf(editor.source).tile} to make it from.
      </Empty>
    {:else if editor.playback.isOpen}
      <WatchCanvas />
    {:else}
      <MapCanvas />
      <InspectorCard />
    {/if}
  </Stage>
  {#if editor.playback.isOpen}
    <Transport />
  {:else if editor.tileset.tiles.length > 0}
    <SeedStrip />
    <MapNote />
    {#if editor.playback.showsEntropy}<EntropyLegend />{/if}
  {/if}
  {#if editor.workspace.showsReach && !editor.playback.isOpen}<ReachLegend />{/if}
  <div class="bar">
    <CommandButton id="view.violations" text="Violations" />
    <CommandButton id="view.reach" text="Reachability" />
    <EntropyButton />
    <MapStatus />
    <CommandButton id="view.dock" />
  </div>
</section>

<style>
  .options {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .seeds {
    padding-right: 10px;
    border-top: 1px solid var(--line);
    --control: 24px;
  }
</style>
