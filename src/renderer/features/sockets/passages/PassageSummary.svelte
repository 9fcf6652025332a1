<!-- The passages in words, and what to do next. -->
<script lang="ts">
  import type { Tile } from '../../../../core/document/model';
  import { passagesHaveSymmetry } from '../../../../core/document/tiles/passages';
  import type { PassageGroups } from '../../../../core/document/tiles/passages';
  import type { SegmentPlace } from '../../../../core/document/tiles/segments';
  import { useSession } from '../../../session/session.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import { passageColor } from './painter';

  const { tile, passages }: { tile: Tile; passages: PassageGroups } = $props();
  const session = useSession();
  const { groups, closed } = $derived(passages);
  const [side, ends] = $derived(
    session.cellType.isSolid ? ['face', 'openings'] : ['edge', 'segments'],
  );

  function sidesOf(places: readonly SegmentPlace[]): string {
    const sides = [...new Set(places.map(({ side }) => side))];
    return sides.length === 6 ? 'all six sides' : sides.join(', ');
  }
</script>

{#if groups.length + closed.length === 0}
  <p class="hint">
    No {side} of this tile can be walked. The footprints beside a socket make it walkable.
  </p>
{:else}
  <ul class="row" aria-label="Passages" aria-live="polite">
    {#each groups as group, index (index)}
      <li class="row">
        <b style:background={passageColor(index)}>{index + 1}</b>
        {sidesOf(group)}{group.length === 1 ? ' (dead end)' : ''}
      </li>
    {/each}
    {#if closed.length > 0}<li class="muted">Closed: {sidesOf(closed)}</li>{/if}
  </ul>
  {#if passagesHaveSymmetry(session.cellType, tile, session.tileset.sockets)}
    <p class="hint">
      Drag between {ends} to join them, or to make a bridge of two that are joined. The right button parts
      them.
    </p>
  {:else}
    <p class="row hint">
      <StatusIcon kind="warning" />
      The passages do not have the tile’s symmetry.
    </p>
  {/if}
{/if}

<style>
  ul {
    gap: 12px;
    height: 26px;
    margin-bottom: 3px;
    overflow: auto hidden;
    white-space: nowrap;
  }

  li {
    flex: none;
  }

  b {
    min-width: 18px;
    border-radius: 9px;
    box-shadow: 0 0 0 1px var(--line-strong);
    color: #10131a;
    font-size: 11px;
    line-height: 18px;
    text-align: center;
  }

  p {
    max-height: 34px;
    overflow: hidden;
  }
</style>
