<!-- A big tile's cells over its art. A click or a drag marks those that block, or its holes. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import X from '@lucide/svelte/icons/x';
  import { variantArt } from '../../../core/art/art';
  import { areaAt, areaPredicate, cellsIn, whole } from '../../../core/document/areas';
  import type { Tile } from '../../../core/document/model';
  import { footprintArtOf } from '../../../core/document/tiles/footprint-art';
  import { blockedArea, setBlocked, setHole } from '../../../core/edits/tiles/footprints';
  import { planSizeOf } from '../../../core/grid/grids';
  import type { Point } from '../../../core/points';
  import { boundsOfPoints } from '../../../core/polygons';
  import { placeOf } from '../../../core/words';
  import { useSession } from '../../session/session.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Picture from '../../ui/Picture.svelte';

  const SIDE = 160;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  let mark: 'blocks' | 'hole' = $state('blocks');
  let wantedLevel: number = $state(0);
  /** What the drag under way sets. */
  let painting: boolean | undefined;

  const art = $derived(footprintArtOf(session.tileset, tile));
  const { size, grid } = $derived(art.footprint);
  const level = $derived(Math.min(wantedLevel, grid.levels - 1));
  const cells = $derived(cellsIn([whole(planSizeOf(size))]).map((it) => grid.onLevel(it, level)));
  const corners = $derived(session.cellType.corners());
  const isHole = $derived(areaPredicate(tile.holes ?? []));
  const isBlocked = $derived(areaPredicate(blockedArea(tile)));
  const isMarked = $derived.by(() => (mark === 'hole' ? isHole : isBlocked));

  /** The button has the cell's box, and is cut to its outline. */
  function styleOf(cell: Point): string {
    const zoom = SIDE / Math.max(art.size.width, art.size.height);
    const { x, y, width, height } = boundsOfPoints(
      grid.plan.geometry.polygon(grid.onLevel(cell, 0)).map((it) => art.toPixels(it)),
    );
    const outline = corners.map((it) => `${100 * it.x}% ${100 * it.y}%`).join();
    return `left: ${x * zoom}px; top: ${y * zoom}px; width: ${width * zoom}px;
      height: ${height * zoom}px; clip-path: polygon(${outline})`;
  }

  function paint(cell: Point, isOn: boolean): void {
    if (mark === 'hole')
      session.editWithNotes('Change holes', (set) => setHole(set, tile.id, cell, isOn));
    else
      session.edit('Change what blocks', (set) => setBlocked(set, tile.id, areaAt([cell]), isOn));
  }
</script>

<svelte:window onpointerup={() => (painting = undefined)} />

<div class="row footprint">
  <div class="art">
    <Picture raster={variantArt(session.tileset, tile, 0)} size={SIDE} />
    <div class="cells" role="group" aria-label="Cells">
      {#each cells as cell (placeOf(cell))}
        <button
          class={{ hole: isHole(cell), blocked: isBlocked(cell) }}
          aria-label="{grid.nameOf(cell)} {mark === 'hole' ? 'is a hole' : 'blocks'}"
          aria-pressed={isMarked(cell)}
          style={styleOf(cell)}
          onpointerdown={({ button }) => paint(cell, (painting = button === 0 && !isMarked(cell)))}
          onpointerenter={() => painting !== undefined && paint(cell, painting)}
          onclick={({ detail }) => detail === 0 && paint(cell, !isMarked(cell))}
        >
          <svg class="outline" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
          </svg>
          {#if isHole(cell)}<X size={14} />{:else if isBlocked(cell)}<Ban size={14} />{/if}
        </button>
      {/each}
    </div>
  </div>
  <div class="marks" role="radiogroup" aria-label="What a click marks">
    <span class="hint">Click cells to mark</span>
    <label class="row"><input type="radio" value="blocks" bind:group={mark} />Blocking</label>
    <label class="row"><input type="radio" value="hole" bind:group={mark} />Holes</label>
    {#if grid.levels > 1}
      <span class="row">
        <span class="muted">Level</span>
        <NumberField
          label="Level of the cells"
          value={level}
          min={0}
          max={grid.levels - 1}
          digits={2}
          oncommit={(z) => (wantedLevel = z)}
        />
      </span>
    {/if}
  </div>
</div>

<style>
  .footprint {
    align-items: start;
    gap: 12px;
  }

  .art {
    position: relative;
    display: flex;
    flex: none;
    background: var(--well);
  }

  .cells {
    position: absolute;
    inset: 0;
  }

  .cells button {
    position: absolute;
    min-width: 0;
    min-height: 0;
    padding: 0;
    overflow: hidden;
    border-radius: 0;
    background: none;
    color: #fff;
  }

  .outline {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  polygon {
    fill: none;
    stroke: #8889;
    vector-effect: non-scaling-stroke;
  }

  button:is(:hover, :focus-visible) polygon {
    stroke: var(--accent);
    stroke-width: 4;
  }

  .cells button.blocked {
    background: #e0313f66;
  }

  .cells button.hole {
    background: #10131ad0;
  }

  .marks {
    display: grid;
    gap: 6px;
  }
</style>
