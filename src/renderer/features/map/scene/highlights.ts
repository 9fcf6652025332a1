/** Marks on cells and seams of a map in 3D: what painters are to a flat one. */
import type { Side } from '../../../../core/grid/cell-type';
import { DOWN, isCap, UP } from '../../../../core/grid/cube/cube-cell';
import type { Grid } from '../../../../core/grid/grid';
import { Memo } from '../../../../core/memo';
import type { Vector } from '../../../../core/models/model';
import { along, between } from '../../../../core/models/space';
import type { Point } from '../../../../core/points';
import { INK } from '../../../canvas/painter';
import type { Pen } from '../../../canvas/painter';
import type { SceneMark } from '../../../scene/items';
import { raised, wallOn } from '../../../scene/space';

/** A cell, or the seam on one side of it. */
export interface MapSpot extends Point {
  readonly side?: Side;
}

export interface MapSpace {
  readonly grid: Grid;
  readonly levelHeight: number;
}

/** A new one means that it has changed. */
export interface Highlight {
  readonly spots: readonly MapSpot[];
  /** As #rrggbb. With it, the spots are tinted and framed. Cells side by side share one frame. */
  readonly color?: string;
  readonly isDashed?: boolean;
  /** It shows clearly through modules, and above the cut. */
  readonly isUrgent?: boolean;
  /** Drawn on the screen, at the middle one of the spots. `scale` is the size of a cell there. */
  readonly badge?: (pen: Pen, at: Point & { readonly scale: number }) => void;
  /** The camera fits it too, since it may lie in the air round the modules. */
  readonly isFitted?: boolean;
  readonly badgesEach?: boolean;
  /** Its badge is where one would stand in the cell, and not at the cell's middle. */
  readonly stands?: boolean;
}

const DASH = 0.14;
const CELL_TINT = '1f';
const SEAM_TINT = '66';
/** More framed seams than this would hide the map, so each is then a spot, of this share of its face. */
const MOST_FRAMED_SEAMS = 150;
const SPOT_SHARE = 0.22;

export function middleOfSpot({ grid, levelHeight }: MapSpace, spot: MapSpot): Vector {
  const { side } = spot;
  const [{ geometry }, place] = [grid.plan, grid.onLevel(spot, 0)];
  const point =
    side && !isCap(side) ? geometry.pointOn({ ...place, side }, 0.5) : geometry.centre(place);
  const rise = side === UP ? 1 : side === DOWN ? 0 : 0.5;
  return raised(point, (grid.levelOf(spot) + rise) * levelHeight);
}

/** Those that the cut leaves, and that the map still has. */
export function spotsInSight(grid: Grid, { spots, isUrgent }: Highlight, cut?: number): MapSpot[] {
  const top = isUrgent ? Infinity : (cut ?? Infinity);
  return spots.filter((spot) => grid.contains(spot) && grid.levelOf(spot) <= top);
}

const known = new Memo<Highlight, SceneMark[]>();

export function marksOf(space: MapSpace, highlight: Highlight, cut?: number): SceneMark[] {
  return known.of(highlight, [space, cut], () => {
    const { color, isDashed, isUrgent } = highlight;
    const spots = color ? spotsInSight(space.grid, highlight, cut) : [];
    if (!color || spots.length === 0) return [];
    const cells = hullOf(
      space,
      spots.filter(({ side }) => !side),
    );
    const seams = spots.flatMap((spot) => (spot.side ? [faceOf(space, spot, spot.side)] : []));
    if (seams.length > MOST_FRAMED_SEAMS && !isUrgent && cells.faces.length === 0)
      return [{ kind: 'polygons', polygons: seams.map(spotOn), color, hidden: 0.12 }];
    const paths = [...cells.edges, ...seams.map((face) => [...face, face[0]])];
    const hidden = isUrgent ? 0.5 : 0.2;
    return [
      { kind: 'polygons', polygons: cells.faces, color: color + CELL_TINT, hidden: hidden / 2 },
      { kind: 'polygons', polygons: seams, color: color + SEAM_TINT, hidden },
      ...outlinedLines(paths, color, 1.5, hidden, isDashed ? DASH : undefined),
    ];
  });
}

function spotOn(face: readonly Vector[]): Vector[] {
  const middle = along(face[0], between(face[0], face[2]), 0.5);
  return face.map((corner) => along(middle, between(middle, corner), SPOT_SHARE));
}

/** With a dark edge, so that they show on any art. */
export function outlinedLines(
  paths: readonly (readonly Vector[])[],
  color: string,
  width: number,
  hidden: number,
  dash?: number,
): SceneMark[] {
  return [
    { kind: 'lines', paths, color: `${INK.dark}a0`, width: width + 1.5, hidden: hidden / 2 },
    { kind: 'lines', paths, color, width, hidden, dash },
  ];
}

/** A wall's corners run from its top left as seen from inside, and a cap's as the cell's do. */
function faceOf({ grid, levelHeight }: MapSpace, place: Point, side: Side): Vector[] {
  const [{ geometry }, inPlan] = [grid.plan, grid.onLevel(place, 0)];
  const floor = grid.levelOf(place) * levelHeight;
  if (isCap(side))
    return geometry
      .polygon(inPlan)
      .map((it) => raised(it, floor + (side === UP ? levelHeight : 0)));
  const { from, to } = geometry.sideLine({ ...inPlan, side });
  return wallOn(from, to, floor, floor + levelHeight);
}

/** The outer faces of some cells, and the edges at which those faces turn. */
export function hullOf(
  space: MapSpace,
  places: readonly Point[],
): { faces: Vector[][]; edges: Vector[][] } {
  const { grid } = space;
  const { cellType } = grid;
  const cells = new Set(places.map((place) => grid.indexOf(place)));
  const inner = (cell: number, side: Side): ReturnType<Grid['neighbour']> => {
    const far = grid.isOnOutline(cell, side) ? undefined : grid.neighbour(cell, side);
    return far && cells.has(far.cell) ? far : undefined;
  };
  /** Whether the face on `side` goes straight on into the cell on the side `past`. */
  const goesOn = (cell: number, side: Side, past: Side): boolean => {
    const far = inner(cell, past);
    if (!far) return false;
    // On a mesh the neighbour may be turned.
    const turn = cellType.nextSide(past) === side ? -1 : 1;
    return !inner(far.cell, isCap(side) || isCap(past) ? side : cellType.nextSide(far.side, turn));
  };
  const [faces, edges]: Vector[][][] = [[], []];
  for (const cell of cells) {
    for (const side of cellType.sides) {
      if (inner(cell, side)) continue;
      const face = faceOf(space, grid.placeOf(cell), side);
      const around = isCap(side)
        ? cellType.plan.sides
        : [UP, cellType.nextSide(side), DOWN, cellType.nextSide(side, -1)];
      faces.push(face);
      around.forEach((past, at) => {
        // Two faces of one cell share an edge, which the first of them takes.
        const isTaken =
          !inner(cell, past) && cellType.directionOf(past) < cellType.directionOf(side);
        if (!isTaken && !goesOn(cell, side, past)) edges.push([face[at], face[(at + 1) % 4]]);
      });
    }
  }
  return { faces, edges };
}
