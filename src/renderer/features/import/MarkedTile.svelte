<!-- A tile's art in a ring of the sockets that a proposal gives it. -->
<script lang="ts">
  import { variantArt } from '../../../core/art/art';
  import type { Tile, Tileset } from '../../../core/document/model';
  import { SIDES } from '../../../core/grid/orientation';
  import type { SocketLooks } from '../../session/socket-glyphs';
  import Picture from '../../ui/Picture.svelte';
  import SocketMark from './SocketMark.svelte';

  const { tileset, tile, looks }: { tileset: Tileset; tile: Tile; looks: SocketLooks } = $props();
</script>

<span class="marked">
  <span class="art"><Picture raster={variantArt(tileset, tile, 0)} size={48} /></span>
  {#each SIDES as side (side)}
    <span class="edge {side}">
      {#each tile.edges[side] as socket, index (index)}<SocketMark
          look={looks.get(socket)}
        />{/each}
    </span>
  {/each}
</span>

<style>
  .marked {
    display: grid;
    grid-template:
      '. north .' 8px
      'west art east' auto
      '. south .' 8px / 8px auto 8px;
    gap: 1px;
    width: fit-content;
  }

  .art {
    grid-area: art;
  }

  .edge {
    display: flex;
    gap: 1px;
    min-width: 0;
    min-height: 0;
  }

  .north {
    grid-area: north;
  }

  .east {
    grid-area: east;
    flex-direction: column;
  }

  .south {
    grid-area: south;
    flex-direction: row-reverse;
  }

  .west {
    grid-area: west;
    flex-direction: column-reverse;
  }
</style>
