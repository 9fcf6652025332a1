<!-- Two variants as they would meet in a map. -->
<script lang="ts">
  import type { Side } from '../../core/grid/cell-type';
  import type { Raster } from '../../core/pixels/raster';
  import Picture from './Picture.svelte';

  interface Props {
    from?: Raster;
    side: Side;
    to?: Raster;
    size: number;
    /** How much of `from` shows, from the seam. */
    share?: number;
  }

  const { from, side, to, size, share = 1 }: Props = $props();
  const DIRECTIONS = { north: 'column-reverse', east: 'row', south: 'column', west: 'row-reverse' };
  const isLevel = $derived(side === 'east' || side === 'west');
</script>

<span class="pair" style:flex-direction={DIRECTIONS[side]}>
  <span
    class="near"
    style:flex-direction={DIRECTIONS[side]}
    style:max-width={isLevel ? `${share * size}px` : undefined}
    style:max-height={isLevel ? undefined : `${share * size}px`}
  >
    <Picture raster={from} {size} />
  </span>
  <Picture raster={to} {size} />
</span>

<style>
  span {
    display: flex;
    flex: none;
  }

  .near {
    justify-content: flex-end;
    overflow: hidden;
  }
</style>
