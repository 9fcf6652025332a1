<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import {
    DEAD_END_COLOR,
    PIT_COLOR,
    REACHED_COLOR,
    REGION_COLORS,
  } from '../../../../core/art/maps/walk-shapes';
  import type { Tileset } from '../../../../core/document/model';
  import { cellTypeOf } from '../../../../core/grid/grids';
  import { termsOf } from '../../../../core/rules/terms';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';

  const session = useSession();
  const shown = $derived(session.preview.top);
  const has = (kind: string): boolean =>
    shown?.reachability.markers.some((it) => it.kind === kind) ?? false;

  function whyNoRegions(tileset: Tileset): string {
    const { sockets, tiles } = tileset;
    const { tile } = termsOf(tileset);
    if (shown?.map.movement) return `There is nowhere to stand. Let the solid ${tile}s block.`;
    const walkable = sockets.filter((socket) => socket.walkable);
    if (walkable.length === 0) {
      const isListed = session.panes.layout === 'tiles' || session.selection.hasSample;
      const advice = isListed ? 'Turn on the footprints beside one.' : 'Tick one under Walkable.';
      return `No ${tile === 'colour' ? tile : 'socket'} is walkable. ${advice}`;
    }
    const marked = new Set(tiles.flatMap(({ edges }) => cellTypeOf(tileset).allSegments(edges)));
    return walkable.some(({ id }) => marked.has(id))
      ? `This map has none of the ${tile}s that can be walked.`
      : `No tile has a walkable socket. Mark an edge with “${walkable[0].id}”.`;
  }
</script>

<p class="row hint overlay-legend" role="status" aria-label="Reachability legend">
  {#if shown}
    {const { regions, route, deadEnds, pits } = $derived(shown.reachability)}
    {#if regions.length === 0}
      {const why = $derived(whyNoRegions(session.tileset))}
      <span class="clip why" title={why}>{why}</span>
    {:else}
      {#if has('entrance')}
        <span><i style:background-color={REACHED_COLOR}></i>Reached</span>
        <span>
          <i class="hatched" style:background-color={REGION_COLORS[0]}></i>
          {const lost = $derived(regions.filter(({ cutOff }) => cutOff))}
          {shown.map.movement ? `${lost.at(0)?.size ?? 0} out of reach` : `${lost.length} cut off`}
        </span>
      {/if}
      {#if shown.map.movement}
        <span>
          <i style:background-color={PIT_COLOR}></i>{counted(pits.length, 'cell')} in pits
        </span>
      {:else}
        <span>
          <i class="ring" style:border-color={DEAD_END_COLOR}></i>{counted(
            deadEnds.length,
            'dead end',
          )}
        </span>
      {/if}
      {#if !shown.map.movement && shown.variants.some(({ blocks }) => blocks)}
        <span><Minus size={13} strokeWidth={5} />Blocked</span>
      {/if}
      {#if !has('entrance') || !has('exit')}
        <span>Place an {has('entrance') ? 'exit' : 'entrance and an exit'} to see the route.</span>
      {:else if route.length > 0}
        <span><i class="line"></i>Route of {counted(route.length - 1, 'step')}</span>
      {:else}
        <span>No route to the exit</span>
      {/if}
    {/if}
  {/if}
</p>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .why {
    display: block;
  }

  i {
    width: 11px;
    height: 11px;
    border-radius: 2px;
  }

  .hatched {
    background-image: repeating-linear-gradient(135deg, #000a 0 2px, #0000 0 5px);
  }

  .ring {
    border: 2px solid;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #10131a;
  }

  .line {
    width: 16px;
    height: 3px;
    background: #fff;
    box-shadow: 0 0 0 1px #10131a;
  }
</style>
