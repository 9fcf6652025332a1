/** How the cells of a layer lie over those of one with another scale, such as a coarse plan. */
import type { Geometry } from '../grid/geometry';
import type { GridShape, Lattice } from '../grid/grid';
import { rowsOf } from '../grid/grid';
import { gridOf, latticeOf, originOf } from '../grid/grids';
import { clamp } from '../numbers';
import { ORIGIN } from '../points';
import type { Point, Rect } from '../points';
import { Random } from '../solver/random';
import { lineAt, noiseOver } from './noise';
import { fieldPlaneOf, stretchOf } from './plane';

/** Some cells of a layer, seen from a later one. */
export interface Plan extends Rect {
  readonly scale: number;
  readonly cells: Int32Array;
}

/** How far a plan's cells are moved, and over what distance that changes, in cells of the plan. */
const WARP = { reach: 0.55, size: 1.3 };

/** The row or column, of cells `to` times as large as the map's, that holds the middle of another. */
function lineUnder(line: number, from: number, to: number): number {
  return Math.floor(((line + 0.5) * from) / to);
}

/** The place of `other` under a cell of the layer. Of an endless map's piece, it may lie outside. */
export function placeUnder(layer: GridShape, place: Point, other: GridShape): Point {
  const [own, theirs] = [originOf(layer), originOf(other)];
  const along = (axis: keyof Point): number =>
    lineUnder(own[axis] + place[axis], layer.scale ?? 1, other.scale ?? 1) - theirs[axis];
  return { x: along('x'), y: along('y') };
}

/** By cell of the layer: what the plan has under it. Its cells cover rows and columns on any grid. */
export function enlarged(plan: Plan, layer: GridShape): Int32Array {
  const [{ width, height, scale = 1 }, own] = [layer, originOf(layer)];
  const under = (at: number, axis: 'x' | 'y', length: number): number =>
    clamp(lineUnder(own[axis] + at, scale, plan.scale) - plan[axis], 0, length - 1);
  const columns = Int32Array.from({ length: width }, (_, x) => under(x, 'x', plan.width));
  const cells = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = under(y, 'y', plan.height);
    if (y > 0 && row === under(y - 1, 'y', plan.height)) {
      cells.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    for (let x = 0; x < width; x++)
      cells[y * width + x] = plan.cells[row * plan.width + columns[x]];
  }
  return cells;
}

/**
 * The same without showing the plan's cells. Each place is moved by noise (domain warping), and takes
 * the kind that weighs most among the cells round it. Staggered cells count as the large hexagons or
 * diamonds that they are drawn as, so that regions meet only where the plan's rules let them.
 */
export function enlargedSmoothly(plan: Plan, layer: GridShape, seed: number): Int32Array {
  const ratio = plan.scale / (layer.scale ?? 1);
  const plane = fieldPlaneOf(layer);
  const [east, south] = [0, 1].map((axis) =>
    plane.toCells(noiseOver(plane.raster, WARP.size * ratio, new Random(seed, -2, axis).bits())),
  );
  const { lattice, cellType } = gridOf(layer);
  if (lattice) return warpedOnLattice(plan, latticeOf(layer), ratio, east, south);

  const [world, stretch] = [worldOf(layer), stretchOf(cellType)];
  const steps = [ORIGIN, ...cellType.sides.map((side) => cellType.towards(side))];
  const [near, weights] = [new Int32Array(steps.length), new Float64Array(steps.length)];
  return overPlan(plan, layer, (point, cell) => {
    const x = point.x + (WARP.reach * east[cell]) / stretch.x;
    const y = point.y + (WARP.reach * south[cell]) / stretch.y;
    const centre = world.centre(world.placeAt({ x, y }));
    weights.fill(0);
    let best = 0;
    steps.forEach((step, at) => {
      const other = { x: centre.x + step.x, y: centre.y + step.y };
      near[at] = cellOfPlan(plan, layer, world.placeAt(other));
      const [across, down] = [(other.x - x) * stretch.x, (other.y - y) * stretch.y];
      const first = near.indexOf(near[at]);
      weights[first] += Math.max(0, 1 - Math.sqrt(across * across + down * down));
      if (weights[first] > weights[best]) best = first;
    });
    return near[best];
  });
}

/** It counts places from the world's origin, and goes on for ever. */
function worldOf({ grid, stagger }: GridShape): Geometry {
  return gridOf({ grid, stagger, width: 2, height: 2 }).geometry;
}

/** By cell of the layer: what is read where its centre lies in the plan's own geometry. */
function overPlan(
  plan: Plan,
  layer: GridShape,
  read: (point: Point, cell: number) => number,
): Int32Array {
  const { width, height, scale = 1 } = layer;
  const [world, origin, { wrapsX, wrapsY }] = [worldOf(layer), originOf(layer), rowsOf(layer)];
  // A plan's last cells may be cut short, and must still meet its first where the map wraps.
  const stepX = wrapsX ? plan.width / width : scale / plan.scale;
  const stepY = wrapsY ? plan.height / height : scale / plan.scale;
  const pivot = world.pivot();
  return new Int32Array(width * height).map((_, cell) => {
    const place = { x: origin.x + (cell % width), y: origin.y + Math.floor(cell / width) };
    const { x, y } = world.centre(place);
    return read({ x: pivot.x + (x - pivot.x) * stepX, y: pivot.y + (y - pivot.y) * stepY }, cell);
  });
}

function cellOfPlan(plan: Plan, layer: GridShape, { x, y }: Point): number {
  const { wrapsX, wrapsY } = rowsOf(layer);
  const row = lineAt(y - plan.y, plan.height, wrapsY);
  return plan.cells[lineAt(x - plan.x, plan.width, wrapsX) + row * plan.width];
}

/** The four cells round a place weigh as in bilinear interpolation. */
function warpedOnLattice(
  plan: Plan,
  lattice: Lattice,
  ratio: number,
  east: Float32Array,
  south: Float32Array,
): Int32Array {
  const { width, height, wrapsX, wrapsY } = lattice;
  const [stepX, stepY] = [
    wrapsX ? plan.width / width : 1 / ratio,
    wrapsY ? plan.height / height : 1 / ratio,
  ];
  const { origin = ORIGIN } = lattice;
  const cells = new Int32Array(width * height);
  const [near, weights] = [new Int32Array(4), new Float64Array(4)];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const across = (origin.x + x + 0.5) * stepX - 0.5 + WARP.reach * east[cell];
      const down = (origin.y + y + 0.5) * stepY - 0.5 + WARP.reach * south[cell];
      const [left, top] = [Math.floor(across), Math.floor(down)];
      weights.fill(0);
      let best = 0;
      for (let corner = 0; corner < 4; corner++) {
        const [column, row] = [left + (corner & 1), top + (corner >> 1)];
        near[corner] =
          plan.cells[
            lineAt(column - plan.x, plan.width, wrapsX) +
              lineAt(row - plan.y, plan.height, wrapsY) * plan.width
          ];
        const first = near.indexOf(near[corner]);
        weights[first] += (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
        if (weights[first] > weights[best]) best = first;
      }
      cells[cell] = near[best];
    }
  }
  return cells;
}
