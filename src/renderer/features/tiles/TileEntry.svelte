<!-- One tile of the list, with all that marks it. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Layers from '@lucide/svelte/icons/layers';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Tile } from '../../../core/document/model';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import VariantPicture from '../../ui/VariantPicture.svelte';
  import { useInspector } from '../diagnostics/inspect/inspector.svelte';
  import { useProblems } from '../diagnostics/problems/problems.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    tile: Tile;
    isOn: boolean;
    /** Whether it is on in some of the layer's zones alone. */
    isZoned: boolean;
    /** Another layer of the map that has it on. */
    otherLayer?: string;
    isChosen: boolean;
    /** Whether it has keyboard focus. */
    isActive: boolean;
    isDropTarget: boolean;
  }

  const {
    tile,
    isOn,
    isZoned,
    otherLayer,
    isChosen,
    isActive,
    isDropTarget,
    ...attributes
  }: Props = $props();
  const problems = $derived.by(useProblems());
  const inspector = $derived.by(useInspector());
  const isRuledOut = $derived(inspector.rulesOut(tile.id));
  const problem = $derived(problems.ofTile(tile.id));
  // A title that differs from the name is also what a screen reader describes it by.
  const title = $derived(
    [
      isOn
        ? tile.id
        : `${tile.id} is ${otherLayer ? `in the layer “${otherLayer}”` : 'off in this map'}`,
      ...(isZoned ? ['Only zones use it.'] : []),
      ...(isRuledOut ? ['It cannot go in the cell under the pointer.'] : []),
      ...(problem ? [problem.message] : []),
    ].join('\n'),
  );
</script>

<div
  class={[
    'tile',
    {
      active: isActive,
      dim: !isOn || isRuledOut,
      elsewhere: otherLayer && !isRuledOut,
      target: isDropTarget,
    },
  ]}
  role="option"
  aria-selected={isChosen}
  {title}
  {...attributes}
>
  <VariantPicture {tile} size={48} />
  {#if isRuledOut}
    <Ban class="cue" size={20} />
  {:else if otherLayer}
    <span class="badge layer"><Layers size={13} /></span>
  {:else if !isOn}
    <EyeOff class="cue" size={20} />
  {/if}
  {#if problem}<span class="badge"><StatusIcon kind={problem.severity} size={13} /></span>{/if}
  <span class="clip name">{tile.id}</span>
</div>

<style>
  .tile {
    position: relative;
    margin-top: 2px;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    padding: 5px 2px 3px;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 11px;
  }

  .name {
    max-width: 100%;
  }

  .tile:hover {
    background: var(--hover);
  }

  .tile[aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--text);
  }

  :global(:focus-visible) > .tile.active {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .dim > :global(:first-child) {
    opacity: 0.3;
  }

  .elsewhere > :global(:first-child) {
    opacity: 0.65;
  }

  .dim :global(.cue) {
    position: absolute;
    top: 23px;
    color: var(--text);
  }

  .badge {
    position: absolute;
    top: 1px;
    left: calc(50% + 14px);
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--panel);
  }

  .layer {
    right: calc(50% + 14px);
    left: auto;
  }

  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
</style>
