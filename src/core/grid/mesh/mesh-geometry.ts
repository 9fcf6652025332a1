/** A mesh in the plane, where a quad is about one unit. A tile is warped to its quad bilinearly. */
import { lazy } from '../../memo';
import { clamp } from '../../numbers';
import { intersection } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { turnAt } from '../../polygons';
import { lengthOf, pointAlong } from '../geometry';
import type { Line, SideRun } from '../geometry';
import type { CellSide } from '../grid';
import { nearestTo, PolygonGeometry } from '../polygon-geometry';
import { cornersOf, countPoints, countQuads, pointOf } from '../quad-mesh';
import type { QuadMesh } from '../quad-mesh';
import { SQUARE } from '../square/square-cell';
import { BoxIndex } from './box-index';
import { NO_TWIN, twinsOf } from './half-edges';
import { bilinear, boxOf, holds, inverseBilinear } from './quads';

/** The place of every point that is in no quad. */
const OUTSIDE: Point = { x: -1, y: -1 };

export class MeshGeometry extends PolygonGeometry {
  override readonly warps = true;
  readonly extent: Size;
  /** The plane's origin and unit, in the mesh's own coordinates. */
  readonly origin: Point;
  readonly unit: number;
  /** The mesh with its points in the plane. */
  readonly inPlane: QuadMesh;
  private readonly twins: Int32Array;

  readonly index = lazy(() => {
    const length = countQuads(this.inPlane);
    const boxes = Array.from({ length }, (_, quad) => boxOf(cornersOf(this.inPlane, quad)));
    return new BoxIndex(boxes, this.extent);
  });

  readonly rim = lazy(() =>
    [...this.twins.keys()].filter((edge) => this.twins[edge] === NO_TWIN).map(sideOfEdge),
  );

  constructor(mesh: QuadMesh) {
    super(SQUARE);
    const unit = (this.unit = unitOf(mesh));
    const [xs, ys] = [0, 1].map((axis) => spanOf(mesh, axis, unit));
    this.origin = { x: xs.from, y: ys.from };
    this.extent = { width: xs.length, height: ys.length };
    const points = mesh.points.map((value, at) => (value - (at % 2 ? ys : xs).from) / unit);
    this.inPlane = { points, quads: mesh.quads };
    this.twins = twinsOf(mesh.quads).twins;
  }

  toPlane(place: Point, point: Point): Point {
    return bilinear(this.polygon(place), point);
  }

  toTile(place: Point, { x, y }: Point): Point {
    return inverseBilinear(this.polygon(place))(x, y);
  }

  /** It changes when a point of the rim is dragged outwards. */
  override drift(): Point {
    return { x: this.origin.x / this.unit, y: this.origin.y / this.unit };
  }

  override polygon(place: Point): Point[] {
    return cornersOf(this.inPlane, place.x);
  }

  placeAt(point: Point): Point {
    const near = this.index().near({ ...point, width: 0, height: 0 });
    const quad = near.find((it) => holds(cornersOf(this.inPlane, it), point));
    return quad === undefined ? OUTSIDE : { x: quad, y: 0 };
  }

  nearestCell(point: Point): Point {
    const { x, y } =
      this.cellAt(point) ??
      nearestTo(point, this.rim(), (side) => nearestOn(this.sideLine(side), point));
    return { x, y };
  }

  cellsIn(part: Rect): Point[] {
    return this.index()
      .near(part)
      .filter((quad) => intersection(boxOf(cornersOf(this.inPlane, quad)), part))
      .map((quad) => ({ quad, depth: this.centre({ x: quad, y: 0 }).y }))
      .sort((a, b) => a.depth - b.depth)
      .map(({ quad }) => ({ x: quad, y: 0 }));
  }

  /** By half-edge, since each step of a point's drag asks for the outline of the whole mesh. */
  override outline({ x, y, width, height }: Rect, flags?: Uint8Array): SideRun[] {
    if (y > 0 || y + height <= 0) return [];
    const has = (quad: number): boolean =>
      quad >= x && quad < x + width && (!flags || flags[quad - x - y * width] > 0);
    const runs: SideRun[] = [];
    const end = Math.min(this.twins.length, 4 * (x + width));
    for (let edge = Math.max(0, 4 * x); edge < end; edge++) {
      const twin = this.twins[edge];
      if (!has(edge >> 2) || (twin !== NO_TWIN && has(twin >> 2))) continue;
      const first = sideOfEdge(edge);
      runs.push({ first, ...this.sideLine(first) });
    }
    return runs;
  }

  /** Where one of the mesh's points lies in the plane. */
  pointAt(index: number): Point {
    return pointOf(this.inPlane, index);
  }

  /** The index of the nearest corner of the nearest quad. */
  nearestPoint(point: Point): number {
    const first = 4 * this.nearestCell(point).x;
    const corners = [...this.inPlane.quads.subarray(first, first + 4)];
    return nearestTo(point, corners, (index) => this.pointAt(index));
  }

  protected beyond(near: CellSide): CellSide | undefined {
    if (!this.isCell(near)) return undefined;
    const twin = this.twins[4 * near.x + SQUARE.directionOf(near.side)];
    return twin === NO_TWIN ? undefined : sideOfEdge(twin);
  }

  protected isCell({ x, y }: Point): boolean {
    return y === 0 && x >= 0 && x < countQuads(this.inPlane);
  }
}

function sideOfEdge(edge: number): CellSide {
  return { x: edge >> 2, y: 0, side: SQUARE.sides[edge & 3] };
}

function nearestOn(line: Line, { x, y }: Point): Point {
  const { from, to } = line;
  const along = (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y);
  return pointAlong(line, clamp(along / lengthOf(line) ** 2, 0, 1));
}

// A unit or an origin that is nearly right is left alone, so the plane holds still under a drag.

/** The side of a square with the quads' mean area. */
function unitOf(mesh: QuadMesh): number {
  let area = 0;
  for (let quad = 0; quad < countQuads(mesh); quad++) {
    const [a, b, c, d] = cornersOf(mesh, quad);
    area += (turnAt(a, b, c) + turnAt(c, d, a)) / 2;
  }
  const side = Math.sqrt(area / countQuads(mesh));
  return side > 0.8 && side < 1.25 ? 1 : Number(side.toPrecision(2));
}

function spanOf(mesh: QuadMesh, axis: number, unit: number): { from: number; length: number } {
  let [least, most] = [Infinity, -Infinity];
  for (let point = 0; point < countPoints(mesh); point++) {
    least = Math.min(least, mesh.points[2 * point + axis]);
    most = Math.max(most, mesh.points[2 * point + axis]);
  }
  const from = least >= 0 && least < unit ? 0 : least;
  return { from, length: (most - from) / unit };
}
