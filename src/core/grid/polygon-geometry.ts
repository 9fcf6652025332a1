/** Paths and outlines among cells of any shape, worked out one cell and one side at a time. */
import { groupBy, minBy } from '../collections';
import { contains, indexAt, samePoint } from '../points';
import type { Point, Rect } from '../points';
import { Geometry, lengthOf, pointAlong } from './geometry';
import type { SideRun } from './geometry';
import type { CellSide } from './grid';

/** A path is looked at this often in each unit of its length. */
const SAMPLES = 8;
/** Nearer corners than this are one. */
const SAME_CORNER = 1e-6;

export abstract class PolygonGeometry extends Geometry {
  /** The same seam from its other side, without wrapping. It may be a place outside the map. */
  protected abstract beyond(near: CellSide): CellSide | undefined;
  protected abstract isCell(place: Point): boolean;

  cellAt(point: Point): Point | undefined {
    const place = this.placeAt(point);
    return this.isCell(place) ? place : undefined;
  }

  placesAlong(from: Point, to: Point): Point[] {
    return this.walk(from, to).places;
  }

  nearestCorner(point: Point): Point {
    return nearestTo(point, this.polygon(this.nearestCell(point)), (corner) => corner);
  }

  seamsCrossed(from: Point, to: Point): CellSide[] {
    return this.walk(from, to).seams;
  }

  seamsFollowed(from: Point, to: Point): CellSide[] {
    const seams: CellSide[] = [];
    for (let at = from; ;) {
      const ways = this.waysFrom(at).filter(
        (way) => lengthOf({ from: way.to, to }) < lengthOf({ from: at, to }) - SAME_CORNER,
      );
      if (ways.length === 0) return seams;
      const way = nearestTo(to, ways, (it) => it.to);
      seams.push(way.seam);
      at = way.to;
    }
  }

  /** Its outline, joined up into loops. */
  cover(places: Rect): Point[][] {
    const keyOf = ({ x, y }: Point): string =>
      `${Math.round(x / SAME_CORNER)} ${Math.round(y / SAME_CORNER)}`;
    const sides = this.outline(places);
    const left = groupBy(sides, ({ from }) => keyOf(from));
    return sides.flatMap(({ from }) => {
      const loop: Point[] = [];
      for (let side = left.get(keyOf(from))!.pop(); side; side = left.get(keyOf(side.to))?.pop())
        loop.push(side.from);
      return loop.length > 0 ? [loop] : [];
    });
  }

  outline(places: Rect, flags?: Uint8Array): SideRun[] {
    const has = (place: Point): boolean => {
      const within = { x: place.x - places.x, y: place.y - places.y };
      return contains(places, within) && (!flags || flags[indexAt(places, within)] > 0);
    };
    const runs: SideRun[] = [];
    for (let row = 0; row < places.height; row++) {
      const isInner = !flags && row > 0 && row < places.height - 1;
      const step = isInner ? Math.max(1, places.width - 1) : 1;
      for (let column = 0; column < places.width; column += step) {
        const place = { x: places.x + column, y: places.y + row };
        if (!has(place)) continue;
        for (const side of this.cellType.sides) {
          const first = { ...place, side };
          const far = this.beyond(first);
          if (!far || !has(far)) runs.push({ first, ...this.sideLine(first) });
        }
      }
    }
    return runs;
  }

  /** The places that a straight path passes, and the seams between them. */
  private walk(from: Point, to: Point): { places: Point[]; seams: CellSide[] } {
    const count = Math.ceil(SAMPLES * lengthOf({ from, to }));
    const [places, seams]: [Point[], CellSide[]] = [[this.placeAt(from)], []];
    for (let sample = 1; sample <= count; sample++) {
      const point = pointAlong({ from, to }, sample / count);
      const goal = this.placeAt(point);
      const isThere = (): boolean => samePoint(places.at(-1)!, goal);
      // Past a corner, the next cell may be several sides away.
      for (let tries = this.cellType.sides.length; tries > 0 && !isThere(); tries--) {
        const near = { ...places.at(-1)!, side: this.sideTowards(places.at(-1)!, goal, point) };
        const far = this.beyond(near);
        if (!far) {
          // The path leaves or enters a grid that has no places outside it.
          if (this.isCell(near)) seams.push(near);
          else seams.push({ ...goal, side: this.cellType.nearestSide(this.toTile(goal, point)) });
          break;
        }
        seams.push(...[near, far].filter((it) => this.isCell(it)).slice(0, 1));
        places.push({ x: far.x, y: far.y });
      }
      if (!isThere()) places.push(goal);
    }
    return { places, seams };
  }

  private sideTowards(place: Point, goal: Point, point: Point): CellSide['side'] {
    const shared = this.cellType.sides.find((side) => {
      const far = this.beyond({ ...place, side });
      return far && samePoint(far, goal);
    });
    return shared ?? this.cellType.nearestSide(this.toTile(place, point));
  }

  /** The seams that meet at a corner, each with its other end. */
  private waysFrom(corner: Point): { seam: CellSide; to: Point }[] {
    const isHere = (point: Point): boolean => lengthOf({ from: point, to: corner }) < SAME_CORNER;
    const near = this.cellsIn({
      x: corner.x - 0.01,
      y: corner.y - 0.01,
      width: 0.02,
      height: 0.02,
    });
    return near.flatMap((place) =>
      this.cellType.sides.flatMap((side) => {
        const seam = { ...place, side };
        const { from, to } = this.sideLine(seam);
        return isHere(from) ? { seam, to } : isHere(to) ? { seam, to: from } : [];
      }),
    );
  }
}

export function nearestTo<T>(point: Point, items: readonly T[], pointOf: (item: T) => Point): T {
  const distance = (item: T): number => lengthOf({ from: point, to: pointOf(item) });
  return minBy(items, distance);
}
