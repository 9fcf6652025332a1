/** Dragging a point of a mesh. */
import { samePoint } from '../../points';
import type { Point } from '../../points';
import { lengthOf, outwardOf, pointAlong } from '../geometry';
import { nearestTo } from '../polygon-geometry';
import { cornersOf, pointOf } from '../quad-mesh';
import type { QuadMesh } from '../quad-mesh';
import type { MeshGeometry } from './mesh-geometry';
import { MeshGrid } from './mesh-grid';
import { boxOf, overlap, turnsOf } from './quads';

/** In units of the plane: how near a point may come to folding a quad, and how far it may go. */
const MARGIN = 0.08;
const REACH = 3;
const HALVINGS = 12;

/** The points whose dot product with `inward` is at least `least`. */
interface HalfPlane {
  readonly inward: Point;
  readonly least: number;
}

/**
 * Moves a point as near to `goal`, in the mesh's plane, as it can go with no quad folded or
 * overlapping another. The very same mesh if it stays.
 */
export function meshWithPointMoved(mesh: QuadMesh, index: number, goal: Point): QuadMesh {
  const { geometry } = MeshGrid.of(mesh);
  const start = geometry.pointAt(index);
  const edges: number[] = [];
  for (let at = mesh.quads.indexOf(index); at >= 0; at = mesh.quads.indexOf(index, at + 1))
    edges.push(at);
  const end = nearestWithin(limitsOf(geometry, start, edges), goal, start);

  // A file then holds no long fractions.
  const decimals = Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(geometry.unit))));
  const { origin, unit } = geometry;
  const given = (share: number): Point => {
    const { x, y } = pointAlong({ from: start, to: end }, share);
    const own = (value: number): number => Number(value.toFixed(decimals)) + 0;
    return { x: own(origin.x + x * unit), y: own(origin.y + y * unit) };
  };
  const fits = (share: number): boolean => {
    const { x, y } = given(share);
    return isSound(geometry, edges, { x: (x - origin.x) / unit, y: (y - origin.y) / unit });
  };

  // Only a point on the rim can run into another quad.
  let share = fits(1) ? 1 : 0;
  for (let step = 1; share < 1 && step <= HALVINGS; step++)
    if (fits(share + 2 ** -step)) share += 2 ** -step;
  const moved = given(share);
  if (share === 0 || samePoint(start, end) || samePoint(moved, pointOf(mesh, index))) return mesh;
  const points = mesh.points.slice();
  points.set([moved.x, moved.y], 2 * index);
  return { ...mesh, points };
}

/** A quad stays convex while a corner is inside its two far sides and outside the far diagonal. */
function limitsOf({ inPlane }: MeshGeometry, start: Point, edges: readonly number[]): HalfPlane[] {
  const ofQuads = edges.flatMap((edge) => {
    const corners = cornersOf(inPlane, edge >> 2);
    const [b, c, d] = [1, 2, 3].map((steps) => corners[(edge + steps) % 4]);
    return [
      { from: c, to: b },
      { from: d, to: c },
      { from: d, to: b },
    ].map((line) => {
      const inward = outwardOf(line);
      return { inward, least: Math.min(dot(inward, line.from) + MARGIN, dot(inward, start)) };
    });
  });
  return [
    ...ofQuads,
    { inward: { x: 1, y: 0 }, least: Math.max(0, start.x - REACH) },
    { inward: { x: 0, y: 1 }, least: Math.max(0, start.y - REACH) },
    { inward: { x: -1, y: 0 }, least: -start.x - REACH },
    { inward: { x: 0, y: -1 }, least: -start.y - REACH },
  ];
}

/** It is the goal itself, or lies on one of the limits, or where two cross. */
function nearestWithin(limits: readonly HalfPlane[], goal: Point, inside: Point): Point {
  const onOne = limits.map(({ inward, least }) => {
    const short = least - dot(inward, goal);
    return { x: goal.x + short * inward.x, y: goal.y + short * inward.y };
  });
  const onTwo = limits.flatMap((a, at) =>
    limits.slice(0, at).map((b) => {
      const cross = a.inward.x * b.inward.y - a.inward.y * b.inward.x;
      return {
        x: (a.least * b.inward.y - b.least * a.inward.y) / cross,
        y: (b.least * a.inward.x - a.least * b.inward.x) / cross,
      };
    }),
  );
  const allowed = [goal, ...onOne, ...onTwo].filter(
    (point) =>
      Number.isFinite(lengthOf({ from: point, to: goal })) &&
      limits.every(({ inward, least }) => dot(inward, point) >= least - 1e-9),
  );
  return nearestTo(goal, [inside, ...allowed], (point) => point);
}

/** Whether the quads round a point are convex and overlap no other, with the point there. */
function isSound(geometry: MeshGeometry, edges: readonly number[], point: Point): boolean {
  const changed = new Map(
    edges.map((edge) => [edge >> 2, cornersOf(geometry.inPlane, edge >> 2).with(edge % 4, point)]),
  );
  return [...changed].every(([quad, corners]) => {
    const others = [...geometry.index().near(boxOf(corners)), ...changed.keys()];
    const overlaps = (other: number): boolean =>
      other !== quad && overlap(corners, changed.get(other) ?? cornersOf(geometry.inPlane, other));
    return turnsOf(corners).every((turn) => turn > 0) && !others.some(overlaps);
  });
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
