/** What a game is told about a grid, as plain data. Squares in rows need no word. */
import type { CellBox } from '../../grid/cell-type';
import type { GridName, GridShape, Stagger } from '../../grid/grid';
import { gridOf, originOf, planSizeOf, staggerOf } from '../../grid/grids';
import { listsOfMesh } from '../../grid/quad-mesh';
import type { MeshLists } from '../../grid/quad-mesh';
import type { Point, Size } from '../../points';
import type { Properties } from '../game-data';
import type { Part } from '../tiles/parts';
import { projectionOf } from '../tiles/projection';
import type { ArtSetting } from '../tiles/projection';

export function artSettingOf(setting: ArtSetting): {
  grid?: GridName;
  tileSize: Size;
  cell?: CellBox;
} {
  const { cellType, fillsCell, tileSize, cell } = projectionOf(setting);
  if (fillsCell) return { ...(cellType.isSolid && { grid: setting.grid }), tileSize };
  const { x, y, width, height, side } = cell;
  return { grid: setting.grid, tileSize, cell: { x, y, width, height, ...(side && { side }) } };
}

export function plainTilingOf(
  map: GridShape,
): { grid?: GridName; stagger?: Stagger } & Partial<MeshLists> {
  const { grid = 'square', mesh } = map;
  const stagger = staggerOf(map);
  return {
    ...(grid !== 'square' && { grid }),
    ...(stagger && { stagger }),
    ...(mesh && listsOfMesh(mesh)),
  };
}

/** Of a layer in a piece of an endless map. A plan may begin on a row of the other parity. */
export function plainOriginOf(layer: GridShape): { at?: Point; stagger?: Stagger } {
  if (!layer.piece) return {};
  const stagger = layer.scale ? staggerOf(layer) : undefined;
  return { at: originOf(layer), ...(stagger && { stagger }) };
}

/** With `levels`, the height is that of one level. */
export function plainSizeOf(map: GridShape): Size & { levels?: number } {
  const { cellType, levels } = gridOf(map);
  return { ...planSizeOf(map), ...(cellType.isSolid && { levels }) };
}

export function plainPlace(
  map: GridShape,
  place: Point,
): (Point | { quad: number }) & { z?: number } {
  const grid = gridOf(map);
  const { x, y } = grid.onLevel(place, 0);
  return {
    ...(map.mesh ? { quad: x } : { x, y }),
    ...(grid.cellType.isSolid && { z: grid.levelOf(place) }),
  };
}

/** Without the types that Tiled gives some values. */
export function plainProperties(properties: Properties = {}): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(properties).map(([name, it]) => [name, typeof it === 'object' ? it.value : it]),
  );
}

/** Which cell of a big tile's footprint as placed it is, and that footprint's size. */
export function plainPart({
  footprint,
  offset,
  size,
}: Part): Point & Size & { z?: number; levels?: number } {
  const { grid, cellType } = footprint;
  const { x, y } = grid.onLevel(offset, 0);
  const place = { x, y, ...planSizeOf(size) };
  return cellType.isSolid ? { ...place, z: grid.levelOf(offset), levels: grid.levels } : place;
}
