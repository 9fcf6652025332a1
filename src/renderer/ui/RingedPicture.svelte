<!-- A picture with a strip outside each side of its tile. What is in a strip runs clockwise. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stretchOf } from '../../core/document/tiles/footprint';
  import type { FootprintArt } from '../../core/document/tiles/footprint-art';
  import type { Side } from '../../core/grid/cell-type';
  import { lengthOf, offsetLine, pointAlong } from '../../core/grid/geometry';
  import { cropRaster, drawnBounds } from '../../core/pixels/raster';
  import type { Raster } from '../../core/pixels/raster';
  import { TileOutline } from '../canvas/tile-outline';
  import type { OutlineRun } from '../canvas/tile-outline';
  import { flowAlong } from './flow';
  import Picture from './Picture.svelte';

  interface Props {
    whole: FootprintArt;
    raster?: Raster;
    size: number;
    /** At 0 there are no strips. */
    thickness: number;
    /** How far a strip runs past each end of its side. */
    overhang?: number;
    /** Between the things in a strip. */
    gap?: number;
    /** A big tile's side can be in pieces, and `shown` gives the part of an edge that is on one. */
    strip: Snippet<[side: Side, shown: <T>(edge: readonly T[]) => readonly T[]]>;
  }

  const CLEARANCE = 1;

  const { whole, raster, size, thickness, overhang = 0, gap = 0, strip }: Props = $props();
  const { fillsBox } = $derived(whole.footprint.cellType);
  /** Empty room round the cell is left out, or a flat tile would be a speck. */
  const part = $derived.by(() => {
    const all = { x: 0, y: 0, width: raster?.width ?? 0, height: raster?.height ?? 0 };
    if (!raster || fillsBox) return all;
    const corners = new TileOutline(whole, all).runs.map(({ from }) => from);
    return drawnBounds(raster, corners);
  });
  const cropped = $derived(!raster || fillsBox ? raster : cropRaster(raster, part));
  const box = $derived.by(() => {
    const { width, height } = raster ?? part;
    const scale = size / Math.max(1, part.width, part.height);
    return { x: -part.x * scale, y: -part.y * scale, width: width * scale, height: height * scale };
  });

  const runs = $derived(thickness > 0 ? new TileOutline(whole, box).runs : []);

  function shownOn({ index, count }: OutlineRun): <T>(edge: readonly T[]) => readonly T[] {
    return (edge) => (count === 1 ? edge : stretchOf(edge, index, count));
  }

  function styleOf(run: OutlineRun): string {
    const line = offsetLine(run, CLEARANCE + thickness / 2);
    const { direction, isRow, tilt } = flowAlong(line);
    const length = lengthOf(line) + 2 * overhang;
    const [width, height] = isRow ? [length, thickness] : [thickness, length];
    const { x, y } = pointAlong(line, 0.5);
    return `left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px;
      flex-direction: ${direction}; rotate: ${tilt ? `${tilt}rad` : 'none'}`;
  }
</script>

<span class="ringed" style:margin="{thickness && CLEARANCE + thickness}px">
  <Picture raster={cropped} {size} isBare={!fillsBox || thickness === 0} />
  {#each runs as run, index (index)}
    <span
      class={['strip', { far: run.to.x > run.from.x }]}
      style={styleOf(run)}
      style:gap="{gap}px"
    >
      {@render strip(run.side, shownOn(run))}
    </span>
  {/each}
</span>

<style>
  .ringed {
    position: relative;
    display: block;
    width: fit-content;
    isolation: isolate;
  }

  .strip {
    position: absolute;
    display: flex;
  }

  /* Tall art stands in front of the far sides. */
  .far {
    z-index: -1;
  }
</style>
