import type { Projection } from '../../core/document/tiles/projection';
import type { Grid } from '../../core/grid/grid';
import type { Content } from './viewport.svelte';

/** For a surface that shows tiles on a grid. A plan's tiles are drawn `scale` times as large. */
export function mapContent(
  grid: Grid,
  { unit, cell, tileSize }: Projection,
  margin: number,
  scale: number = 1,
): Content {
  return {
    grid,
    margin,
    origin: grid.geometry.drift(),
    cell: { width: unit.width * scale, height: unit.height * scale },
    art: {
      x: -cell.x / unit.width,
      y: -cell.y / unit.height,
      width: tileSize.width / unit.width,
      height: tileSize.height / unit.height,
    },
  };
}
