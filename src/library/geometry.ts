/** What a game needs to draw a map and to pick its cells, on any grid. */
import type { MapSpec } from '../core/document/model';
import { projectionOf } from '../core/document/projection';
import type { ArtSetting } from '../core/document/projection';
import { InputError } from '../core/errors';
import { gridOf } from '../core/grid/grids';
import type { Point } from '../core/points';
import type { MapGeometry } from './types';

export function geometryOf(setting: ArtSetting, map: MapSpec): MapGeometry {
  const [grid, projection] = [gridOf(map), projectionOf(setting)];
  const { geometry } = grid;
  const { unit } = projection;
  const bounds = projection.boundsOn(geometry);
  // Rounded, so that a whole pixel stays whole on its way through the plane.
  const exact = (pixels: number): number => Math.round(pixels * 1e6) / 1e6 + 0;
  const toPixels = ({ x, y }: Point): Point => ({
    x: exact(x * unit.width - bounds.x),
    y: exact(y * unit.height - bounds.y),
  });
  const placeOf = (cell: number): Point => {
    if (Number.isInteger(cell) && cell >= 0 && cell < grid.cellCount) return grid.placeOf(cell);
    throw new InputError(`cell: must be a whole number from 0 to ${grid.cellCount - 1}`);
  };
  return {
    width: bounds.width,
    height: bounds.height,
    drawingOrder: () =>
      geometry.cellsIn({ x: 0, y: 0, ...geometry.extent }).map((place) => grid.indexOf(place)),
    outline: (cell) => geometry.polygon(placeOf(cell)).map(toPixels),
    artCorners: (cell) => projection.artCorners(geometry, placeOf(cell)).map(toPixels),
    cellAt({ x, y }) {
      const place = geometry.cellAt({
        x: (x + bounds.x) / unit.width,
        y: (y + bounds.y) / unit.height,
      });
      return place ? grid.indexOf(place) : -1;
    },
    neighbours: (cell) =>
      grid.cellType.sides.map(
        (side) => grid.neighbour(grid.indexOf(placeOf(cell)), side)?.cell ?? -1,
      ),
  };
}
