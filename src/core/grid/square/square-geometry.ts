/** Unit squares in rows and columns. */
import { clamp } from '../../numbers';
import { clamped, contains, line } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { cornersOf } from '../../polygons';
import { Geometry } from '../geometry';
import type { SideRun } from '../geometry';
import type { CellSide } from '../grid';
import { SQUARE } from './square-cell';

export class SquareGeometry extends Geometry {
  constructor(readonly extent: Size) {
    super(SQUARE);
  }

  toPlane(place: Point, { x, y }: Point): Point {
    return { x: place.x + x, y: place.y + y };
  }

  toTile(place: Point, { x, y }: Point): Point {
    return { x: x - place.x, y: y - place.y };
  }

  cellAt(point: Point): Point | undefined {
    const place = this.placeAt(point);
    return contains(this.extent, place) ? place : undefined;
  }

  nearestCell(point: Point): Point {
    return clamped(this.extent, this.placeAt(point));
  }

  placeAt({ x, y }: Point): Point {
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  cellsIn({ x, y, width, height }: Rect): Point[] {
    const right = Math.min(x + width, this.extent.width);
    const bottom = Math.min(y + height, this.extent.height);
    const found: Point[] = [];
    for (let row = Math.max(0, Math.floor(y)); row < bottom; row++)
      for (let column = Math.max(0, Math.floor(x)); column < right; column++)
        found.push({ x: column, y: row });
    return found;
  }

  placesAlong(from: Point, to: Point): Point[] {
    return line(this.placeAt(from), this.placeAt(to));
  }

  nearestCorner({ x, y }: Point): Point {
    const { width, height } = this.extent;
    return { x: clamp(Math.round(x), 0, width), y: clamp(Math.round(y), 0, height) };
  }

  seamsCrossed(from: Point, to: Point): CellSide[] {
    return staircase(this.placeAt(from), this.placeAt(to)).flatMap(({ x, y, isHorizontal }) =>
      this.seamOn({ x, y, side: isHorizontal ? 'east' : 'south' }),
    );
  }

  seamsFollowed(from: Point, to: Point): CellSide[] {
    return staircase(from, to).flatMap(({ x, y, isHorizontal }) =>
      this.seamOn(isHorizontal ? { x, y: y - 1, side: 'south' } : { x: x - 1, y, side: 'east' }),
    );
  }

  cover(places: Rect): Point[][] {
    return [cornersOf(places)];
  }

  /** As few lines as will do, so that drawing an area costs little however many cells it has. */
  outline({ x, y, width, height }: Rect, flags?: Uint8Array): SideRun[] {
    const runs: SideRun[] = [];
    for (const side of SQUARE.sides) {
      const isHorizontal = SQUARE.isHorizontal(side);
      const out = SQUARE.step(side);
      const outward = out.x + out.y * width;
      const [lanes, length] = isHorizontal ? [height, width] : [width, height];
      const [laneStep, step] = isHorizontal ? [width, 1] : [1, width];
      const outermost = outward > 0 ? lanes - 1 : 0;
      const add = (lane: number, start: number, end: number): void => {
        const [first, last] = (out.x > out.y ? [start, end] : [end, start]).map((along) =>
          isHorizontal ? { x: x + along, y: y + lane, side } : { x: x + lane, y: y + along, side },
        );
        runs.push({ first, from: this.pointOn(first, 0), to: this.pointOn(last, 1) });
      };
      if (!flags) add(outermost, 0, length - 1);
      for (let lane = 0; flags && lane < lanes; lane++) {
        for (let along = 0, start = -1; along <= length; along++) {
          const cell = lane * laneStep + along * step;
          const ends =
            along < length && flags[cell] && (lane === outermost || !flags[cell + outward]);
          if (ends && start < 0) start = along;
          if (ends || start < 0) continue;
          add(lane, start, along - 1);
          start = -1;
        }
      }
    }
    return runs;
  }

  /** The seam as seen from a cell of the map, if it touches one. */
  private seamOn(near: CellSide): CellSide | [] {
    const step = SQUARE.step(near.side);
    const far = { x: near.x + step.x, y: near.y + step.y, side: SQUARE.opposite(near.side) };
    return [near, far].find((place) => contains(this.extent, place)) ?? [];
  }
}

/** A line with no diagonal step. Each step is given by its western or northern end. */
function staircase(from: Point, to: Point): (Point & { isHorizontal: boolean })[] {
  const [run, rise] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let { x, y } = from;
  return Array.from({ length: run + rise }, () => {
    const isHorizontal =
      (2 * Math.abs(x - from.x) + 1) * rise < (2 * Math.abs(y - from.y) + 1) * run;
    const last = { x, y };
    if (isHorizontal) x += Math.sign(to.x - from.x);
    else y += Math.sign(to.y - from.y);
    return { x: Math.min(x, last.x), y: Math.min(y, last.y), isHorizontal };
  });
}
