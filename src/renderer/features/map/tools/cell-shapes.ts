/** Which cells a brush or a drag covers. */
import {
  areaAt,
  areaOf,
  boundsOf,
  clipped,
  flagsWithin,
  shifted,
} from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import type { Stamp } from '../../../../core/edits/maps/stamps';
import type { Side } from '../../../../core/grid/cell-type';
import type { Grid } from '../../../../core/grid/grid';
import {
  brushTip,
  ellipse,
  evenLine,
  evenLineEnd,
  squareCorner,
} from '../../../../core/pixels/shapes';
import { grown, rectBetween } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import { boundsOfPoints } from '../../../../core/polygons';
import { sidesMeetingAt } from '../../../canvas/corners';
import { inPlanOf, offSheet } from '../../../canvas/level-points';
import { alongAnAxis, evenCorner } from './axes';

export type SpanShape = 'line' | 'rectangle' | 'ellipse';

export interface ShapeDrag {
  readonly shape: SpanShape;
  /** In the plane. */
  readonly from: Point;
  readonly to: Point;
  /** Shift is held. */
  readonly constrains?: boolean;
  /** The thickness of a line. */
  readonly size?: number;
}

/** In cells: how far a shape reaches past the middles of the cells at its ends. */
const SLACK = 0.35;
/** The side at whose beginning an even tip is centred. On squares that is the south-east corner. */
const TIP_CORNER = 2;

/** On a lattice a shape lies on the ground, as its rows do. Elsewhere it is as the screen shows it. */
export function areaBetween(grid: Grid, drag: ShapeDrag): Area {
  if (grid.plan !== grid) {
    const { level, inPlan: from } = offSheet(grid, drag.from);
    const to = inPlanOf(grid, drag.to, level);
    return lifted(grid, areaBetween(grid.plan, { ...drag, from, to }), level);
  }
  const { geometry, cellType, lattice, rows } = grid;
  const { shape, constrains, size = 1 } = drag;
  if (lattice)
    return onLattice({ ...drag, from: geometry.placeAt(drag.from), to: geometry.placeAt(drag.to) });
  const [from, far] = [drag.from, drag.to].map((point) => {
    const cell = geometry.cellAt(point);
    return cell ? geometry.centre(cell) : point;
  });
  const to = constrains ? (shape === 'line' ? alongAnAxis : evenCorner)(cellType, from, far) : far;
  if (shape === 'line') return areaUnderTip(grid, geometry.placesAlong(from, to), size);
  if (shape === 'rectangle' && rows)
    return [rectBetween(geometry.placeAt(from), geometry.placeAt(to))];

  const between = boundsOfPoints([from, to]);
  const box = grown(between, SLACK);
  const inside = geometry.cellsIn(box).filter((place) => {
    const { x, y } = geometry.centre(place);
    const offset = [(2 * (x - box.x)) / box.width - 1, (2 * (y - box.y)) / box.height - 1];
    return (shape === 'rectangle' ? Math.max(...offset.map(Math.abs)) : Math.hypot(...offset)) <= 1;
  });
  // A thin shape may pass between the middles of cells.
  const isThin = Math.min(between.width, between.height) < 1;
  return merged(areaAt(isThin ? [...inside, ...geometry.placesAlong(from, to)] : inside));
}

/** The drag's ends are places here. They may be those of corners, which make a lattice too. */
export function onLattice({ shape, from, to, constrains, size = 1 }: ShapeDrag): Area {
  if (shape === 'line')
    return tipOnLattice(evenLine(from, constrains ? evenLineEnd(from, to) : to), size);
  const rect = rectBetween(from, constrains ? squareCorner(from, to) : to);
  return shape === 'rectangle' ? [rect] : merged(areaAt(ellipse(rect, true)));
}

/**
 * What a round brush covers along a path. It is `size` cells across: an odd one spreads step by step
 * from a cell, and an even one from the cells at a corner. It does not cross a wrapped edge.
 */
export function areaUnderTip(grid: Grid, path: readonly Point[], size: number): Area {
  if (grid.lattice || size === 1) return tipOnLattice(path, size);
  if (grid.plan !== grid && path.length > 0) {
    const inPlan = path.map((place) => grid.onLevel(place, 0));
    return lifted(grid, areaUnderTip(grid.plan, inPlan, size), grid.levelOf(path[0]));
  }
  const { sides } = grid.cellType;
  const beyond = (cell: number, side: Side): number =>
    grid.isOnOutline(cell, side) ? cell : grid.neighbour(cell, side)!.cell;
  const seedsOf = (place: Point): Point[] =>
    size % 2 === 1 ? [place] : sidesMeetingAt(grid, { ...place, side: sides[TIP_CORNER] });
  let rim = path
    .filter((place) => grid.contains(place))
    .flatMap(seedsOf)
    .map((place) => grid.indexOf(place));
  const covered = new Set(rim);
  for (let step = 0; step < (size - 1) >> 1; step++) {
    const next = new Set(rim.flatMap((cell) => sides.map((side) => beyond(cell, side))));
    rim = [...next].filter((cell) => !covered.has(cell));
    for (const cell of rim) covered.add(cell);
  }
  return merged(areaAt(Array.from(covered, (cell) => grid.placeOf(cell))));
}

export function tipOnLattice(path: readonly Point[], size: number): Area {
  if (size === 1) return areaAt(path);
  const tip = merged(areaAt(brushTip(size)));
  return merged(path.flatMap((place) => shifted(tip, place)));
}

/** An area of the plan, on a level. What lies past the plan's rows would stray into the next one. */
export function lifted(grid: Grid, area: Area, level: number): Area {
  const { plan, rowsPerLevel: height } = grid;
  return clipped(area, { width: plan.cellCount / height, height }).map((it) =>
    grid.onLevel(it, level),
  );
}

/** Lowered until the map has room for all of a stamp's levels, so that whole columns keep their heights. */
export function stampCellAt(grid: Grid, { levels = 1 }: Stamp, place: Point): Point {
  return grid.onLevel(place, Math.max(0, Math.min(grid.levelOf(place), grid.levels - levels)));
}

/** The same cells in few rectangles that do not overlap. */
function merged(area: Area): Area {
  const bounds = boundsOf(area);
  return shifted(areaOf(bounds, flagsWithin(bounds, area)), bounds);
}
