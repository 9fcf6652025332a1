<!-- A cell, with the part that a brush paints. -->
<script lang="ts">
  import type { EdgeBrush } from '../../../../core/document/tiles/edge-brush';
  import { CellFigure } from '../../../../core/grid/cell-figure';
  import type { CellType } from '../../../../core/grid/cell-type';
  import { pointAlong } from '../../../../core/grid/geometry';

  interface Props {
    size?: number;
    cellType: CellType;
    shape: EdgeBrush['shape'];
  }

  /** How far a band reaches, from the outline to the middle. */
  const REACH = 0.57;

  const { size = 16, cellType, shape }: Props = $props();
  const figure = $derived(new CellFigure(cellType));
  const span = $derived(cellType.fillsBox ? 14 : 16);

  /** Each as the number of its side, and where on it it begins and ends. */
  const bands = $derived(
    {
      segment: [[0, 0.2, 0.8]],
      side: [[0, 0, 1]],
      corner: [
        [0, 0, 0.55],
        [-1, 0.45, 1],
      ],
      tile: cellType.sides.map((_, side) => [side, 0, 1]),
    }[shape],
  );

  function pathOf([side, ...ends]: number[]): string {
    const outer = ends.map((along) => cellType.pointFrom(cellType.sides.at(side)!, along, 0));
    const inner = outer.map((from) => pointAlong({ from, to: { x: 0.5, y: 0.5 } }, REACH));
    return figure.path([...outer, ...inner.reverse()], span);
  }
</script>

<svg viewBox="-8 -8 16 16" width={size} height={size} aria-hidden="true">
  <path
    d={figure.path(cellType.corners(), span - 1)}
    fill="none"
    stroke="currentColor"
    opacity=".55"
  />
  <path d={bands.map(pathOf).join('')} fill="currentColor" />
</svg>
