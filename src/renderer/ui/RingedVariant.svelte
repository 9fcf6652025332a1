<!-- A variant's art, with its sockets as a thin ring. -->
<script lang="ts">
  import { variantArt } from '../../core/art/art';
  import type { Tile } from '../../core/document/model';
  import { footprintArtOf } from '../../core/document/tiles/footprint-art';
  import type { Orientation } from '../../core/grid/cell-type';
  import { useSession } from '../session/session.svelte';
  import RingedPicture from './RingedPicture.svelte';

  interface Props {
    tile: Tile;
    orientation: Orientation;
    size: number;
    isBare?: boolean;
  }

  const { tile, orientation, size, isBare }: Props = $props();
  const session = useSession();
  const sockets = $derived(session.tileset.sockets);
  const { grid, tileSize, cell } = $derived(session.tileset);
  // Not from the whole tileset, so that a stroke on one tile leaves the other pictures alone.
  const art = $derived(variantArt({ sockets, grid, tileSize, cell }, tile, orientation));
  const whole = $derived(footprintArtOf({ grid, tileSize, cell }, tile, orientation));
  const edges = $derived(session.cellType.orientEdges(tile.edges, orientation));
  const colorOf = (id: string | null): string | undefined =>
    sockets.find((socket) => socket.id === id)?.color;
  const outer = $derived(isBare ? size : size + 8);
</script>

<span class="frame" style:width="{outer}px" style:height="{outer}px">
  <RingedPicture {whole} raster={art} {size} thickness={isBare ? 0 : 3}>
    {#snippet strip(side, shown)}
      {#each shown(edges[side]) as socket, index (index)}
        <span class="segment" style:background={colorOf(socket)}></span>
      {/each}
    {/snippet}
  </RingedPicture>
</span>

<style>
  .frame {
    display: grid;
    flex: none;
    place-items: center;
  }

  .segment {
    flex: 1;
    opacity: 0.85;
  }
</style>
