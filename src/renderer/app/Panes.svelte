<script lang="ts">
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import type { LayoutName } from '../../protocol/calls';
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

  /** Sizes are in per cent. In the Level layout the map's canvas has seven tenths of the window. */
  const lists: Record<LayoutName, number> = $state({ tiles: 18, level: 14.5 });
  let tile: number = $state(33);
  let sockets: number = $state(28);
  /** A report's pictures and charts need more room than a list. */
  const dock = $state({ list: 26, report: 42 });

  const session = useSession();
  const { panes } = session;
  const { sample, hasLayers } = $derived(session.selection);
  const isLevel = $derived(panes.layout === 'level');
  const docked = $derived(panes.dockTab === 'report' ? 'report' : 'list');
</script>

<main>
  <PaneGroup direction="horizontal">
    <CollapsiblePane
      name="lists"
      order={1}
      size={lists[panes.layout]}
      onresize={(size) => (lists[panes.layout] = size)}
      minSize={12}
    >
      <div class={['pane', { dense: hasLayers || isLevel }]}>
        {#if hasLayers}<LayerList />{/if}
        {#if sample && isLevel}
          <div class="pane"><ColorList /></div>
        {:else if sample}
          <PaneGroup direction="vertical">
            <Pane defaultSize={42} minSize={12}><ColorList /></Pane>
            <PaneResizer aria-label="Resize the pattern list" />
            <Pane defaultSize={58} minSize={20}><PatternBrowser /></Pane>
          </PaneGroup>
        {:else}
          <!-- One tile list for both layouts, so that it keeps its search and its place. -->
          <PaneGroup direction="vertical">
            <Pane order={1} minSize={20}><TileList /></Pane>
            {#if !isLevel}
              <PaneResizer aria-label="Resize the socket list" />
              <Pane order={2} defaultSize={sockets} onResize={(it) => (sockets = it)} minSize={10}>
                <SocketList />
              </Pane>
            {/if}
          </PaneGroup>
        {/if}
      </div>
    </CollapsiblePane>
    <PaneResizer aria-label="Resize the lists" />
    {#if !isLevel}
      <Pane order={2} defaultSize={tile} onResize={(size) => (tile = size)} minSize={24}>
        {#if sample}<SamplePane {sample} />{:else}<TilePane />{/if}
      </Pane>
      <PaneResizer aria-label="Resize the tile and the map" />
    {/if}
    <Pane order={3} minSize={33}>
      <PaneGroup direction="vertical">
        <Pane minSize={35}><MapPane /></Pane>
        <PaneResizer aria-label="Resize the dock" />
        <CollapsiblePane
          name="dock"
          size={dock[docked]}
          minSize={12}
          onresize={(size) => (dock[docked] = size)}
        >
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

  /* The column is narrow, or three lists share it. */
  .dense {
    container: lists / inline-size;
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
