<!-- A tile's art in a ring of the sockets that a proposal gives it. -->
<script lang="ts">
  import { variantArt } from '../../../core/art/art';
  import type { Tile, Tileset } from '../../../core/document/model';
  import { footprintArtOf } from '../../../core/document/tiles/footprint-art';
  import type { SocketLooks } from '../../session/socket-glyphs';
  import RingedPicture from '../RingedPicture.svelte';
  import SocketMark from './SocketMark.svelte';

  const { tileset, tile, looks }: { tileset: Tileset; tile: Tile; looks: SocketLooks } = $props();
</script>

<RingedPicture
  whole={footprintArtOf(tileset, tile)}
  raster={variantArt(tileset, tile, 0)}
  size={48}
  thickness={8}
  gap={1}
>
  {#snippet strip(side, shown)}
    {#each shown(tile.edges[side]) as socket, index (index)}<SocketMark
        look={looks.get(socket)}
      />{/each}
  {/snippet}
</RingedPicture>
