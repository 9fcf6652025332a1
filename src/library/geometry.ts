/** What a game needs to draw a map and to pick its cells, on any grid. */
import type { MapSpec } from '../core/document/model';
import { projectionOf } from '../core/document/tiles/projection';
import type { ArtSetting } from '../core/document/tiles/projection';
import { InputError } from '../core/errors';
import { gridOf } from '../core/grid/grids';
import { roundedTo } from '../core/numbers';
import { ORIGIN } from '../core/points';
import type { Point } from '../core/points';
import type { MapGeometry } from './types';

export function geometryOf(setting: ArtSetting, map: MapSpec): MapGeometry {
  const [grid, projection] = [gridOf(map), projectionOf(setting)];
  const { plan, levels, cellType } = grid;
  const { geometry } = plan;
  // Cubes are placed in a scene, and not in a picture.
  const unit = cellType.isSolid ? { width: 1, height: 1 } : projection.unit;
  const bounds = cellType.isSolid
    ? { ...ORIGIN, ...geometry.extent }
    : projection.boundsOn(geometry);
  // Rounded, so that a whole pixel stays whole on its way through the plane.
  const exact = (pixels: number): number => roundedTo(6, pixels);
  const toPixels = ({ x, y }: Point): Point => ({
    x: exact(x * unit.width - bounds.x),
    y: exact(y * unit.height - bounds.y),
  });
  const checked = (cell: number): number => {
    if (Number.isInteger(cell) && cell >= 0 && cell < grid.cellCount) return cell;
    throw new InputError(`cell: must be a whole number from 0 to ${grid.cellCount - 1}`);
  };
  const inPlan = (cell: number): Point => plan.placeOf(checked(cell) % plan.cellCount);
  return {
    width: bounds.width,
    height: bounds.height,
    drawingOrder() {
      const places = geometry.cellsIn({ ...ORIGIN, ...geometry.extent });
      return Array.from({ length: levels }, (_, level) =>
        places.map((place) => grid.indexOf(grid.onLevel(place, level))),
      ).flat();
    },
    outline: (cell) => geometry.polygon(inPlan(cell)).map(toPixels),
    artCorners: (cell) => projection.artCorners(geometry, inPlan(cell)).map(toPixels),
    levelOf: (cell) => Math.floor(checked(cell) / plan.cellCount),
    cellAt({ x, y, z = 0 }) {
      const place = geometry.cellAt({
        x: (x + bounds.x) / unit.width,
        y: (y + bounds.y) / unit.height,
      });
      const level = Math.floor(z);
      return place && level >= 0 && level < levels ? grid.indexOf(grid.onLevel(place, level)) : -1;
    },
    neighbours: (cell) =>
      cellType.sides.map((side) => grid.neighbour(checked(cell), side)?.cell ?? -1),
  };
}
