/** The kinds of grid. A tileset gives the cell type, and a map the grid. */
import { LIMITS } from '../limits';
import { Memo } from '../memo';
import { ORIGIN } from '../points';
import type { Point, Rect, Size } from '../points';
import { counted } from '../words';
import type { CellType } from './cell-type';
import { CUBE } from './cube/cube-cell';
import { StackedGrid } from './cube/stacked-grid';
import { rowsOf, STAGGERS } from './grid';
import type { Grid, GridName, GridShape, Lattice, Stagger, Tiling } from './grid';
import { FLAT_HEXAGON, HEXAGON_PITCH, POINTY_HEXAGON } from './hex/hex-cell';
import { DIAMOND, DIAMOND_PITCH } from './isometric/diamond-cell';
import { DiamondGrid } from './isometric/diamond-grid';
import { MeshGrid } from './mesh/mesh-grid';
import { countQuads } from './quad-mesh';
import type { QuadMesh } from './quad-mesh';
import { SQUARE } from './square/square-cell';
import { SquareGrid } from './square/square-grid';
import { staggerFrom, staggersRows } from './staggered/stagger';
import { StaggeredGrid } from './staggered/staggered-grid';

export interface GridKind {
  /** For messages: "a … tileset". */
  readonly adjective: string;
  readonly cellType: CellType;
  /** The ways in which its maps can be laid, the usual one first. Undefined is without a stagger. */
  readonly staggers: readonly (Stagger | undefined)[];
  /** Of one level. */
  createGrid(rows: Lattice, stagger?: Stagger): Grid;
  /** If its tiles can fill an irregular mesh. */
  readonly onMesh?: (mesh: QuadMesh) => Grid;
}

function hexagons(adjective: string, cellType: CellType, staggers: readonly Stagger[]): GridKind {
  const createGrid = (rows: Lattice, stagger: Stagger = staggers[0]): Grid =>
    new StaggeredGrid(cellType, rows, stagger, HEXAGON_PITCH);
  return { adjective, cellType, staggers, createGrid };
}

const SQUARES: GridKind = {
  adjective: 'square',
  cellType: SQUARE,
  staggers: [undefined],
  createGrid: (rows) => new SquareGrid(rows),
  onMesh: (mesh) => MeshGrid.of(mesh),
};

export const GRID_KINDS: Readonly<Record<GridName, GridKind>> = {
  square: SQUARES,
  isometric: {
    adjective: 'isometric',
    cellType: DIAMOND,
    staggers: [undefined, ...STAGGERS],
    createGrid: (rows, stagger) =>
      stagger ? new StaggeredGrid(DIAMOND, rows, stagger, DIAMOND_PITCH) : new DiamondGrid(rows),
  },
  'hex-pointy': hexagons('pointy hexagonal', POINTY_HEXAGON, ['odd-rows', 'even-rows']),
  'hex-flat': hexagons('flat hexagonal', FLAT_HEXAGON, ['odd-columns', 'even-columns']),
  cube: { ...SQUARES, adjective: 'cube', cellType: CUBE },
};

/** Of a tileset, or of one of its maps. */
export function kindOf({ grid = 'square' }: Pick<Tiling, 'grid'>): GridKind {
  return GRID_KINDS[grid];
}

export function cellTypeOf(owner: Pick<Tiling, 'grid'>): CellType {
  return kindOf(owner).cellType;
}

/** The stagger in force, as seen from the first cell. */
export function staggerOf(map: Tiling & Pick<GridShape, 'piece' | 'scale'>): Stagger | undefined {
  const stagger = map.stagger ?? kindOf(map).staggers[0];
  return stagger && staggerFrom(stagger, originOf(map));
}

/** For whatever holds the same cells as a map, or those of a part of it that begins at `origin`. */
export function tilingOf(
  map: Tiling & Pick<GridShape, 'piece' | 'scale'>,
  origin: Point = ORIGIN,
): Tiling {
  const stagger = staggerOf(map);
  const own = stagger && staggerFrom(stagger, origin);
  return {
    ...(map.grid && { grid: map.grid }),
    ...(own !== kindOf(map).staggers[0] && { stagger: own }),
    ...(map.mesh && { mesh: map.mesh }),
    ...(map.levels && { levels: map.levels }),
  };
}

/** The fields of a map that lies on a mesh. */
export function shapeOfMesh(mesh: QuadMesh, levels?: number): Size & { readonly mesh: QuadMesh } {
  return { ...stackedSize({ width: countQuads(mesh), height: 1 }, levels), mesh };
}

/** The fields of a map that has so many levels of one size. */
export function stackedSize({ width, height }: Size, levels?: number): GridShape {
  return levels ? { width, height: height * levels, levels } : { width, height };
}

/** The size of one level, which is the one that people are shown. */
export function planSizeOf({ width, height, levels = 1 }: GridShape): Size {
  return { width, height: height / levels };
}

/** Why a map cannot be laid as it asks, and the field to blame. */
export function tilingFault(map: GridShape): { field: string; message: string } | undefined {
  const { adjective, cellType, staggers, onMesh } = kindOf(map);
  if ((map.levels ?? 1) > 1 && !cellType.isSolid)
    return { field: 'levels', message: `levels take cubes, and these tiles are ${adjective}` };
  if ((map.levels ?? 1) > LIMITS.levels)
    return { field: 'levels', message: `the limit is ${counted(LIMITS.levels, 'level')}` };
  if ((map.levels ?? 1) > 1 && map.width * map.height > LIMITS.cubeCells) {
    const message = `the limit is ${counted(LIMITS.cubeCells, 'cell')} for a map with levels`;
    return { field: 'levels', message };
  }
  if (map.mesh && !onMesh)
    return { field: 'mesh', message: `a mesh takes square tiles, and these are ${adjective}` };
  if (map.stagger && !staggers.includes(map.stagger)) {
    const names = staggers.flatMap((it) => (it ? `"${it}"` : [])).join(' or ');
    const message = `a ${adjective} map ${names ? `takes ${names}` : 'has no stagger'}`;
    return { field: 'stagger', message };
  }
  const stagger = staggerOf(map);
  if (!stagger) return undefined;
  const { wrapsX, wrapsY } = rowsOf(map);
  const [wraps, count, lanes] = staggersRows(stagger)
    ? [wrapsY, map.height, 'rows']
    : [wrapsX, map.width, 'columns'];
  if (!wraps || count % 2 === 0) return undefined;
  const message = `staggered ${lanes} join up only if their number is even, and this map has ${count}`;
  return { field: 'wrap', message };
}

const RECENT_GRIDS = 16;
const grids = new Memo<GridKind, Grid>(RECENT_GRIDS);
const stacks = new Memo<Grid, Grid>(RECENT_GRIDS);

/** Cheap, since recent grids are kept and serve again. The map must have no `tilingFault`. */
export function gridOf(map: GridShape): Grid {
  return gridOfKind(kindOf(map), map, staggerOf(map));
}

/** Without a stagger, in the kind's usual one. */
export function gridOfKind(kind: GridKind, shape: GridShape, stagger?: Stagger): Grid {
  const { mesh, width, height, levels = 1, wrap = 'none' } = shape;
  const key = [width, height / levels, wrap, stagger];
  const plan = mesh
    ? kind.onMesh!(mesh)
    : grids.of(kind, key, () => kind.createGrid(rowsOf(shape), stagger));
  if (!kind.cellType.isSolid) return plan;
  return stacks.of(plan, [levels], () => new StackedGrid(plan, levels));
}

export function latticeOf(map: GridShape): Lattice {
  const lattice = gridOf(map).requireLattice();
  const { width, height, wrapsX, wrapsY } = lattice;
  return map.piece ? { width, height, wrapsX, wrapsY, origin: originOf(map) } : lattice;
}

/** Where a map or a layer begins in the endless one, in its own cells. */
export function originOf({ piece = ORIGIN, scale = 1 }: Pick<GridShape, 'piece' | 'scale'>): Point {
  return { x: Math.floor(piece.x / scale), y: Math.floor(piece.y / scale) };
}

export function rectOf(map: GridShape): Rect {
  return { ...originOf(map), width: map.width, height: map.height };
}
