import { pictureBounds } from '../../art/maps/compose';
import { scenePicture } from '../../art/maps/scene-picture';
import type { Layout } from '../../document/maps/layout';
import type { MapSpec, Tileset } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import { cellTypeOf, gridOf } from '../../grid/grids';
import type { Raster } from '../../pixels/raster';
import type { Point, Size } from '../../points';
import { composeMap } from './compose-map';

/** The height of a small picture of cubes, as a share of its width. */
const SCENE_SHAPE = 0.7;

/** A box with the proportions of the room that a miniature takes. */
export function miniatureShape(tileset: Tileset, map: MapSpec): Size {
  return cellTypeOf(tileset).isSolid
    ? { width: 1, height: SCENE_SHAPE }
    : pictureBounds(tileset, map);
}

/** A map's picture with cells as small as they can be for it to be about `side` pixels long. */
export function miniature(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  side: number,
): Raster {
  if (cellTypeOf(tileset).isSolid)
    return scenePicture(tileset, map, layouts, {
      fit: { width: Math.ceil(side), height: Math.ceil(SCENE_SHAPE * side) },
      isCropped: false,
    }).picture;
  const { width, height } = pictureBounds(tileset, layouts[0]);
  return composeMap(tileset, map, layouts, Math.min(1, side / Math.max(width, height)));
}

/** Where the middles of some cells lie in a flat map's miniature, as shares of its width and height. */
export function placesInMiniature(
  tileset: Tileset,
  map: MapSpec,
  cells: readonly number[],
): Point[] {
  const [grid, { unit }, bounds] = [
    gridOf(map),
    projectionOf(tileset),
    pictureBounds(tileset, map),
  ];
  return cells.map((cell) => {
    const { x, y } = grid.geometry.centre(grid.placeOf(cell));
    return {
      x: (x * unit.width - bounds.x) / bounds.width,
      y: (y * unit.height - bounds.y) / bounds.height,
    };
  });
}
