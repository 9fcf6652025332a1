/** What stands in a map's scene. */
import type { Appearance } from '../../../../core/art/maps/layer-looks';
import type { ModulePlacement } from '../../../../core/art/placements';
import { EMPTY, layoutOn } from '../../../../core/document/maps/layout';
import type { Layout } from '../../../../core/document/maps/layout';
import type { Tileset } from '../../../../core/document/model';
import type { Grid, GridShape } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { SQUARE } from '../../../../core/grid/square/square-cell';
import { Memo } from '../../../../core/memo';
import type { Surface, Vector } from '../../../../core/models/model';
import { boxOfSurfaces } from '../../../../core/models/space';
import type { Box3 } from '../../../../core/models/space';
import { SurfaceBuilder } from '../../../../core/models/surface-builder';
import { channels, fromHex, WHITE } from '../../../../core/pixels/color';
import type { Color } from '../../../../core/pixels/color';
import { linearChannels } from '../../../../core/pixels/linear';
import { ORIGIN } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import type { SceneModules } from '../../../scene/items';
import { modulesOf } from '../../../scene/modules';
import type { PlacedModules } from '../../../scene/modules';
import { raised, wallOn } from '../../../scene/space';
import type { MapSpace } from './highlights';

export type NamedPlace = [place: Point, variant: string];

const AS_DRAWN = { opacity: 1, offset: ORIGIN, tint: WHITE };
const PREVIEW_OPACITY = 0.75;
/** Its top is just under the floor, so that a module's floor lies over it. */
export const PLINTH: Box3 = { min: [0, -0.16, 0], max: [1, -0.01, 1] };
const PLINTH_SURFACES = [boxSurface(PLINTH, fromHex('#9aa1ad'))];

const placed = new Memo<Layout, PlacedModules[]>();

/** The same items for as long as the layer looks the same. */
export function layerModules(
  tileset: Tileset,
  { wrap = 'none' }: GridShape,
  layout: Layout,
  { opacity, offset, tint }: Omit<Appearance, 'isVisible'> = AS_DRAWN,
): PlacedModules[] {
  const { tiles, modelCell, sockets } = tileset;
  const look = [opacity, offset.x, offset.y, tint];
  return placed.of(layout, [tiles, modelCell, sockets, wrap, ...look], () =>
    modulesOf(tileset, layout, wrap !== 'none').map((item) => ({
      ...item,
      opacity: (opacity * channels(tint)[3]) / 255,
      tint,
      placements:
        offset.x || offset.y ? item.placements.map((it) => moved(it, offset)) : item.placements,
    })),
  );
}

function moved(placement: ModulePlacement, by: Point): ModulePlacement {
  const corners = placement.corners.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
  return { ...placement, corners };
}

/** Modules where a tool is about to place them. */
export function previewModules(
  tileset: Tileset,
  map: GridShape,
  named: readonly NamedPlace[],
): SceneModules[] {
  if (named.length === 0) return [];
  const grid = gridOf(map);
  const names = [...new Set(named.map(([, name]) => name))];
  const cells = new Int32Array(grid.cellCount).fill(EMPTY);
  for (const [place, name] of named)
    if (grid.contains(place)) cells[grid.indexOf(place)] = names.indexOf(name);
  const modules = modulesOf(tileset, layoutOn(map, names, cells));
  return modules.map((item) => ({ ...item, opacity: PREVIEW_OPACITY }));
}

const cuts = new Memo<SceneModules, SceneModules>();

/** Without what stands above a level. */
export function cutAbove<Item extends SceneModules>(item: Item, level?: number): Item {
  if (level === undefined) return item;
  return cuts.of(item, [level], () => ({
    ...item,
    placements: item.placements.filter((it) => it.level <= level),
    ceiling: (level + 1) * item.levelHeight,
  })) as Item;
}

/** The slab that the map stands on, which shows its shape where it is empty, and catches its shadows. */
export function plinthOf(space: MapSpace): SceneModules {
  const cells = Array.from({ length: space.grid.plan.cellCount }, (_, cell) => cell);
  return inCells(space, PLINTH_SURFACES, cells);
}

/** The corners of the plan, and the top of what stands on each of its cells. */
export function silhouetteOf(
  { grid: { plan }, levelHeight }: MapSpace,
  modules: readonly PlacedModules[],
  leastTop: number,
): Vector[] {
  const tops = new Float32Array(plan.cellCount).fill(leastTop);
  for (const { surfaces, placements } of modules) {
    const height = boxOfSurfaces(surfaces).max[1];
    for (const { cell, level } of placements)
      tops[cell % plan.cellCount] = Math.max(
        tops[cell % plan.cellCount],
        level * levelHeight + height,
      );
  }
  return polygonsOf(plan).flatMap((polygon, cell) => {
    const isOuter = plan.cellType.sides.some((side) => plan.isOnOutline(cell, side));
    const heights = isOuter ? [PLINTH.min[1], tops[cell]] : [tops[cell]];
    return heights.flatMap((height) => polygon.map((it) => raised(it, height)));
  });
}

/** The same surfaces, unturned, in each of some cells. */
export function inCells(
  { grid, levelHeight }: MapSpace,
  surfaces: readonly Surface[],
  cells: readonly number[],
): SceneModules {
  const polygons = polygonsOf(grid.plan);
  const placements = cells.map((cell) => ({
    corners: polygons[cell % polygons.length],
    level: Math.floor(cell / polygons.length),
    isMirrored: false,
  }));
  return { kind: 'modules', surfaces, size: { width: 1, height: 1 }, placements, levelHeight };
}

const polygons = new Memo<Grid, Point[][]>();

/** By cell. */
export function polygonsOf(plan: Grid): Point[][] {
  return polygons.of(plan, [], () =>
    Array.from({ length: plan.cellCount }, (_, cell) => plan.geometry.polygon(plan.placeOf(cell))),
  );
}

/** Without a bottom, since the map is never seen from below. */
export function boxSurface({ min, max }: Box3, color: Color): Surface {
  const corners = SQUARE.corners().map(({ x, y }) => ({
    x: (x ? max : min)[0],
    y: (y ? max : min)[2],
  }));
  const builder = new SurfaceBuilder();
  const faces = [
    corners.map((it) => raised(it, max[1])).toReversed(),
    ...corners.map((from, at) => wallOn(from, corners[(at + 1) % 4], min[1], max[1])),
  ];
  for (const face of faces) builder.addQuad(face, linearChannels(color));
  return builder.build();
}
