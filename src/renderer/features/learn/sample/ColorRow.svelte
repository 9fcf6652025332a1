<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { Tile } from '../../../../core/document/model';
  import { renameColor, socketIdOf } from '../../../../core/learn/picture-edits';
  import { toHex } from '../../../../core/pixels/color';
  import type { Color } from '../../../../core/pixels/color';
  import { wholePercent } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import NameButton from '../../../ui/NameButton.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import { useInspector } from '../../diagnostics/inspect/inspector.svelte';
  import { useProblems } from '../../diagnostics/problems/problems.svelte';
  import WalkableButton from '../../sockets/WalkableButton.svelte';

  interface Props {
    tile: Tile;
    color: Color;
    /** Of the sample's pixels, from 0 to 1. */
    share: number;
    isChosen: boolean;
    /** Whether it has keyboard focus. */
    isActive: boolean;
    onclick: (event: MouseEvent) => void;
  }

  const { tile, color, share, isChosen, isActive, onclick }: Props = $props();
  const session = useSession();
  const problems = $derived.by(useProblems());
  const inspector = $derived.by(useInspector());
  const socket = $derived(session.tileset.sockets.find(({ id }) => id === socketIdOf(tile)));
  const isRuledOut = $derived(inspector.rulesOut(tile.id));
  const problem = $derived(problems.ofTile(tile.id));
  const title = $derived(
    [
      `${toHex(color)}. Double-click to rename it.`,
      ...(isRuledOut ? ['It cannot go in the cell under the pointer.'] : []),
      ...(problem ? [problem.message] : []),
    ].join('\n'),
  );
  const tabindex = $derived(isActive ? 0 : -1);
</script>

<li class={['row item', { chosen: isChosen, dim: isRuledOut }]}>
  <NameButton
    name={tile.id}
    kind="tile"
    label="Colour name"
    isSelected={isActive}
    onrename={(id) => session.edit('Rename colour', (set) => renameColor(set, tile.id, id))}
    {title}
    {tabindex}
    {onclick}
  >
    <span class="swatch" style:--color={toHex(color)}></span>
  </NameButton>
  {#if isRuledOut}<Ban size={13} />{/if}
  {#if problem}<StatusIcon kind={problem.severity} size={13} />{/if}
  <span class="hint share" title="Share of the sample">{wholePercent(share)}</span>
  {#if socket}
    <WalkableButton {socket} hint="Routes and regions cross only walkable colours." {tabindex} />
  {/if}
</li>

<style>
  li {
    gap: 4px;
  }

  .dim > :global(:first-child) {
    opacity: 0.35;
  }

  .swatch {
    flex: none;
    width: 18px;
    height: 18px;
    border-radius: 3px;
    background: linear-gradient(var(--color), var(--color)), var(--checker);
    box-shadow: inset 0 0 0 1px #80889866;
  }

  .share {
    font-variant-numeric: tabular-nums;
  }

  /* The name needs the room more. */
  @container lists (width < 170px) {
    .share {
      display: none;
    }
  }
</style>
