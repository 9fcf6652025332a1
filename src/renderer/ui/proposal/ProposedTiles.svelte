<script lang="ts">
  import type { Tile, Tileset } from '../../../core/document/model';
  import { cellTypeOf } from '../../../core/grid/grids';
  import { counted } from '../../../core/words';
  import { SocketGlyphs } from '../../session/socket-glyphs';
  import MarkedModule from './MarkedModule.svelte';
  import MarkedTile from './MarkedTile.svelte';
  import SocketMark from './SocketMark.svelte';

  interface Props {
    tileset: Tileset;
    tiles: readonly Tile[];
    noteOf?: (tile: Tile) => { text: string; isWarning?: boolean } | undefined;
  }

  /** More would slow the dialog's answer to a change of its settings. */
  const TILES_SHOWN = 120;
  const SOCKETS_SHOWN = 16;

  const { tileset, tiles, noteOf }: Props = $props();
  const looks = $derived(new SocketGlyphs().looksOf(tileset.sockets));
  const sockets = $derived([
    ...new Set(tiles.flatMap(({ edges }) => cellTypeOf(tileset).allSegments(edges))),
  ]);
</script>

<div class="proposal">
  <ul class="sockets" aria-label="Proposed sockets">
    {#each sockets.slice(0, SOCKETS_SHOWN) as id (id)}
      <li class="row">
        <span class="badge"><SocketMark look={looks.get(id)} /></span><span class="clip">{id}</span>
      </li>
    {/each}
    {#if sockets.length > SOCKETS_SHOWN}
      <li class="muted">and {sockets.length - SOCKETS_SHOWN} more</li>
    {/if}
  </ul>
  <ul class="tiles" aria-label="Proposed tiles">
    {#each tiles.slice(0, TILES_SHOWN) as tile (tile.id)}
      {const note = $derived(noteOf?.(tile))}
      <li title={tile.id} aria-label={tile.id}>
        {#if cellTypeOf(tileset).isSolid}
          <MarkedModule {tile} {looks} />
        {:else}
          <MarkedTile {tileset} {tile} {looks} />
        {/if}
        {#if note}<span class={['hint', { refusal: note.isWarning }]}>{note.text}</span>{/if}
      </li>
    {/each}
  </ul>
  {#if tiles.length > TILES_SHOWN}
    <p class="muted">and {counted(tiles.length - TILES_SHOWN, 'more tile')}</p>
  {/if}
</div>

<style>
  .proposal {
    display: grid;
    align-content: start;
    gap: 12px;
    padding: 10px;
    overflow-y: auto;
  }

  .sockets {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    min-width: 0;
  }

  .badge {
    display: flex;
    flex: none;
    width: 16px;
    height: 16px;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(68px, 1fr));
    gap: 10px 6px;
  }

  .tiles li {
    display: grid;
    align-content: start;
    justify-items: center;
    text-align: center;
  }
</style>
