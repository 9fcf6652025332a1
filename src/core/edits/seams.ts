/** Sockets painted on seams. A seam has two names, one from each of its cells, and is stored once. */
import { isOnMap } from '../document/areas';
import type { MapLayer, SeamPreset } from '../document/model';
import { patch, revise } from '../document/patch';
import type { CellSide } from '../grid/grid';
import { gridOf } from '../grid/grids';
import { contains } from '../points';

/** Kept in the order of rows, so that the file does not depend on the painting. */
export function withSeams(map: MapLayer, sides: readonly CellSide[], socket: string): MapLayer {
  const added = new Map<number, SeamPreset>();
  for (const side of sides) {
    if (isPaintable(map, side)) added.set(keyOf(map, side), { ...canonical(map, side), socket });
  }
  const others = revise(map.seams, (seam) =>
    seam.socket !== socket && added.has(keyOf(map, seam)) ? undefined : seam,
  );
  for (const seam of others) added.delete(keyOf(map, seam));
  if (added.size === 0) return patch(map, { seams: others });
  const seams = [...others, ...added.values()].sort((a, b) => keyOf(map, a) - keyOf(map, b));
  return { ...map, seams };
}

export function withoutSeams(map: MapLayer, sides: readonly CellSide[]): MapLayer {
  const gone = new Set(sides.filter((side) => contains(map, side)).map((side) => keyOf(map, side)));
  const seams = revise(map.seams, (seam) => (gone.has(keyOf(map, seam)) ? undefined : seam));
  return patch(map, { seams });
}

export function seamAt(map: MapLayer, side: CellSide): SeamPreset | undefined {
  const key = keyOf(map, side);
  return map.seams.find((seam) => keyOf(map, seam) === key);
}

/** A seam needs a cell of the map on at least one side. */
export function isPaintable(map: MapLayer, side: CellSide): boolean {
  const grid = gridOf(map);
  return grid.contains(side) && grid.sidesAt(side).some((cell) => isOnMap(map, cell));
}

/** As seen over a forward side, if there is a cell to see it from. */
function canonical(map: MapLayer, { x, y, side }: CellSide): CellSide {
  const [grid, near] = [gridOf(map), { x, y, side }];
  return grid.cellType.forwardSides.includes(side) ? near : (grid.across(near) ?? near);
}

function keyOf(map: MapLayer, side: CellSide): number {
  const [grid, seam] = [gridOf(map), canonical(map, side)];
  return grid.cellType.sides.length * grid.indexOf(seam) + grid.cellType.directionOf(seam.side);
}
