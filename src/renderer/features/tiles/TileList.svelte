<script lang="ts">
  import ListTree from '@lucide/svelte/icons/list-tree';
  import { ContextMenu } from 'bits-ui';
  import { onDestroy, untrack } from 'svelte';
  import { layersOf } from '../../../core/document/layers';
  import type { Tile } from '../../../core/document/model';
  import { GROUPINGS } from '../../../core/document/tiles/groupings';
  import {
    subsetOf,
    switchesIn,
    switchesWithZones,
  } from '../../../core/document/tiles/tile-filters';
  import { moveTile } from '../../../core/edits/tiles/tiles';
  import type { Size } from '../../../core/points';
  import { useCommands } from '../../session/commands';
  import type { CommandId } from '../../session/commands';
  import { keysOf } from '../../session/keyboard';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import MenuButton from '../../ui/MenuButton.svelte';
  import MenuItems from '../../ui/MenuItems.svelte';
  import { stableDerived, VirtualList } from '../../ui/virtual-list.svelte';
  import VirtualGrid from '../../ui/VirtualGrid.svelte';
  import { entryAfterKey } from '../../ui/virtual-rows';
  import { GROUP_KEYS } from '../sockets/marking.svelte';
  import GroupField from './GroupField.svelte';
  import GroupHeading from './GroupHeading.svelte';
  import { denseSide, ENTRY_SIZES, LEAST_DENSE, styleForNames } from './list-layout';
  import SubsetBar from './SubsetBar.svelte';
  import { useTileList } from './tile-list.svelte';
  import type { ListGroup } from './tile-list.svelte';
  import TileEntry from './TileEntry.svelte';

  /** A tile, or without one its group's heading. */
  interface ListEntry {
    readonly key: string;
    readonly group: ListGroup;
    readonly tile?: Tile;
  }

  const MENU: CommandId[][] = [
    ['tile.add', 'tile.duplicate', 'tile.rename', 'tile.delete'],
    ['tile.join', 'tile.split'],
    ['tile.group', 'tile.fold'],
    ['markings.copy', 'markings.paste'],
    ['tile.selectAll', 'subset.switch'],
  ];
  const VIEW_MENU = [
    ...(['tile.dense', 'separator'] as const),
    ...GROUPINGS.map((grouping) => `tile.groupBy.${grouping}` as const),
    ...(['separator', 'tile.group', 'tile.foldAll'] as const),
  ];
  const KEYS: Record<string, CommandId> = {
    ...GROUP_KEYS,
    Delete: 'tile.delete',
    Backspace: 'tile.delete',
  };

  const session = useSession();
  const commands = useCommands();
  const view = $derived.by(useTileList());
  let dragged: string | undefined = $state();
  let dropKey: string | undefined = $state();
  /** Where the keyboard has gone without selecting. */
  let roamedKey: string | undefined = $state();

  const { search } = $derived(session.selection);
  const entries = $derived(
    view.groups.flatMap((group): ListEntry[] => [
      // No tile's id has an "@".
      ...(view.hasHeadings ? [{ key: `@${group.name}`, group }] : []),
      ...(view.isFolded(group.name)
        ? []
        : group.tiles.map((tile) => ({ key: tile.id, group, tile }))),
    ]),
  );
  const tiles = $derived(entries.flatMap(({ tile }) => tile ?? []));
  const current = $derived(new Map(session.tileset.tiles.map((tile) => [tile.id, tile])));
  const places = $derived(new Map(tiles.map(({ id }, at) => [id, at + 1])));
  const pickedId = $derived(session.selection.tiles.item?.id);
  const selectedId = $derived(session.selection.tile?.id);
  const activeIndex = $derived.by(() => {
    const { tile } = session.selection;
    const keys = [roamedKey, tile?.id, tile && `@${view.groupOf(tile)}`];
    const found = keys.map((wanted) => entries.findIndex((it) => it.key === wanted && isStop(it)));
    return found.find((index) => index >= 0) ?? -1;
  });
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

  const count = stableDerived(() => entries.length);
  const listStyle = stableDerived(() =>
    view.isDense ? 'dense' : styleForNames(session.rulesTileset.tiles.map(({ id }) => id)),
  );
  const list: VirtualList = new VirtualList(
    count,
    () => entrySize,
    () => new Set(entries.flatMap(({ tile }, index) => (tile ? [] : index))),
  );
  const entrySize: Size = $derived.by(() => {
    const style = listStyle();
    if (style !== 'dense') return ENTRY_SIZES[style];
    const sizes = view.allGroups.map(({ tiles }) => tiles.length);
    const side = denseSide(list.room, sizes, LEAST_DENSE[session.panes.layout]);
    return { width: side, height: side };
  });

  // A tile that is added, renamed or picked must not be hidden by the search or a fold.
  $effect(() => {
    roamedKey = undefined;
    if (pickedId === undefined) return;
    untrack(() => {
      const { selection } = session;
      if (!selection.isListed) selection.search = '';
      view.folded.delete(view.groupOf(selection.tiles.item!));
    });
  });
  onDestroy(() => (session.selection.search = ''));

  function isStop({ tile, group }: ListEntry): boolean {
    return tile !== undefined || view.isFolded(group.name);
  }

  function select({ id }: Tile): void {
    roamedKey = undefined;
    session.selection.selectTile(id, id === selectedId ? session.selection.orientation : 0);
  }

  function press(event: PointerEvent, tile: Tile): void {
    const isForMenu = event.button !== 0;
    if (isForMenu && chosen.has(tile.id)) return;
    if (event.shiftKey) session.selection.extendTo(tile.id, tiles);
    else if (event.ctrlKey || event.metaKey) session.selection.toggleTile(tile.id);
    else select(tile);
  }

  /** A click folds it, and with a modifier or the menu's button it selects the group's tiles. */
  function pressHeading(event: PointerEvent, { name, tiles }: ListGroup): void {
    const ids = tiles.map(({ id }) => id);
    const adds = event.ctrlKey || event.metaKey;
    if (event.button === 0 && !event.shiftKey && !adds) view.toggleFold(name);
    else session.selection.selectTiles(adds ? [...chosen, ...ids] : ids);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { selection } = session;
    const keys = keysOf(event);
    const active = entries[activeIndex] ?? entries.find(isStop)!;
    const next = entryAfterKey(list.rows, activeIndex, event.key, (at) => isStop(entries[at]));
    const target = next === undefined ? undefined : entries[next];
    if (target?.tile && event.shiftKey) selection.extendTo(target.tile.id, tiles);
    else if (target?.tile && !keys.startsWith('Mod+')) select(target.tile);
    else if (target) roamedKey = target.key;
    else if (keys === 'Enter' || (keys === ' ' && !active.tile)) toggleFold(active);
    else if (active.tile && (keys === ' ' || keys === 'Mod+ ')) selection.toggleTile(active.key);
    else if (keys === 'Mod+A') commands.run('tile.selectAll');
    else if (active.tile && keys === 'Escape') select(active.tile);
    else if (keys in GROUP_KEYS && isClipboardTaken()) return;
    // On a heading, these would act on tiles that are somewhere else.
    else if (active.tile && keys in KEYS) commands.run(KEYS[keys]);
    else return;
    event.preventDefault();
  }

  /** One goes by way of the list to paste pixels into another tile, or between strokes on a level. */
  function isClipboardTaken(): boolean {
    return session.panes.layout === 'level' || commands.isEnabled('pixels.paste');
  }

  function toggleFold({ group, tile }: ListEntry): void {
    if (!view.hasHeadings) return;
    view.toggleFold(group.name);
    const holdsSelected = group.tiles.some(({ id }) => id === selectedId);
    roamedKey = holdsSelected ? undefined : tile ? `@${group.name}` : group.tiles[0].id;
  }

  function open(): void {
    if (session.panes.layout === 'level') session.panes.showTile();
    else commands.run('tile.rename');
  }

  /** The dragged tile joins the entry's group, and takes the place of a tile. */
  function drop({ group, tile }: ListEntry): void {
    const id = dragged;
    dragged = dropKey = undefined;
    if (id === undefined) return;
    const changesGroup = !group.tiles.some((it) => it.id === id);
    session.selection.tiles.select(id);
    session.edit('Move tile', (set) => {
      const place = set.tiles.findIndex((it) => it.id === tile?.id);
      const moved = tile ? moveTile(set, id, place) : set;
      return changesGroup ? view.withGroup(moved, [id], group.name) : moved;
    });
  }

  function dragOver(event: DragEvent, { key }: ListEntry): void {
    if (dragged === undefined) return;
    event.preventDefault();
    dropKey = key;
  }
</script>

<section class="pane" aria-label="Tiles">
  <div class="bar">
    <h2>Tiles</h2>
    <input
      class="grow"
      type="search"
      aria-label="Search tiles"
      placeholder="Search"
      bind:value={session.selection.search}
    />
    <MenuButton label="Tile list view" icon={ListTree} ids={VIEW_MENU} />
    <CommandButton id="tile.add" />
  </div>
  {#if session.panes.wantedField === 'group'}<GroupField />{/if}

  {#if entries.length === 0}
    <Empty>
      {search ? `No name or tag is like “${search}”.` : 'No tiles yet. Add one with +.'}
    </Empty>
  {:else}
    <ContextMenu.Root>
      <ContextMenu.Trigger class={['tile-room', { packed: view.isDense }]} tabindex={-1}>
        <VirtualGrid
          {list}
          activeIndex={activePlace()}
          role="listbox"
          aria-label="Tiles"
          aria-multiselectable="true"
          aria-activedescendant={activeIndex < 0 ? undefined : `tile-${activeIndex}`}
          tabindex={0}
          {onkeydown}
          onblur={() => (roamedKey = undefined)}
        >
          {#each entries.slice(list.first, list.end) as entry, offset (entry.key)}
            {const index = $derived(list.first + offset)}
            {const tile = $derived(entry.tile && current.get(entry.key))}
            {const shared = $derived({
              id: `tile-${index}`,
              isActive: index === activePlace(),
              isDropTarget: dropKey === entry.key && dragged !== entry.key,
              ondragover: (event: DragEvent) => dragOver(event, entry),
              ondrop: () => drop(entry),
            })}
            {#if tile}
              <TileEntry
                {...shared}
                {tile}
                group={view.hasHeadings ? entry.group.name : undefined}
                listStyle={listStyle()}
                height={entrySize.height}
                isOn={isOn(tile.id)}
                isZoned={isOn(tile.id) && !isOnEverywhere(tile.id)}
                otherLayer={isOn(tile.id)
                  ? undefined
                  : layers.findLast((it) => it.has(tile.id))?.id}
                isChosen={chosen.has(tile.id)}
                aria-posinset={places.get(tile.id)}
                aria-setsize={tiles.length}
                draggable="true"
                onpointerdown={(event) => press(event, tile)}
                ondblclick={open}
                ondragstart={() => (dragged = tile.id)}
                ondragend={() => (dragged = dropKey = undefined)}
              />
            {:else}
              <GroupHeading
                {...shared}
                group={entry.group}
                isFolded={view.isFolded(entry.group.name)}
                holdsChosen={entry.group.tiles.some(({ id }) => chosen.has(id))}
                onpointerdown={(event) => pressHeading(event, entry.group)}
              />
            {/if}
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
  section {
    container-type: inline-size;
  }

  section :global(.tile-room) {
    flex: 1;
    min-height: 0;
    outline: none;
  }

  section :global(.packed) {
    --column-gap: 0;
  }

  .bar {
    gap: 2px;
  }

  h2 {
    margin-right: 4px;
  }

  @container (width < 200px) {
    h2 {
      display: none;
    }
  }
</style>
