/** Where the modules of a map stand. The view, the pictures and the exports all draw from this. */
import { getOrInsert, mapById, minBy } from '../collections';
import { EMPTY } from '../document/maps/layout';
import type { Layout } from '../document/maps/layout';
import type { Tile, Tileset } from '../document/model';
import { footprintOf, footprintOn, isBig } from '../document/tiles/footprint';
import { moduleSurfaces } from '../document/tiles/module-space';
import { parseVariantName } from '../document/tiles/variants';
import type { Orientation } from '../grid/cell-type';
import { gridOf, planSizeOf } from '../grid/grids';
import type { LevelPlace } from '../grid/levels';
import { bilinear, boxOf } from '../grid/mesh/quads';
import { isQuarterTurn, SQUARE } from '../grid/square/square-cell';
import { Memo } from '../memo';
import { cutSurface } from '../models/cut-surface';
import type { Surface } from '../models/model';
import { boxOfSurfaces, setNormal } from '../models/space';
import type { Box3 } from '../models/space';
import { ORIGIN, samePoint } from '../points';
import type { Point, Size } from '../points';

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

export interface PlacedModule extends ModulePlacement {
  readonly orientation: Orientation;
}

/** Triangles in the units of `moduleSurfaces`, and how many cells their floor covers. */
export interface ModulePiece {
  /** The same list for as long as the module is unchanged. */
  readonly surfaces: readonly Surface[];
  readonly span: Size;
}

/** A module, or one column of a big one, and everywhere that it stands. */
export interface ModuleBatch extends ModulePiece {
  readonly tile: Tile;
  /** Which column, as drawn. */
  readonly column?: Point;
  readonly placements: readonly PlacedModule[];
}

const ONE_COLUMN: Size = { width: 1, height: 1 };

/**
 * Without empty tiles, and without names whose tile is gone. On a mesh a big module bends through
 * each of its cells, and it may cross the edge of a map that wraps, so there it comes in columns.
 */
export function moduleBatches(
  tileset: Tileset,
  layout: Layout,
  wraps: boolean = false,
): ModuleBatch[] {
  const [grid, cuts] = [gridOf(layout), wraps || !!layout.mesh];
  const tiles = mapById(tileset.tiles);
  const batches = new Map<string, ModuleBatch & { placements: PlacedModule[] }>();
  const used = new Set(layout.cells);
  const kinds = layout.variants.map((name, variant) => {
    const { tileId, orientation = 0, offset } = parseVariantName(name);
    const tile = tiles.get(tileId);
    // An empty tile with properties still marks a place for the game.
    if (!tile || (tile.empty && !tile.properties) || !used.has(variant)) return undefined;
    const anchor = anchorOf(tileset, tile, orientation, offset, cuts && isBig(tile));
    if (!anchor) return undefined;
    const { column } = anchor;
    const key = JSON.stringify([tileId, column]);
    const { span, placements } = getOrInsert(batches, key, () => ({
      tile,
      column,
      ...pieceOf(tileset, tile, column),
      placements: [],
    }));
    const corners = turnedCorners(span, orientation).map(({ x, y }) => ({
      x: x - anchor.x,
      y: y - anchor.y,
    }));
    return { placements, corners, rise: anchor.level, orientation };
  });
  layout.cells.forEach((variant, cell) => {
    const kind = variant === EMPTY ? undefined : kinds[variant];
    if (!kind) return;
    const place = grid.placeOf(cell);
    const inPlan = grid.onLevel(place, 0);
    kind.placements.push({
      cell,
      level: grid.levelOf(place) - kind.rise,
      corners: kind.corners.map((it) => grid.plan.geometry.toPlane(inPlan, it)),
      orientation: kind.orientation,
      isMirrored: SQUARE.isMirrored(kind.orientation),
    });
  });
  return [...batches.values()];
}

/** As a placement's, for a module whose box begins at the origin. */
export function turnedCorners({ width, height }: Size, orientation: Orientation): Point[] {
  const [across, down] = isQuarterTurn(orientation) ? [height, width] : [width, height];
  return SQUARE.corners()
    .map((corner) => SQUARE.orientPoint(corner, orientation))
    .map(({ x, y }) => ({ x: x * across, y: y * down }));
}

/** Where a cell lies in the piece that it places. Each piece is placed by the first of its cells. */
function anchorOf(
  tileset: Tileset,
  tile: Tile,
  orientation: Orientation,
  offset: LevelPlace | undefined,
  isCut: boolean,
): (Point & { level: number; column?: Point }) | undefined {
  const footprint = footprintOn(tileset, tile, orientation);
  const { grid, cells } = footprint;
  const cell = offset ? footprint.placeOf(offset) : cells[0];
  const inPlan = grid.onLevel(cell, 0);
  const first = isCut ? cells.find((it) => samePoint(grid.onLevel(it, 0), inPlan)) : cells[0];
  if (!first || !samePoint(cell, first)) return undefined;
  const level = grid.levelOf(cell);
  if (!isCut) return { ...inPlan, level };
  return { ...ORIGIN, level, column: footprint.drawn.grid.onLevel(footprint.drawnCell(cell), 0) };
}

const columns = new Memo<readonly Surface[], Surface[][]>();

/** All of a module, or one of its columns. */
function pieceOf(tileset: Tileset, tile: Tile, column?: Point): ModulePiece {
  const [surfaces, span] = [moduleSurfaces(tileset, tile), planSizeOf(footprintOf(tile))];
  if (!column) return { surfaces, span };
  const all = columns.of(surfaces, [tile.holes], () => cutIntoColumns(tileset, tile, surfaces));
  return { surfaces: all[column.x + column.y * span.width], span: ONE_COLUMN };
}

/** By rows. What overhangs the module's cells goes with the nearest column that it covers. */
function cutIntoColumns(tileset: Tileset, tile: Tile, surfaces: readonly Surface[]): Surface[][] {
  const { width, height } = planSizeOf(footprintOf(tile));
  const { grid, cells } = footprintOn(tileset, tile);
  const covered = cells.map((it) => grid.onLevel(it, 0));
  const pieces = Array.from({ length: width * height }, (): Surface[] => []);
  for (const surface of surfaces) {
    slicesOf(surface, 2, height).forEach((row, y) =>
      slicesOf(row, 0, width).forEach((piece, x) => {
        if (piece.indices.length === 0) return;
        const distance = (it: Point): number => Math.hypot(it.x - x, it.y - y);
        const owner = minBy(covered, distance);
        const start = [owner.x, 0, owner.y];
        const positions = piece.positions.map((it, at) => it - start[at % 3]);
        pieces[owner.x + owner.y * width].push({ ...piece, positions });
      }),
    );
  }
  return pieces;
}

function slicesOf(surface: Surface, axis: number, count: number): Surface[] {
  const slices = [surface];
  for (let plane = 1; plane < count; plane++)
    slices.push(...cutSurface(slices.pop()!, axis, plane));
  return slices;
}

/** Where a point of the module's floor goes. `u` runs east and `v` south as drawn, from 0 to 1. */
export function placedPoint(
  { corners }: Pick<ModulePlacement, 'corners'>,
  u: number,
  v: number,
): Point {
  return bilinear(corners, { x: u, y: v });
}

export type Pose = Pick<ModulePlacement, 'corners' | 'isMirrored'>;

/** `floor` is the height at which the piece stands. */
export function placedBox({ surfaces, span }: ModulePiece, pose: Pose, floor: number): Box3 {
  const { min, max } = boxOfSurfaces(surfaces);
  const [west, east] = [min[0] / span.width, max[0] / span.width];
  const [north, south] = [min[2] / span.height, max[2] / span.height];
  const [a, b] = [placedPoint(pose, west, north), placedPoint(pose, east, north)];
  const [c, d] = [placedPoint(pose, east, south), placedPoint(pose, west, south)];
  const { x, y, width, height } = boxOf([a, b, c, d]);
  return { min: [x, floor + min[1], y], max: [x + width, floor + max[1], y + height] };
}

/**
 * One of a piece's surfaces, bent to where it stands. Each side of a cell stays flat and is
 * stretched evenly, so neighbours meet exactly, however their triangles are laid.
 */
export function placedSurface(
  surface: Surface,
  span: Size,
  pose: Pose,
  floor: number,
  { positions, normals }: VertexBuffers = buffersFor(surface),
): Surface {
  const [nw, ne, se, sw] = pose.corners;
  const { width, height } = span;
  const [eastX, eastZ] = [(ne.x - nw.x) / width, (ne.y - nw.y) / width];
  const [southX, southZ] = [(sw.x - nw.x) / height, (sw.y - nw.y) / height];
  const twistX = (se.x - sw.x - ne.x + nw.x) / (width * height);
  const twistZ = (se.y - sw.y - ne.y + nw.y) / (width * height);
  const sign = pose.isMirrored ? -1 : 1;
  for (let at = 0; at < positions.length; at += 3) {
    const x = surface.positions[at];
    const z = surface.positions[at + 2];
    positions[at] = nw.x + x * eastX + z * southX + x * z * twistX;
    positions[at + 1] = floor + surface.positions[at + 1];
    positions[at + 2] = nw.y + x * eastZ + z * southZ + x * z * twistZ;
    // Normals go by the cofactors of the Jacobian, which keeps them square to the surface.
    const xx = eastX + z * twistX;
    const zx = eastZ + z * twistZ;
    const xz = southX + x * twistX;
    const zz = southZ + x * twistZ;
    const nx = sign * surface.normals[at];
    const ny = sign * surface.normals[at + 1];
    const nz = sign * surface.normals[at + 2];
    setNormal(normals, at, zz * nx - zx * nz, (xx * zz - xz * zx) * ny, xx * nz - xz * nx);
  }
  const indices = pose.isMirrored ? rewound(surface.indices) : surface.indices;
  return { ...surface, positions, normals, indices };
}

export type VertexBuffers = Pick<Surface, 'positions' | 'normals'>;

export function buffersFor({ positions: { length } }: Surface): VertexBuffers {
  return { positions: new Float32Array(length), normals: new Float32Array(length) };
}

const windings = new Memo<Surface['indices'], Surface['indices']>();

function rewound(indices: Surface['indices']): Surface['indices'] {
  return windings.of(indices, [], () => indices.toReversed());
}
