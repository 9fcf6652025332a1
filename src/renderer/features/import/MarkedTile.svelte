<!-- A tile's art in a ring of the sockets that a proposal gives it. -->
<script lang="ts">
  import { variantArt } from '../../../core/art/art';
  import type { Tile, Tileset } from '../../../core/document/model';
  import { cellTypeOf } from '../../../core/grid/grids';
  import type { SocketLooks } from '../../session/socket-glyphs';
  import RingedPicture from '../../ui/RingedPicture.svelte';
  import SocketMark from './SocketMark.svelte';

  const { tileset, tile, looks }: { tileset: Tileset; tile: Tile; looks: SocketLooks } = $props();
</script>

<RingedPicture
  cellType={cellTypeOf(tileset)}
  raster={variantArt(tileset, tile, 0)}
  size={48}
  thickness={8}
  gap={1}
>
  {#snippet strip(side)}
    {#each tile.edges[side] as socket, index (index)}<SocketMark look={looks.get(socket)} />{/each}
  {/snippet}
</RingedPicture>
