import { artByName } from '../../../core/art/art';
import type { Layout } from '../../../core/document/maps/layout';
import type { Tileset } from '../../../core/document/model';
import { projectionOf } from '../../../core/document/tiles/projection';
import { gridOf } from '../../../core/grid/grids';
import { channels } from '../../../core/pixels/color';
import { pixelAt } from '../../../core/pixels/raster';
import type { Point } from '../../../core/points';

/** What is fainter, such as a shadow, lets a pick through to what it falls on. */
const LEAST_OPACITY = 128;

/** The cell whose art is seen at a point of the plane. Where no art is, the cell on the ground. */
export function cellSeenAt(tileset: Tileset, layout: Layout, point: Point): Point | undefined {
  const [projection, grid] = [projectionOf(tileset), gridOf(layout)];
  const { width, height } = projection.unit;
  const pixel = { x: Math.floor(point.x * width), y: Math.floor(point.y * height) };
  const under = projection.artUnder(grid.geometry, pixel);
  const arts = artByName(
    tileset,
    under.map(({ place }) => layout.variants[layout.cells[grid.indexOf(place)]] ?? ''),
  );
  const front = under.findLast(({ x, y }, at) => {
    const art = arts[at];
    return art && channels(pixelAt(art, x, y))[3] >= LEAST_OPACITY;
  });
  return front?.place ?? grid.geometry.cellAt(point);
}
