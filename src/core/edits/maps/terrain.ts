/** The terrain brush. A corner is given by a side that begins there. */
import { cellsIn, clipped } from '../../document/areas';
import type { SeamPlace } from '../../document/maps/presets';
import type { Area, MapLayer } from '../../document/model';
import { patch, revise } from '../../document/patch';
import type { Variant } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import type { CellSide } from '../../grid/grid';
import { gridOf, latticeOf } from '../../grid/grids';
import { SQUARE } from '../../grid/square/square-cell';
import type { Size } from '../../points';
import type { Rules } from '../../rules/rules';
import { layerVariants } from '../../rules/zones';
import { fewEnough } from './areas';
import { withoutSeams, withSeams } from './seams';

/**
 * As in Tiled, it takes away the painted corners beside it of any socket that no tile has together
 * with this one, so that the solver can put a third terrain between the two.
 */
export function terrainPainted(
  rules: Rules,
  map: MapLayer,
  corners: readonly CellSide[],
  socket: string,
): MapLayer {
  const used = layerVariants(rules, map);
  const has = (variant: Variant, id: string): boolean =>
    rules.cellType.sides.some((side) => rules.hasAtCorner(variant, side, id));
  const partners = used.filter((variant) => has(variant, socket));
  if (partners.length === 0)
    throw new InputError(
      `No tile that is on here has “${socket}” at a corner. Choose another socket.`,
    );
  const strangers = [...new Set(map.seams.map((it) => it.socket))].filter(
    (id) => !partners.some((variant) => has(variant, id)),
  );
  const own = map.seams.filter((it) => strangers.includes(it.socket));
  const left = new Set(
    own.length > 0 ? withoutSeams({ ...map, seams: own }, cornersRound(map, corners)).seams : [],
  );
  const seams = revise(map.seams, (it) =>
    strangers.includes(it.socket) && !left.has(it) ? undefined : it,
  );
  return withSeams(patch(map, { seams }), corners.map(asCorner), socket);
}

export function terrainErased(map: MapLayer, corners: readonly CellSide[]): MapLayer {
  return withoutSeams(map, corners.map(asCorner));
}

export function cornerBounds({ width, height }: Size): Size {
  return { width: width + 1, height: height + 1 };
}

/** On a lattice, where an area counts corners, and so may reach one further than the cells. */
export function cornersIn(map: MapLayer, area: Area): CellSide[] {
  const { width, height } = latticeOf(map);
  const [northWest, northEast, southEast, southWest] = SQUARE.sides;
  return cellsIn(fewEnough(clipped(area, cornerBounds(map)))).map(({ x, y }) => {
    const [upper, lower] = x < width ? [northWest, southWest] : [northEast, southEast];
    const cell = { x: Math.min(x, width - 1), y: Math.min(y, height - 1) };
    return { ...cell, side: y < height ? upper : lower };
  });
}

function asCorner({ x, y, side }: CellSide): SeamPlace {
  return { x, y, side, corner: true };
}

/** All the corners of the cells that meet at these. */
function cornersRound(map: MapLayer, corners: readonly CellSide[]): SeamPlace[] {
  const grid = gridOf(map);
  const sides = corners.flatMap((it) => (grid.contains(it) ? grid.sidesFromCorner(it) : []));
  return [...new Set(sides.map((it) => grid.indexOf(it)))].flatMap((cell) =>
    grid.cellType.plan.sides.map((side) => asCorner({ ...grid.placeOf(cell), side })),
  );
}
