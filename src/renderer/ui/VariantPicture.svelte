<!-- A variant's art, with its sockets as a thin ring. -->
<script lang="ts">
  import { variantArt } from '../../core/art/art';
  import type { Tile } from '../../core/document/model';
  import type { Orientation } from '../../core/grid/cell-type';
  import { orientEdges, SIDES } from '../../core/grid/orientation';
  import Picture from './Picture.svelte';
  import { useSession } from '../session/session.svelte';

  interface Props {
    tile: Tile;
    orientation?: Orientation;
    size: number;
  }

  const { tile, orientation = 0, size }: Props = $props();
  const session = useSession();
  const sockets = $derived(session.tileset.sockets);
  const tileSize = $derived(session.tileset.tileSize);
  // Not from the whole tileset, so that a stroke on one tile leaves the other pictures alone.
  const art = $derived(variantArt({ sockets, tileSize }, tile, orientation));
  const edges = $derived(orientEdges(tile.edges, orientation));
  const colorOf = (id: string | null): string | undefined =>
    sockets.find((socket) => socket.id === id)?.color;
</script>

<span class="frame" style:width="{size + 8}px" style:height="{size + 8}px">
  <span class="art">
    <Picture raster={art} {size} />
    {#each SIDES as side (side)}
      <span class="edge {side}">
        {#each edges[side] as socket, index (index)}
          <span style:background={colorOf(socket)}></span>
        {/each}
      </span>
    {/each}
  </span>
</span>

<style>
  .frame {
    display: grid;
    flex: none;
    place-items: center;
  }

  .art {
    position: relative;
  }

  .edge {
    position: absolute;
    display: flex;
    opacity: 0.85;
  }

  .edge > span {
    flex: 1;
  }

  .north {
    inset: -4px 0 calc(100% + 1px);
  }

  .east {
    inset: 0 -4px 0 calc(100% + 1px);
    flex-direction: column;
  }

  .south {
    inset: calc(100% + 1px) 0 -4px;
    flex-direction: row-reverse;
  }

  .west {
    inset: 0 calc(100% + 1px) 0 -4px;
    flex-direction: column-reverse;
  }
</style>
