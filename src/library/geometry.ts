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
  const { unit, tileSize } = projection;
  const bounds = projection.boundsOn(geometry);
  const toPixels = ({ x, y }: Point): Point => ({
    x: x * unit.width - bounds.x,
    y: y * unit.height - bounds.y,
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
    artCorners(cell) {
      if (projection.fillsCell) return geometry.polygon(placeOf(cell)).map(toPixels);
      const corner = projection.artCorner(geometry, placeOf(cell));
      const [x, y] = [corner.x - bounds.x, corner.y - bounds.y];
      const [right, bottom] = [x + tileSize.width, y + tileSize.height];
      return [
        { x, y },
        { x: right, y },
        { x: right, y: bottom },
        { x, y: bottom },
      ];
    },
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
