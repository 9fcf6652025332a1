<!-- A lopsided shape in the cell, repeated by the symmetry, with its mirrors as dashed lines. -->
<script lang="ts">
  import type { CellType, Orientation, Symmetry } from '../../../core/grid/cell-type';
  import { CellFigure } from '../../../core/grid/cell-figure';

  const SPAN = 24;
  /** Each corner of the shape: how far along the first side it is, and how far in. */
  const SHAPE = [
    [0.54, 0.4],
    [0.54, 0.08],
    [0.83, 0.08],
  ];

  const { cellType, symmetry, size }: { cellType: CellType; symmetry: Symmetry; size: number } =
    $props();
  const figure = $derived(new CellFigure(cellType.plan));
  const shape = $derived(
    SHAPE.map(([along, depth]) => cellType.pointFrom(cellType.sides[0], along, depth)),
  );

  /** A mirror's axis meets the outline at corners or at the middles of sides. */
  function axisOf(mirror: Orientation): string {
    const ends = cellType.plan.sides
      .flatMap((side) => [0, 0.5].map((along) => cellType.pointFrom(side, along, 0)))
      .filter((point) => {
        const { x, y } = cellType.orientPoint(point, mirror);
        return Math.hypot(x - point.x, y - point.y) < 0.01;
      });
    return figure.path(ends, SPAN).slice(0, -1);
  }
</script>

<svg viewBox="-12.5 -12.5 25 25" width={size} height={size} aria-hidden="true">
  <path
    d={figure.path(cellType.corners(), SPAN)}
    fill="none"
    stroke="var(--line-strong)"
    stroke-linejoin="round"
  />
  {#each cellType.symmetries[symmetry] as orientation (orientation)}
    <path
      d={figure.path(shape, SPAN)}
      fill="currentColor"
      transform={figure.transform(orientation)}
    />
    {#if cellType.isMirrored(orientation)}
      <path
        d={axisOf(orientation)}
        stroke="var(--accent)"
        stroke-width=".7"
        stroke-dasharray="2 1"
      />
    {/if}
  {/each}
</svg>
