<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import { searchTiles } from '../../../../core/document/tiles/tile-filters';
  import { colorOf } from '../../../../core/learn/picture';
  import { clamp } from '../../../../core/numbers';
  import { CLEAR } from '../../../../core/pixels/color';
  import { colorUses } from '../../../../core/pixels/palette';
  import { useSession } from '../../../session/session.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { gridStep, VirtualList } from '../../../ui/virtual-list.svelte';
  import VirtualGrid from '../../../ui/VirtualGrid.svelte';
  import { useDrawing } from '../../draw/drawing.svelte';
  import ColorRow from './ColorRow.svelte';

  const session = useSession();
  const drawing = useDrawing();
  let query: string = $state('');

  const selection = $derived(session.selection);
  const all = $derived(session.tileset.tiles);
  const tiles = $derived(searchTiles(all, query));
  const art = $derived(drawing.target?.art);
  const uses = $derived(colorUses(art ? [art] : []));
  const activeIndex = $derived(tiles.findIndex(({ id }) => id === selection.tile?.id));
  const chosen = $derived(new Set(selection.chosenIds));
  const list = new VirtualList(
    () => tiles.length,
    () => ({ width: Infinity, height: 28 }),
  );

  function choose(tile: Tile): void {
    const color = colorOf(session.tileset, tile);
    selection.selectTile(tile.id);
    if (color === CLEAR) drawing.tool = 'eraser';
    else drawing.choose(color);
  }

  /** Several colours make a preset that leaves the choice among them to the solver. */
  function press(event: MouseEvent, tile: Tile): void {
    if (event.shiftKey) selection.extendTo(tile.id, tiles);
    else if (event.ctrlKey || event.metaKey) selection.toggleTile(tile.id);
    else choose(tile);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = session.panes.wantedField ? undefined : gridStep(event);
    if (!step) return;
    event.preventDefault();
    // The focused row may leave the page.
    event.currentTarget.focus();
    choose(tiles[clamp(activeIndex + step, 0, tiles.length - 1)]);
  }

  $effect(() => {
    if (session.panes.wantedField === 'tile') query = '';
  });
</script>

<section class="pane" aria-label="Colours">
  <div class="bar">
    <h2>Colours</h2>
    <input
      class="grow"
      type="search"
      aria-label="Search colours"
      placeholder="Search"
      bind:value={query}
    />
  </div>
  {#if tiles.length === 0}
    <Empty>No name is like “{query}”.</Empty>
  {:else}
    <VirtualGrid {list} {activeIndex} role="list" aria-label="Colours" tabindex={-1} {onkeydown}>
      {#each tiles.slice(list.first, list.end) as tile, offset (list.first + offset)}
        {const color = $derived(colorOf(session.tileset, tile))}
        <ColorRow
          {tile}
          {color}
          share={(uses.get(color) ?? 0) / (art?.pixels.length ?? 1)}
          isChosen={chosen.has(tile.id)}
          isActive={list.first + offset === Math.max(0, activeIndex)}
          onclick={(event) => press(event, tile)}
        />
      {/each}
    </VirtualGrid>
  {/if}
</section>

<style>
  section {
    container-type: inline-size;
  }

  @container (width < 200px) {
    h2 {
      display: none;
    }
  }
</style>
