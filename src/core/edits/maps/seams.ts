/** Sockets painted on seams and corners. Each has a name from each of its cells, and is stored once. */
import { isOnMap } from '../../document/areas';
import { sidesBoundBy } from '../../document/maps/presets';
import type { SeamPlace } from '../../document/maps/presets';
import type { MapLayer, SeamPreset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import type { CellSide } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { contains } from '../../points';

/** Kept in the order of rows, so that the file does not depend on the painting. */
export function withSeams(map: MapLayer, sides: readonly SeamPlace[], socket: string): MapLayer {
  const added = new Map<number, SeamPreset>();
  for (const side of sides) {
    if (isPaintable(map, side)) added.set(keyOf(map, side), { ...canonical(map, side), socket });
  }
  const others = revise(map.seams, (seam) =>
    seam.socket !== socket && added.has(keyOf(map, seam)) ? undefined : seam,
  );
  for (const seam of others) added.delete(keyOf(map, seam));
  if (added.size === 0) return patch(map, { seams: others });
  const keyed = [...others.map((seam) => [keyOf(map, seam), seam] as const), ...added];
  return { ...map, seams: keyed.sort(([a], [b]) => a - b).map(([, seam]) => seam) };
}

export function withoutSeams(map: MapLayer, sides: readonly SeamPlace[]): MapLayer {
  const gone = new Set(sides.filter((side) => contains(map, side)).map((side) => keyOf(map, side)));
  const seams = revise(map.seams, (seam) => (gone.has(keyOf(map, seam)) ? undefined : seam));
  return patch(map, { seams });
}

export function seamAt(map: MapLayer, side: SeamPlace): SeamPreset | undefined {
  const key = keyOf(map, side);
  return map.seams.find((seam) => keyOf(map, seam) === key);
}

/** A seam needs a cell of the map on at least one side. */
export function isPaintable(map: MapLayer, side: SeamPlace): boolean {
  const grid = gridOf(map);
  return grid.contains(side) && sidesBoundBy(map, side).some((cell) => isOnMap(map, cell));
}

/**
 * A seam as seen over a forward side, and a corner from the earliest side, if there is such a cell.
 * On a mesh several may have one, and then the first cell's holds.
 */
function canonical(map: MapLayer, { x, y, side, corner }: SeamPlace): SeamPlace {
  const [grid, near] = [gridOf(map), { x, y, side }];
  const { cellType } = grid;
  const rank = (it: CellSide): number =>
    corner ? cellType.directionOf(it.side) : Number(!cellType.forwardSides.includes(it.side));
  const sides =
    grid.facesOpposite && rank(near) === 0 ? [near] : sidesBoundBy(map, { ...near, corner });
  const [first] = sides.sort((a, b) => rank(a) - rank(b) || grid.indexOf(a) - grid.indexOf(b));
  return corner ? { ...first, corner } : first;
}

function keyOf(map: MapLayer, side: SeamPlace): number {
  const [grid, seam] = [gridOf(map), canonical(map, side)];
  const slot =
    grid.cellType.sides.length * grid.indexOf(seam) + grid.cellType.directionOf(seam.side);
  return 2 * slot + Number(!!seam.corner);
}
