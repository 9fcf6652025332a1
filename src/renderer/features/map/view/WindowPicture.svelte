<!-- A window or a pattern, with a frame on each cell in which it differs from another. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import { composePattern } from '../../../../core/art/maps/pattern-picture';
  import type { Window } from '../../../../core/rules/overlapping/windows';
  import { useSession } from '../../../session/session.svelte';
  import Picture from '../../../ui/Picture.svelte';

  interface Props {
    cells: Window;
    /** By variant. */
    names: readonly string[];
    other?: Window;
    /** Of the whole. */
    size: number;
  }

  const { cells, names, other, size }: Props = $props();
  const session = useSession();
  const composition = $derived(
    composePattern(
      session.tileset,
      artByName(
        session.tileset,
        Array.from(cells, (variant) => names[variant]),
      ),
    ),
  );
  const { picture, grid } = $derived(composition);
  const frames = $derived(
    [...cells.keys()]
      .filter((cell) => other && other[cell] !== cells[cell])
      .map((cell) =>
        grid.geometry
          .polygon(grid.placeOf(cell))
          .map((corner) => composition.toPixels(corner))
          .map(({ x, y }) => `${x},${y}`)
          .join(' '),
      ),
  );
</script>

<div class="window">
  <Picture raster={picture} {size} />
  <svg viewBox="0 0 {picture.width} {picture.height}" aria-hidden="true">
    {#each frames as points (points)}
      <polygon class="shadow" {points} />
      <polygon {points} />
    {/each}
  </svg>
</div>

<style>
  .window {
    position: relative;
    display: inline-grid;
    flex: none;
    outline: 1px solid var(--line-strong);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon {
    fill: none;
    stroke: var(--warning);
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }

  .shadow {
    stroke: #10131a;
    stroke-width: 4px;
  }
</style>
