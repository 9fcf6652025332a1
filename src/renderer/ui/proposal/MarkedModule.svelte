<!-- A module over the faces that a proposal gives it. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { CUBE } from '../../../core/grid/cube/cube-cell';
  import { faceSide } from '../../../core/grid/cube/face';
  import type { SocketLooks } from '../../session/socket-glyphs';
  import ModulesPicture from '../ModulesPicture.svelte';
  import SocketMark from './SocketMark.svelte';

  const { tile, looks }: { tile: Tile; looks: SocketLooks } = $props();
</script>

<ModulesPicture modules={[{ tile, orientation: 0 }]} size={56} />
<div class="faces">
  {#each CUBE.sides as side (side)}
    {const face = $derived(tile.edges[side])}
    <div
      class="face"
      style:--patches={faceSide(face)}
      title="{side}: {[...new Set(face)].join(', ')}"
    >
      {#each face as socket, index (index)}<SocketMark look={looks.get(socket)} />{/each}
    </div>
  {/each}
</div>

<style>
  .faces {
    display: grid;
    grid-template-columns: repeat(3, 18px);
    gap: 2px;
    margin: 2px 0;
  }

  .face {
    display: grid;
    grid-template: repeat(var(--patches), minmax(0, 1fr)) / repeat(var(--patches), minmax(0, 1fr));
    height: 18px;
    overflow: hidden;
    border-radius: 2px;
  }
</style>
