/** One quad, as its four corners: clockwise from the north-west, with y growing south. */
import type { Point, Rect } from '../../points';
import { turnAt } from '../../polygons';

export type Corners = readonly Point[];

/** Quads that reach no further than this into each other only touch. */
const TOUCHING = 1e-6;

export function turnsOf(corners: Corners): number[] {
  return corners.map((corner, at) => turnAt(corners[(at + 3) % 4], corner, corners[(at + 1) % 4]));
}

export function boxOf([a, b, c, d]: Corners): Rect {
  const [x, y] = [Math.min(a.x, b.x, c.x, d.x), Math.min(a.y, b.y, c.y, d.y)];
  const [right, bottom] = [Math.max(a.x, b.x, c.x, d.x), Math.max(a.y, b.y, c.y, d.y)];
  return { x, y, width: right - x, height: bottom - y };
}

/** Of a convex quad, its sides included. */
export function holds(corners: Corners, point: Point): boolean {
  return corners.every((from, at) => turnAt(from, corners[(at + 1) % 4], point) >= -1e-12);
}

/** Of convex quads, by the separating axis theorem. */
export function overlap(a: Corners, b: Corners): boolean {
  const shutsOut = (own: Corners, other: Corners): boolean =>
    own.some((from, at) => other.every((it) => turnAt(from, own[(at + 1) % 4], it) < TOUCHING));
  return !shutsOut(a, b) && !shutsOut(b, a);
}

/** Where a point of the unit square lies. It is even along each side, so neighbours agree. */
export function bilinear([a, b, c, d]: Corners, { x, y }: Point): Point {
  return {
    x: (1 - y) * ((1 - x) * a.x + x * b.x) + y * ((1 - x) * d.x + x * c.x),
    y: (1 - y) * ((1 - x) * a.y + x * b.y) + y * ((1 - x) * d.y + x * c.y),
  };
}

/** The reverse of `bilinear`, in and near a convex quad. It is made once for many points. */
export function inverseBilinear([a, b, c, d]: Corners): (x: number, y: number) => Point {
  const [ex, ey, fx, fy] = [b.x - a.x, b.y - a.y, d.x - a.x, d.y - a.y];
  const [gx, gy] = [c.x - d.x - ex, c.y - d.y - ey];
  const k2 = gx * fy - gy * fx;
  const area = ex * fy - ey * fx;
  return (x, y) => {
    const hx = x - a.x;
    const hy = y - a.y;
    const k1 = area + hx * gy - hy * gx;
    const k0 = hx * ey - hy * ex;
    // The root of k2·v² + k1·v + k0 at which the quad is not folded over, without cancellation.
    const root = Math.sqrt(Math.max(0, k1 * k1 - 4 * k2 * k0));
    const v = k1 > 0 ? (-2 * k0) / (k1 + root) : (root - k1) / (2 * k2 || TOUCHING);
    const ax = ex + v * gx;
    const ay = ey + v * gy;
    return { x: ((hx - v * fx) * ax + (hy - v * fy) * ay) / (ax * ax + ay * ay || 1), y: v };
  };
}
