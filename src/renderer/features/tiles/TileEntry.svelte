<!-- One tile of the list, with all that marks it. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Layers from '@lucide/svelte/icons/layers';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Tile } from '../../../core/document/model';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import VariantPicture from '../../ui/VariantPicture.svelte';
  import { useInspector } from '../diagnostics/inspect/inspector.svelte';
  import { useProblems } from '../diagnostics/problems/problems.svelte';
  import type { ListStyle } from './list-layout';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    tile: Tile;
    /** Only where the list has headings. */
    group?: string;
    listStyle: ListStyle;
    /** Of its row. */
    height: number;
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
    group,
    listStyle,
    height,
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
  const isDense = $derived(listStyle === 'dense');
  const size = $derived(isDense ? height - 2 : listStyle === 'rows' ? 30 : 48);
  const cueSize = $derived(Math.min(20, Math.round(0.6 * size)));
  // A title that differs from the name is also what a screen reader describes it by.
  const title = $derived(
    [
      isOn
        ? tile.id
        : `${tile.id} is ${otherLayer ? `in the layer “${otherLayer}”` : 'off in this map'}`,
      ...(group === undefined ? [] : [`Group: ${group}`]),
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
      dense: isDense,
      tall: listStyle === 'tall cards',
      wide: listStyle === 'rows',
      active: isActive,
      dim: !isOn || isRuledOut,
      struck: isRuledOut,
      elsewhere: otherLayer && !isRuledOut,
      target: isDropTarget,
    },
  ]}
  role="option"
  aria-selected={isChosen}
  {title}
  {...attributes}
>
  <span class="picture">
    <VariantPicture {tile} {size} isBare={isDense} />
    {#if otherLayer && !isDense}
      <span class="badge layer"><Layers size={13} /></span>
    {:else if !isOn && !otherLayer}
      <EyeOff class="cue" size={cueSize} />
    {/if}
    {#if problem}
      <span class="badge"><StatusIcon kind={problem.severity} size={isDense ? 10 : 13} /></span>
    {/if}
  </span>
  <span class="name">{tile.id}</span>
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

  .picture {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
  }

  .name {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  :is(.tall, .wide) .name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 13px;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .tall {
    text-align: center;
  }

  .wide {
    flex-direction: row;
    gap: 8px;
    margin: 0;
    padding: 0 4px;
  }

  .dense {
    contain: layout style;
    justify-content: center;
    margin: 0;
    padding: 0;
    border-radius: 2px;
  }

  /* Without it, a tile that is empty or dark would leave a gap. */
  .dense .picture {
    background: #80889830;
  }

  /* Screen readers still have it. */
  .dense .name {
    position: absolute;
    inset: 0;
    opacity: 0;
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

  /* Over the art, which fills a dense entry. */
  .dense:is(:hover, [aria-selected='true'])::after,
  :global(:focus-visible) > .dense.active::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--muted);
    border-radius: 2px;
    box-shadow: inset 0 0 0 1px var(--well);
  }

  .dense[aria-selected='true']::after {
    border-color: var(--accent);
  }

  :global(:focus-visible) > .dense.active::after {
    border-color: var(--text);
  }

  .dim .picture > :global(:first-child) {
    opacity: 0.3;
  }

  .elsewhere .picture > :global(:first-child) {
    opacity: 0.65;
  }

  /* So small, it would be hard to make out. */
  .dense.elsewhere .picture > :global(:first-child) {
    opacity: 0.85;
  }

  .dim :global(.cue) {
    position: absolute;
    color: var(--text);
  }

  /* Not an icon: a hundred of these come and go as the pointer crosses the map. */
  .struck .picture::after {
    content: '';
    position: absolute;
    inset: 20%;
    background: linear-gradient(135deg, #0000 46%, var(--text) 48% 52%, #0000 54%);
  }

  .struck :global(.cue) {
    visibility: hidden;
  }

  .badge {
    position: absolute;
    top: -3px;
    right: -3px;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--panel);
  }

  .dense .badge {
    top: -1px;
    right: -1px;
    padding: 1px;
  }

  .layer {
    right: auto;
    left: -3px;
  }

  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
</style>
