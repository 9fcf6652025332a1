/** Simple polygons, which may be concave. */
import { roundedTo } from './numbers';
import type { Point, Rect } from './points';

export type Polygon = readonly Point[];

/** Clockwise. */
export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function ellipseIn({ x, y, width, height }: Rect, corners: number = 16): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const unit = rotated({ x: 1, y: 0 }, (360 * corner) / corners);
    return { x: x + ((1 + unit.x) * width) / 2, y: y + ((1 + unit.y) * height) / 2 };
  });
}

export function boundsOfPoints(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Positive where the way from `a` through `b` to `c` turns clockwise. Twice the triangle's area. */
export function turnAt(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

export function areaInside(polygon: Polygon): number {
  const twice = polygon.reduce((sum, { x, y }, at) => {
    const before = polygon.at(at - 1)!;
    return sum + before.x * y - x * before.y;
  }, 0);
  return Math.abs(twice) / 2;
}

/** Where an arm ends that is turned clockwise about `pivot`. Rounded, so that right angles are exact. */
export function rotated(arm: Point, degrees: number, pivot: Point = { x: 0, y: 0 }): Point {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const rounded = (value: number): number => roundedTo(9, value);
  return {
    x: rounded(pivot.x + arm.x * cos - arm.y * sin),
    y: rounded(pivot.y + arm.x * sin + arm.y * cos),
  };
}

interface Crossing {
  readonly point: Point;
  /** Orders crossings at one point as if the line lay a little further in. */
  readonly slope: number;
  /** The stretch of the outline that begins or ends here. */
  readonly chain: Point[];
}

/**
 * The pieces on one side of a line, of which a concave polygon may have several. It is
 * Weiler–Atherton against one line. Sutherland–Hodgman would join the pieces by edges of no width,
 * which physics engines refuse.
 */
export function piecesBeyond(
  polygon: Polygon,
  axis: 'x' | 'y',
  line: number,
  sign: number,
): Polygon[] {
  const along = axis === 'x' ? 'y' : 'x';
  const depthOf = (point: Point): number => sign * (point[axis] - line);
  const start = polygon.findIndex((point) => depthOf(point) <= 0);
  if (start < 0) return [polygon];

  const crossings: Crossing[] = [];
  let chain: Point[] = [];
  for (let step = 0; step < polygon.length; step++) {
    const [from, to] = [0, 1].map((next) => polygon[(start + step + next) % polygon.length]);
    if (depthOf(from) > 0 !== depthOf(to) > 0) {
      const outer = depthOf(to) > 0 ? from : to;
      if (outer === from) chain = [];
      const slope = (to[along] - from[along]) / (depthOf(to) - depthOf(from));
      const point = { ...outer, [axis]: line, [along]: outer[along] - slope * depthOf(outer) };
      crossings.push({ point, slope, chain });
      chain.push(point);
    }
    if (depthOf(to) > 0) chain.push(to);
  }

  // Along the line, the polygon lies between the first crossing and the second, and so on.
  crossings.sort((a, b) => a.point[along] - b.point[along] || a.slope - b.slope);
  const following = new Map<Point, Point[]>(
    crossings.map(({ point }, at) => [point, crossings[at ^ 1].chain]),
  );
  const left = new Set(crossings.map((crossing) => crossing.chain));
  const pieces: Polygon[] = [];
  for (const first of left) {
    const piece: Point[] = [];
    for (let next = first; left.delete(next); next = following.get(next.at(-1)!)!)
      piece.push(...next);
    pieces.push(
      piece.filter((it, at) => it.x !== piece.at(at - 1)!.x || it.y !== piece.at(at - 1)!.y),
    );
  }
  return pieces.filter((piece) => piece.length > 2);
}
