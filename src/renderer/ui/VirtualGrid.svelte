<!-- Scrolls a long list of which only some entries are in the page, and keeps the active one in sight. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { ListWindow } from './virtual-list.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    inPage: ListWindow;
    /** Negative if none is. */
    activeIndex: number;
  }

  const { inPage: given, activeIndex, children, ...attributes }: Props = $props();
  const inPage = untrack(() => given);
  const isMeasured = $derived(inPage.height > 0);

  function followActive(scroller: HTMLElement): void {
    if (activeIndex < 0 || !isMeasured) return;
    void inPage.columns;
    scroller.scrollTop = untrack(() => inPage.scrollTopFor(activeIndex));
    inPage.scrollTop = scroller.scrollTop;
  }
</script>

<div
  class="scroller"
  tabindex="-1"
  bind:clientWidth={inPage.width}
  bind:clientHeight={inPage.height}
  onscroll={({ currentTarget }) => (inPage.scrollTop = currentTarget.scrollTop)}
  {@attach followActive}
>
  <div
    class="grid"
    style:grid-template-columns="repeat({inPage.columns}, minmax(0, 1fr))"
    style:grid-auto-rows="{inPage.rowHeight}px"
    style:height="{inPage.rows * inPage.rowHeight}px"
    style:padding-top="{inPage.firstRow * inPage.rowHeight}px"
    {...attributes}
  >
    {@render children?.()}
  </div>
</div>

<style>
  .scroller {
    height: 100%;
    overflow: hidden auto;
    overflow-anchor: none;
    outline: none;
  }

  .grid {
    display: grid;
    gap: 0 2px;
    margin: 0 6px 8px;
    outline: none;
  }
</style>
