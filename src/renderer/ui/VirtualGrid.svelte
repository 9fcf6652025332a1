<!-- Scrolls a long list of which only some entries are in the page, and keeps the active one in sight. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { VirtualList } from './virtual-list.svelte';
  import { heightOfRows } from './virtual-rows';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    list: VirtualList;
    /** Negative if none is. */
    activeIndex: number;
  }

  const { list: given, activeIndex, children, ...attributes }: Props = $props();
  const list = untrack(() => given);
  const isMeasured = $derived(list.height > 0);

  function followActive(scroller: HTMLElement): void {
    if (activeIndex < 0 || !isMeasured) return;
    void list.columns;
    scroller.scrollTop = untrack(() => list.scrollTopFor(activeIndex));
    list.scrollTop = scroller.scrollTop;
  }
</script>

<div
  class="scroller"
  tabindex="-1"
  bind:clientWidth={list.width}
  bind:clientHeight={list.height}
  onscroll={({ currentTarget }) => (list.scrollTop = currentTarget.scrollTop)}
  {@attach followActive}
>
  <div
    class="grid"
    style:grid-template-columns="repeat({list.columns}, minmax(0, 1fr))"
    style:grid-template-rows={list.shownRows.map(({ height }) => `${height}px`).join(' ')}
    style:height="{heightOfRows(list.rows)}px"
    style:padding-top="{list.shownRows.at(0)?.top ?? 0}px"
    {...attributes}
  >
    {@render children?.()}
  </div>
</div>

<style>
  .scroller {
    flex: 1;
    height: 100%;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    /* Entries that are sized to fit must not come and go with the scrollbar. */
    scrollbar-gutter: stable;
    outline: none;
  }

  .grid {
    display: grid;
    gap: 0 var(--column-gap, 2px);
    margin: 0 6px 8px;
    outline: none;
  }
</style>
