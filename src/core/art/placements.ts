/** Where the modules of a map stand. The view, the pictures and the exports all draw from this. */
import { footprintOn, footprintOf } from '../document/footprint';
import { EMPTY } from '../document/layout';
import type { Layout } from '../document/layout';
import type { Tile, Tileset } from '../document/model';
import { parseVariantName } from '../document/variants';
import { gridOf, planSizeOf } from '../grid/grids';
import { SQUARE } from '../grid/square/square-cell';
import { samePoint } from '../points';
import type { Point } from '../points';

export interface ModulePlacement {
  /** Of a big module, its first. */
  readonly cell: number;
  /** The lowest that it covers. */
  readonly level: number;
  /**
   * Where its north-west, north-east, south-east and south-west corners as drawn lie in the plan.
   * So they hold its turn, its mirror and, on a mesh, the shape of its cell.
   */
  readonly corners: readonly Point[];
  readonly isMirrored: boolean;
}

/** Without empty tiles, and without names whose tile is gone. */
export function placementsOf(tileset: Tileset, layout: Layout): Map<Tile, ModulePlacement[]> {
  const grid = gridOf(layout);
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  const kinds = layout.variants.map((name) => {
    const { tileId, orientation = 0, offset } = parseVariantName(name);
    const tile = tiles.get(tileId);
    if (!tile || tile.empty) return undefined;
    const [first] = footprintOn(tileset, tile, orientation).cells;
    if (offset && !samePoint(offset, first)) return undefined;
    const { width, height } = planSizeOf(footprintOf(tile));
    const [across, down] = orientation % 2 === 0 ? [width, height] : [height, width];
    const corners = SQUARE.corners()
      .map((corner) => SQUARE.orientPoint(corner, orientation))
      .map(({ x, y }) => ({ x: x * across - first.x, y: y * down - first.y }));
    return { tile, corners, isMirrored: SQUARE.isMirrored(orientation) };
  });
  const placements = new Map<Tile, ModulePlacement[]>();
  layout.cells.forEach((variant, cell) => {
    const kind = variant === EMPTY ? undefined : kinds[variant];
    if (!kind) return;
    const place = grid.placeOf(cell);
    const corners = kind.corners.map((it) =>
      grid.plan.geometry.toPlane(grid.onLevel(place, 0), it),
    );
    if (!placements.has(kind.tile)) placements.set(kind.tile, []);
    const { isMirrored } = kind;
    placements.get(kind.tile)!.push({ cell, level: grid.levelOf(place), corners, isMirrored });
  });
  return placements;
}

/** Where a point of the module's floor goes. `u` runs east and `v` south as drawn, from 0 to 1. */
export function placedPoint(
  { corners }: Pick<ModulePlacement, 'corners'>,
  u: number,
  v: number,
): Point {
  const [nw, ne, se, sw] = corners;
  const mix = (axis: keyof Point): number =>
    (1 - v) * ((1 - u) * nw[axis] + u * ne[axis]) + v * ((1 - u) * sw[axis] + u * se[axis]);
  return { x: mix('x'), y: mix('y') };
}
