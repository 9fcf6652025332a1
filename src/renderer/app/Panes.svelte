<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import PatternBrowser from '../features/learn/patterns/PatternBrowser.svelte';
  import ColorList from '../features/learn/sample/ColorList.svelte';
  import SamplePane from '../features/learn/sample/SamplePane.svelte';
  import LayerList from '../features/map/layers/LayerList.svelte';
  import SocketList from '../features/sockets/SocketList.svelte';
  import TileList from '../features/tiles/TileList.svelte';
  import { useSession } from '../session/session.svelte';
  import CollapsiblePane from './CollapsiblePane.svelte';
  import Dock from './Dock.svelte';
  import MapPane from './MapPane.svelte';
  import TilePane from './TilePane.svelte';

  /** The report's charts need about this many pixels, and may take up to this share of the column. */
  const REPORT = { pixels: 340, mostPercent: 42 };

  const session = useSession();
  const { sample } = $derived(session.selection);
  let main: HTMLElement | undefined = $state();
  const dockSize = $derived(
    session.panes.dockTab === 'report' && main
      ? Math.min(REPORT.mostPercent, (100 * REPORT.pixels) / main.clientHeight)
      : undefined,
  );
</script>

<main bind:this={main}>
  <PaneGroup direction="horizontal">
    <CollapsiblePane name="lists" defaultSize={18} minSize={12}>
      <div class={['pane', { dense: session.selection.hasLayers }]}>
        {#if session.selection.hasLayers}<LayerList />{/if}
        {#if sample}
          <PaneGroup direction="vertical">
            <Pane defaultSize={42} minSize={12}><ColorList /></Pane>
            <PaneResizer aria-label="Resize the pattern list" />
            <Pane defaultSize={58} minSize={20}><PatternBrowser /></Pane>
          </PaneGroup>
        {:else}
          <PaneGroup direction="vertical">
            <Pane defaultSize={68} minSize={20}><TileList /></Pane>
            <PaneResizer aria-label="Resize the socket list" />
            <Pane defaultSize={32} minSize={10}><SocketList /></Pane>
          </PaneGroup>{/if}
      </div>
    </CollapsiblePane>
    <PaneResizer aria-label="Resize the lists" />
    <Pane defaultSize={33} minSize={24}>
      {#if sample}<SamplePane {sample} />{:else}<TilePane />{/if}
    </Pane>
    <PaneResizer aria-label="Resize the tile and the map" />
    <Pane defaultSize={49} minSize={33}>
      <PaneGroup direction="vertical">
        <Pane defaultSize={82} minSize={35}><MapPane /></Pane>
        <PaneResizer aria-label="Resize the dock" />
        <CollapsiblePane name="dock" defaultSize={18} minSize={12} wantedSize={dockSize}>
          <Dock />
        </CollapsiblePane>
      </PaneGroup>
    </Pane>
  </PaneGroup>
</main>

<style>
  main {
    flex: 1;
    min-height: 0;
  }

  /* Three lists share the column. */
  .dense {
    --bar: 30px;
    --control: 22px;
  }

  .dense :global(.bar) {
    padding-block: 3px;
  }

  main :global([data-pane-resizer]) {
    position: relative;
    z-index: 1;
    flex: 0 0 1px;
    background: var(--line);
  }

  /* The line is thin, but easy to catch. */
  main :global([data-pane-resizer])::after {
    content: '';
    position: absolute;
    inset: -3px;
  }

  main :global([data-pane-resizer]:is(:hover, [data-active])) {
    background: var(--accent);
  }
</style>
