/**
 * The plane as fields see it: unstretched, with one unit from a cell to its neighbours. Noise and
 * shapes are worked out on a raster of squares over it, and read at the cells' centres.
 */
import type { CellType } from '../grid/cell-type';
import { rowsOf } from '../grid/grid';
import type { Grid, GridShape, Lattice } from '../grid/grid';
import { gridOf, latticeOf, originOf, planSizeOf } from '../grid/grids';
import { SQUARE } from '../grid/square/square-cell';
import { Memo } from '../memo';
import { sumOf } from '../numbers';
import { indexAt, ORIGIN } from '../points';
import type { Point, Size } from '../points';
import { lineAt, mix } from './noise';

export interface FieldPlane {
  readonly raster: Lattice;
  /** Only of cubes. */
  readonly levels?: number;
  /** From a value for each square of the raster to one for each cell. */
  toCells(values: Float32Array): Float32Array;
  /** Each square takes the value of a cell close by. */
  toRaster(values: Float32Array): Float32Array;
  /** Where a point of the grid's geometry lies on the raster. */
  locate(point: Point): Point;
  /** Only where the map's edge is not the raster's. By square: the steps to that edge. */
  depths?(): Float32Array;
}

/** A mesh that is a thin band leaves most of its box bare, so its raster is made coarser. */
const MOST_SQUARES_PER_CELL = 16;

const planes = new Memo<Grid, FieldPlane>();

export function fieldPlaneOf(map: GridShape): FieldPlane {
  const grid = gridOf(map);
  if (grid.lattice) return planeOfLattice(latticeOf(map), grid);
  if (grid.plan !== grid) return planeOfLevels(map, grid);
  const { x, y } = originOf(map);
  return planes.of(grid, [!map.piece, x, y], () => sampledPlane(map, grid));
}

/** Every level lies over the same plane. */
function planeOfLevels(map: GridShape, grid: Grid): FieldPlane {
  const { plan, levels, geometry } = grid;
  const flat = fieldPlaneOf({ ...planSizeOf(map), wrap: map.wrap, mesh: map.mesh });
  return {
    ...flat,
    levels,
    toCells(values) {
      const [own, all] = [flat.toCells(values), new Float32Array(levels * plan.cellCount)];
      for (let first = 0; first < all.length; first += own.length) all.set(own, first);
      return all;
    },
    toRaster: (values) => flat.toRaster(values.subarray(0, plan.cellCount)),
    locate(point) {
      const box = geometry.levelBox(grid.levelOf(geometry.nearestCell(point)));
      return flat.locate({ x: point.x - box.x, y: point.y - box.y });
    },
  };
}

/** Its cells are the raster's squares. */
function planeOfLattice(raster: Lattice, grid: Grid): FieldPlane {
  return {
    raster,
    toCells: (values) => values,
    toRaster: (values) => values,
    locate(point) {
      const { along, depth } = grid.cellType.seenFrom(
        SQUARE.sides[0],
        grid.geometry.toTile(ORIGIN, point),
      );
      return { x: along, y: depth };
    },
  };
}

/** What a geometry's units are multiplied by for all of a cell's neighbours to be one unit away. */
export function stretchOf(cellType: CellType): Point {
  const steps = cellType.sides.map((side) => cellType.towards(side));
  const along = (axis: keyof Point): number =>
    Math.sqrt(steps.length / 2 / sumOf(steps.map((step) => step[axis] * step[axis])));
  return { x: along('x'), y: along('y') };
}

/** How one axis of the geometry is laid over the raster. */
interface Axis {
  /** From the world's origin to the geometry's. Adding it first lets all pieces round alike. */
  readonly offset: number;
  readonly scale: number;
  /** Where the raster begins, in squares. */
  readonly first: number;
  readonly length: number;
}

function sampledPlane(map: GridShape, grid: Grid): FieldPlane {
  const { geometry, cellCount } = grid;
  const { wrapsX, wrapsY } = rowsOf(map);
  const stretch = stretchOf(grid.cellType);
  const squares = geometry.extent.width * stretch.x * geometry.extent.height * stretch.y;
  const zoom = Math.min(1, Math.sqrt((MOST_SQUARES_PER_CELL * cellCount) / squares));
  const axisOf = (axis: keyof Point, side: keyof Size, wraps: boolean): Axis => {
    const pitch = (): number =>
      (geometry.centre({ ...ORIGIN, [axis]: 2 })[axis] - geometry.centre(ORIGIN)[axis]) / 2;
    if (wraps) {
      // The raster must come round where the map does.
      const period = map[side] * pitch();
      const length = Math.max(1, Math.round(period * stretch[axis]));
      return { offset: 0, scale: length / period, first: 0, length };
    }
    const scale = zoom * stretch[axis];
    const extent = geometry.extent[side] * scale;
    if (!map.piece) {
      const length = Math.max(1, Math.round(extent));
      return { offset: 0, scale, first: (extent - length) / 2, length };
    }
    const offset = originOf(map)[axis] * pitch();
    const first = Math.floor(offset * scale);
    return { offset, scale, first, length: Math.ceil(offset * scale - first + extent) };
  };
  const [across, down] = [axisOf('x', 'width', wrapsX), axisOf('y', 'height', wrapsY)];
  const [width, height] = [across.length, down.length];
  const origin = map.piece && { x: across.first, y: down.first };
  const raster: Lattice = { width, height, wrapsX, wrapsY, origin };
  const locate = ({ x, y }: Point): Point => ({
    x: (x + across.offset) * across.scale - across.first,
    y: (y + down.offset) * down.scale - down.first,
  });

  const [xs, ys] = [new Float64Array(cellCount), new Float64Array(cellCount)];
  for (let cell = 0; cell < cellCount; cell++)
    ({ x: xs[cell], y: ys[cell] } = locate(geometry.centre(grid.placeOf(cell))));
  const toRaster = (values: Float32Array): Float32Array => spread(raster, xs, ys, values);
  return {
    raster,
    locate,
    toRaster,
    toCells: (values) => interpolated(raster, values, xs, ys),
    depths: grid.rows ? undefined : () => toRaster(stepsFromEdge(grid)),
  };
}

/** Bilinear. */
function interpolated(
  { width, height, wrapsX, wrapsY }: Lattice,
  values: Float32Array,
  xs: Float64Array,
  ys: Float64Array,
): Float32Array {
  const found = new Float32Array(xs.length);
  for (let cell = 0; cell < found.length; cell++) {
    const x = xs[cell] - 0.5;
    const y = ys[cell] - 0.5;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const left = lineAt(column, width, wrapsX);
    const right = lineAt(column + 1, width, wrapsX);
    const top = lineAt(row, height, wrapsY) * width;
    const bottom = lineAt(row + 1, height, wrapsY) * width;
    found[cell] = mix(
      mix(values[top + left], values[top + right], x - column),
      mix(values[bottom + left], values[bottom + right], x - column),
      y - row,
    );
  }
  return found;
}

/** Writes each value under its point, and fills the squares between breadth first. */
function spread(
  raster: Lattice,
  xs: Float64Array,
  ys: Float64Array,
  values: Float32Array,
): Float32Array {
  const { width, height, wrapsX, wrapsY } = raster;
  const filled = new Float32Array(width * height);
  const isFilled = new Uint8Array(filled.length);
  const open: number[] = [];
  const fill = (x: number, y: number, value: number): void => {
    const square = indexAt(raster, { x: lineAt(x, width, wrapsX), y: lineAt(y, height, wrapsY) });
    if (isFilled[square]) return;
    isFilled[square] = 1;
    filled[square] = value;
    open.push(square);
  };
  values.forEach((value, cell) => fill(Math.floor(xs[cell]), Math.floor(ys[cell]), value));
  const steps = SQUARE.sides.map((side) => SQUARE.step(side));
  for (const square of open) {
    for (const { x, y } of steps)
      fill((square % width) + x, Math.floor(square / width) + y, filled[square]);
  }
  return filled;
}

/** By cell. */
function stepsFromEdge(grid: Grid): Float32Array {
  const steps = new Float32Array(grid.cellCount);
  const edge = grid.openSides().map(({ cell }) => cell);
  for (const [cell, count] of grid.stepsFrom(edge)) steps[cell] = count;
  return steps;
}
