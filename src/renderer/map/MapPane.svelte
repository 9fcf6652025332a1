<script lang="ts">
  import { termsOf } from '../../core/rules/terms';
  import Stage from '../canvas/Stage.svelte';
  import CommandButton from '../controls/CommandButton.svelte';
  import Empty from '../controls/Empty.svelte';
  import InspectorCard from '../inspect/InspectorCard.svelte';
  import SeedStrip from '../report/SeedStrip.svelte';
  import { useEditor } from '../state/context';
  import BrushOptions from '../steer/BrushOptions.svelte';
  import MapTools from '../steer/MapTools.svelte';
  import EntropyButton from '../watch/EntropyButton.svelte';
  import EntropyLegend from '../watch/EntropyLegend.svelte';
  import Transport from '../watch/Transport.svelte';
  import WatchCanvas from '../watch/WatchCanvas.svelte';
  import MapBar from './MapBar.svelte';
  import MapCanvas from './MapCanvas.svelte';
  import MapNote from './MapNote.svelte';
  import MapStatus from './MapStatus.svelte';
  import ReachLegend from './ReachLegend.svelte';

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
