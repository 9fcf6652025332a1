<!-- Two variants as they would meet in a map. -->
<script lang="ts">
  import type { Side } from '../../core/grid/cell-type';
  import type { Raster } from '../../core/pixels/raster';
  import { useSession } from '../session/session.svelte';
  import Picture from './Picture.svelte';
  import { flowAcross } from './flow';
  import { overlappingPair } from './overlapping-pair';

  interface Props {
    from?: Raster;
    side: Side;
    to?: Raster;
    size: number;
    /** How much of `from` shows, from the seam. */
    share?: number;
  }

  const { from, side, to, size, share = 1 }: Props = $props();
  const session = useSession();
  const { direction, isRow } = $derived(flowAcross(session.cellType, side));
  const { projection } = $derived(session);
</script>

{#if from && to && !projection.fillsCell}
  {const { frame, pieces } = $derived(overlappingPair(projection, from, side, to, size, share))}
  <span class="pair overlapping" style:width="{frame.width}px" style:height="{frame.height}px">
    {#each pieces as { raster, x, y, size, isFrom }, index (index)}
      <span class={{ faint: isFrom && share < 1 }} style:left="{x}px" style:top="{y}px">
        <Picture {raster} {size} isBare />
      </span>
    {/each}
  </span>
{:else}
  <span class="pair" style:flex-direction={direction}>
    <span
      class="near"
      style:flex-direction={direction}
      style:max-width={isRow ? `${share * size}px` : undefined}
      style:max-height={isRow ? undefined : `${share * size}px`}
    >
      <Picture raster={from} {size} />
    </span>
    <Picture raster={to} {size} />
  </span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
  }

  .near {
    justify-content: flex-end;
    overflow: hidden;
  }

  .overlapping {
    position: relative;
    overflow: hidden;
  }

  .overlapping > span {
    position: absolute;
  }

  /* Much of it shows past the other's corners, and must not be taken for that. */
  .faint {
    opacity: 0.4;
  }
</style>
