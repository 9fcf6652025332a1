<!-- The outlines at which the game's bodies stop, over the tile's art. -->
<script lang="ts">
  import { groundOutlines, outlineRound } from '../../../core/art/collision';
  import type { Tile } from '../../../core/document/model';
  import { footprintArtOf } from '../../../core/document/tiles/footprint-art';
  import { setCollision } from '../../../core/edits/tiles/footprints';
  import { LIMITS } from '../../../core/limits';
  import { clamp } from '../../../core/numbers';
  import type { Point } from '../../../core/points';
  import { cornersOf } from '../../../core/polygons';
  import type { Polygon } from '../../../core/polygons';
  import { useSession } from '../../session/session.svelte';
  import Picture from '../../ui/Picture.svelte';

  const SIDE = 112;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const whole = $derived(footprintArtOf(session.tileset, tile));
  const { size, footprint } = $derived(whole);
  const zoom = $derived(SIDE / Math.max(size.width, size.height));
  /** They run ahead of the document while a corner is dragged. */
  let polygons: readonly Polygon[] = $derived(tile.collision ?? []);
  let dragged: { polygon: number; corner: number } | undefined;

  function commit(next: readonly Polygon[]): void {
    session.edit('Change collision', (set) => setCollision(set, tile.id, next));
  }

  function middleAfter(points: Polygon, corner: number): Point {
    const [from, to] = [points[corner], points[(corner + 1) % points.length]];
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  }

  function grab(
    { button, pointerId, currentTarget }: PointerEvent,
    polygon: number,
    corner: number,
  ): void {
    if (button !== 0) return;
    dragged = { polygon, corner };
    (currentTarget as SVGElement).ownerSVGElement!.setPointerCapture(pointerId);
  }

  function split(event: PointerEvent, polygon: number, corner: number): void {
    if (event.button !== 0) return;
    grab(event, polygon, corner + 1);
    const points = polygons[polygon];
    polygons = polygons.with(polygon, points.toSpliced(corner + 1, 0, middleAfter(points, corner)));
  }

  function drag({ offsetX, offsetY }: PointerEvent): void {
    if (!dragged) return;
    const { polygon, corner } = dragged;
    const x = clamp(Math.round(offsetX / zoom), 0, size.width);
    const y = clamp(Math.round(offsetY / zoom), 0, size.height);
    polygons = polygons.with(polygon, polygons[polygon].with(corner, { x, y }));
  }

  function drop(): void {
    if (dragged) commit(polygons);
    dragged = undefined;
  }

  function remove(event: MouseEvent, polygon: number, corner: number): void {
    event.preventDefault();
    const rest = polygons.with(polygon, polygons[polygon].toSpliced(corner, 1));
    commit(rest.filter(({ length }) => length > 2));
  }

  function fit(): void {
    commit([(tile.image && outlineRound(tile.image)) ?? cornersOf({ x: 0, y: 0, ...size })]);
  }

  /** Tall art stops a body only where it stands. */
  function fitToGround(): void {
    commit(groundOutlines(whole).slice(0, LIMITS.outlines));
  }
</script>

<div class="row" role="group" aria-label="Collision shape">
  <span class="muted grow">{footprint.cellType.fillsBox ? 'Collision shape' : 'Collision'}</span>
  {#if !footprint.cellType.fillsBox}
    <button class="framed" onclick={fitToGround}>Fit to cell</button>
  {/if}
  <button class="framed" onclick={fit}>Fit to art</button>
  {#if tile.collision}<button class="framed" onclick={() => commit([])}>Clear</button>{/if}
</div>
{#if tile.collision}
  <div class="row editor">
    <div class="art">
      <Picture raster={tile.image} size={SIDE} />
      <svg
        role="presentation"
        width={size.width * zoom}
        height={size.height * zoom}
        onpointermove={drag}
        onlostpointercapture={drop}
      >
        {#each polygons as points, polygon (polygon)}
          <polygon points={points.map(({ x, y }) => `${x * zoom},${y * zoom}`).join(' ')} />
          {#each points, corner (corner)}
            {const { x, y } = $derived(middleAfter(points, corner))}
            <circle
              role="presentation"
              class="middle"
              cx={x * zoom}
              cy={y * zoom}
              r="3"
              onpointerdown={(event) => split(event, polygon, corner)}
            />
          {/each}
          {#each points as { x, y }, corner (corner)}
            <circle
              role="presentation"
              cx={x * zoom}
              cy={y * zoom}
              r="4.5"
              onpointerdown={(event) => grab(event, polygon, corner)}
              oncontextmenu={(event) => remove(event, polygon, corner)}
            />
          {/each}
        {/each}
      </svg>
    </div>
    <p class="hint">
      Drag a corner to move it, or a side's middle to add one. Right-click deletes a corner.
    </p>
  </div>
{/if}

<style>
  .editor {
    gap: 14px;
    padding: 4px;
  }

  .art {
    display: grid;
  }

  .art > :global(*) {
    grid-area: 1 / 1;
  }

  svg {
    overflow: visible;
  }

  polygon {
    fill: color-mix(in srgb, var(--accent) 25%, transparent);
    stroke: var(--accent);
  }

  circle {
    fill: var(--accent);
    stroke: var(--well);
    cursor: grab;
  }

  .middle {
    opacity: 0.6;
  }
</style>
