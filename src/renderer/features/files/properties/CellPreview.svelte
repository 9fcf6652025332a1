<!-- Where the cell lies in a tile's art. -->
<script lang="ts">
  import { projectionOf } from '../../../../core/document/tiles/projection';
  import type { ArtSetting } from '../../../../core/document/tiles/projection';
  import type { Raster } from '../../../../core/pixels/raster';
  import Picture from '../../../ui/Picture.svelte';

  const SIDE = 104;

  const { setting, art }: { setting: ArtSetting; art?: Raster } = $props();
  const projection = $derived(projectionOf(setting));
  const { width, height } = $derived(setting.tileSize);
  const zoom = $derived(SIDE / Math.max(width, height));
  const corners = $derived(projection.cellType.corners().map((it) => projection.toPixels(it)));
</script>

<figure class="row">
  <div class="room" style:width="{SIDE}px" style:height="{SIDE}px">
    <Picture raster={art} size={SIDE} />
    <svg width={width * zoom} height={height * zoom} aria-hidden="true">
      <rect width="100%" height="100%" />
      <polygon
        class={{ filled: !art }}
        points={corners.map(({ x, y }) => `${x * zoom},${y * zoom}`).join(' ')}
      />
    </svg>
  </div>
  <figcaption class="hint">
    <output aria-label="Art size">Each tile’s art is {width} × {height} pixels.</output>
    Cells meet along the outline. What is drawn outside it, such as a tree, covers the cells behind.
  </figcaption>
</figure>

<style>
  figure {
    grid-column: 1 / -1;
    gap: 16px;
    margin: 6px 0 0;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--well);
  }

  .room {
    display: grid;
    flex: none;
    place-items: center;
  }

  .room > :global(*) {
    grid-area: 1 / 1;
  }

  svg {
    overflow: visible;
  }

  rect {
    fill: none;
    stroke: var(--line-strong);
    stroke-dasharray: 3 3;
  }

  polygon {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }

  .filled {
    fill: color-mix(in srgb, var(--accent) 25%, transparent);
  }

  output {
    display: block;
    margin-bottom: 4px;
    color: var(--text);
  }
</style>
