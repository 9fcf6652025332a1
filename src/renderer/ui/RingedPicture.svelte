<!-- A picture with a strip outside each side of its tile. What is in a strip runs clockwise. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CellType, Side } from '../../core/grid/cell-type';
  import { lengthOf, offsetLine, pointAlong } from '../../core/grid/geometry';
  import type { Raster } from '../../core/pixels/raster';
  import { sideIn } from '../canvas/painter';
  import Picture from './Picture.svelte';
  import { flowAlong } from './flow';

  interface Props {
    cellType: CellType;
    raster?: Raster;
    size: number;
    thickness: number;
    /** How far a strip runs past each end of its side. */
    overhang?: number;
    /** Between the things in a strip. */
    gap?: number;
    strip: Snippet<[Side]>;
  }

  const CLEARANCE = 1;

  const { cellType, raster, size, thickness, overhang = 0, gap = 0, strip }: Props = $props();
  const box = $derived.by(() => {
    const { width, height } = raster ?? { width: 0, height: 0 };
    const scale = size / Math.max(1, width, height);
    return { x: 0, y: 0, width: width * scale, height: height * scale };
  });

  function styleOf(side: Side): string {
    const line = offsetLine(sideIn(box, cellType, side), CLEARANCE + thickness / 2);
    const { direction, isRow, tilt } = flowAlong(line);
    const length = lengthOf(line) + 2 * overhang;
    const [width, height] = isRow ? [length, thickness] : [thickness, length];
    const { x, y } = pointAlong(line, 0.5);
    return `left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px;
      flex-direction: ${direction}; rotate: ${tilt ? `${tilt}rad` : 'none'}`;
  }
</script>

<span class="ringed" style:margin="{CLEARANCE + thickness}px">
  <Picture {raster} {size} />
  {#each cellType.sides as side (side)}
    <span class="strip" style={styleOf(side)} style:gap="{gap}px">{@render strip(side)}</span>
  {/each}
</span>

<style>
  .ringed {
    position: relative;
    display: block;
    width: fit-content;
  }

  .strip {
    position: absolute;
    display: flex;
  }
</style>
