<!-- A variant as lists show it. With its surround, it is 8 pixels larger than `size`. -->
<script lang="ts">
  import type { Tile } from '../../core/document/model';
  import type { Orientation } from '../../core/grid/cell-type';
  import { useSession } from '../session/session.svelte';
  import ModulesPicture from './ModulesPicture.svelte';
  import RingedVariant from './RingedVariant.svelte';

  interface Props {
    tile: Tile;
    orientation?: Orientation;
    size: number;
    /** Without the surround and the sockets in it. */
    isBare?: boolean;
  }

  const { tile, orientation = 0, size, isBare }: Props = $props();
  const session = useSession();
</script>

{#if session.cellType.isSolid}
  <ModulesPicture modules={[{ tile, orientation }]} size={isBare ? size : size + 8} />
{:else}
  <RingedVariant {tile} {orientation} {size} {isBare} />
{/if}
