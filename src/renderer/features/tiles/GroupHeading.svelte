<!-- Folded, it stands in the list for its tiles. Open, it is for the eye and the pointer alone. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { HTMLAttributes } from 'svelte/elements';
  import { counted } from '../../../core/words';
  import type { ListGroup } from './tile-list.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    group: ListGroup;
    isFolded: boolean;
    holdsChosen: boolean;
    isActive: boolean;
    isDropTarget: boolean;
  }

  const { group, isFolded, holdsChosen, isActive, isDropTarget, ...attributes }: Props = $props();
  const aria: HTMLAttributes<HTMLDivElement> = $derived(
    isFolded
      ? {
          role: 'option',
          'aria-selected': holdsChosen,
          'aria-label': `${group.name}, ${counted(group.tiles.length, 'tile')}, folded`,
        }
      : { 'aria-hidden': true },
  );
</script>

<div
  class={['heading', { active: isActive, target: isDropTarget }]}
  title={group.name}
  {...aria}
  {...attributes}
>
  {#if isFolded}<ChevronRight size={12} />{:else}<ChevronDown size={12} />{/if}
  <span class="clip name">{group.name}</span>
  <span class="count">{group.tiles.length}</span>
</div>

<style>
  .heading {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 3px;
    padding-right: 4px;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 11px;
  }

  .name {
    color: var(--text);
    font-weight: 500;
  }

  .count {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }

  .heading:hover {
    background: var(--hover);
  }

  .heading[aria-selected='true'] {
    background: var(--accent-soft);
  }

  :global(:focus-visible) > .active {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
</style>
