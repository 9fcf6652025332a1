<script lang="ts">
  import { ContextMenu } from 'bits-ui';
  import { onDestroy, untrack } from 'svelte';
  import { layersOf } from '../../../core/document/layers';
  import type { Tile } from '../../../core/document/model';
  import {
    subsetOf,
    switchesIn,
    switchesWithZones,
  } from '../../../core/document/tiles/tile-filters';
  import { moveTile } from '../../../core/edits/tiles/tiles';
  import { clamp } from '../../../core/numbers';
  import { useCommands } from '../../session/commands';
  import type { CommandId } from '../../session/commands';
  import { keysOf } from '../../session/keyboard';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import MenuItems from '../../ui/MenuItems.svelte';
  import { gridStep, stableDerived, VirtualList } from '../../ui/virtual-list.svelte';
  import VirtualGrid from '../../ui/VirtualGrid.svelte';
  import { GROUP_KEYS } from '../sockets/marking.svelte';
  import SubsetBar from './SubsetBar.svelte';
  import TileEntry from './TileEntry.svelte';

  const MENU: CommandId[][] = [
    ['tile.add', 'tile.duplicate', 'tile.rename', 'tile.delete'],
    ['tile.join', 'tile.split'],
    ['markings.copy', 'markings.paste'],
    ['tile.selectAll', 'subset.switch'],
  ];
  const KEYS: Record<string, CommandId> = {
    ...GROUP_KEYS,
    Delete: 'tile.delete',
    Backspace: 'tile.delete',
  };

  const session = useSession();
  const commands = useCommands();
  let dragged: string | undefined = $state();
  let dropTarget: string | undefined = $state();
  /** Where Ctrl and the arrows have gone without selecting. */
  let roamedId: string | undefined = $state();

  const { listed: tiles, search } = $derived(session.selection);
  const pickedId = $derived(session.selection.tiles.item?.id);
  const selectedId = $derived(session.selection.tile?.id);
  const activeIndex = $derived(tiles.findIndex(({ id }) => id === (roamedId ?? selectedId)));
  // Every entry reads these, and a stroke changes the document on every move of the pointer.
  const activePlace = stableDerived(() => activeIndex);
  const chosenNames = stableDerived(() => session.selection.chosenIds.join('@'));
  const subset = stableDerived(() => subsetOf(session.tileset, session.selection.map));
  const chosen = $derived(new Set(chosenNames().split('@')));
  const isOnEverywhere = $derived(switchesIn(subset()));
  const layers = $derived(
    layersOf(session.selection.wholeMap).map((layer) => ({
      id: layer.layerId,
      has: switchesWithZones(session.tileset, layer),
    })),
  );
  const isOn = $derived(layers[session.selection.layerIndex].has);

  const count = stableDerived(() => tiles.length);
  const list = new VirtualList(count, { width: 68, height: 83 });

  // A tile that is added, renamed or picked must not be hidden by the search.
  $effect(() => {
    roamedId = undefined;
    if (pickedId !== undefined && untrack(() => activeIndex) < 0) session.selection.search = '';
  });
  onDestroy(() => (session.selection.search = ''));

  function select({ id }: Tile): void {
    roamedId = undefined;
    session.selection.selectTile(id, id === selectedId ? session.selection.orientation : 0);
  }

  function press(event: PointerEvent, tile: Tile): void {
    const isForMenu = event.button !== 0;
    if (isForMenu && chosen.has(tile.id)) return;
    if (event.shiftKey) session.selection.extendTo(tile.id, tiles);
    else if (event.ctrlKey || event.metaKey) session.selection.toggleTile(tile.id);
    else select(tile);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { selection } = session;
    const keys = keysOf(event);
    const active = tiles[Math.max(0, activeIndex)];
    const step = gridStep(event);
    const target = step && tiles[clamp(activeIndex + step, 0, tiles.length - 1)];
    if (target && event.shiftKey) selection.extendTo(target.id, tiles);
    else if (target && keys.startsWith('Mod+')) roamedId = target.id;
    else if (target) select(target);
    else if (keys === ' ' || keys === 'Mod+ ') selection.toggleTile(active.id);
    else if (keys === 'Mod+A') commands.run('tile.selectAll');
    else if (keys === 'Escape') select(active);
    // While drawing, one goes by way of the list to paste pixels into another tile.
    else if (keys in GROUP_KEYS && commands.isEnabled('pixels.paste')) return;
    else if (keys in KEYS) commands.run(KEYS[keys]);
    else return;
    event.preventDefault();
  }

  function drop(target: Tile): void {
    const id = dragged;
    dragged = dropTarget = undefined;
    if (id === undefined) return;
    session.selection.tiles.select(id);
    session.edit('Move tile', (set) => moveTile(set, id, set.tiles.indexOf(target)));
  }
</script>

<section class="pane" aria-label="Tiles">
  <div class="bar">
    <h2>Tiles</h2>
    <input
      class="grow"
      type="search"
      aria-label="Search tiles"
      placeholder="Name or tag"
      bind:value={session.selection.search}
    />
    <CommandButton id="tile.add" />
  </div>

  {#if tiles.length === 0}
    <Empty>
      {search ? `No name or tag is like “${search}”.` : 'No tiles yet. Add one with +.'}
    </Empty>
  {:else}
    <ContextMenu.Root>
      <ContextMenu.Trigger class="tile-room" tabindex={-1}>
        <VirtualGrid
          {list}
          activeIndex={activePlace()}
          role="listbox"
          aria-label="Tiles"
          aria-multiselectable="true"
          aria-activedescendant={activeIndex < 0 ? undefined : `tile-${activeIndex}`}
          tabindex={0}
          {onkeydown}
          onblur={() => (roamedId = undefined)}
        >
          {#each tiles.slice(list.first, list.end) as tile, offset (tile.id)}
            {const index = $derived(list.first + offset)}
            <TileEntry
              id="tile-{index}"
              {tile}
              isOn={isOn(tile.id)}
              isZoned={isOn(tile.id) && !isOnEverywhere(tile.id)}
              otherLayer={isOn(tile.id) ? undefined : layers.findLast((it) => it.has(tile.id))?.id}
              isChosen={chosen.has(tile.id)}
              isActive={index === activePlace()}
              isDropTarget={dropTarget === tile.id && dragged !== tile.id}
              aria-posinset={index + 1}
              aria-setsize={count()}
              draggable="true"
              onpointerdown={(event) => press(event, tile)}
              ondblclick={() => commands.run('tile.rename')}
              ondragstart={() => (dragged = tile.id)}
              ondragover={(event) => {
                if (dragged === undefined) return;
                event.preventDefault();
                dropTarget = tile.id;
              }}
              ondrop={() => drop(tile)}
              ondragend={() => (dragged = dropTarget = undefined)}
            />
          {/each}
        </VirtualGrid>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content class="floating menu" preventScroll={false}>
          <MenuItems
            items={MENU.flatMap((ids) => [
              'separator' as const,
              ...ids.filter((id) => commands.isOffered(id)).map((id) => commands.menuItem(id)),
            ]).slice(1)}
          />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  {/if}
  {#if session.tileset.subsets?.length}<SubsetBar />{/if}
</section>

<style>
  section :global(.tile-room) {
    flex: 1;
    min-height: 0;
    outline: none;
  }
</style>
