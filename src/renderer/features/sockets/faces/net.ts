/** A module unfolded into a cross round its south face, each face as it is seen from outside. */
import type { Tile } from '../../../../core/document/model';
import { footprintOf } from '../../../../core/document/tiles/footprint';
import type { SegmentPlace } from '../../../../core/document/tiles/segments';
import type { Side } from '../../../../core/grid/cell-type';
import { CUBE, DOWN, UP } from '../../../../core/grid/cube/cube-cell';
import { faceSide } from '../../../../core/grid/cube/face';
import { patchAt, patchMiddle } from '../../../../core/grid/cube/face-regions';
import { planSizeOf } from '../../../../core/grid/grids';
import { fromOutside } from '../../../../core/models/face-space';
import { clamp } from '../../../../core/numbers';
import { isInside } from '../../../../core/points';
import type { Point, Rect, Size } from '../../../../core/points';

/** The side of one cell, in the net's own units. */
const CELL = 120;
const GAP = 6;
/** Under the sides, for their names. */
const NAME_ROOM = 24;
/** Left to right. */
const BELT = ['west', 'south', 'east', 'north'];

export class CubeNet {
  readonly size: Size;
  readonly boxes: Readonly<Record<Side, Rect>>;

  constructor(private readonly tile: Tile) {
    const cells = footprintOf(tile);
    const plan = planSizeOf(cells);
    const [width, depth, height] = [plan.width, plan.height, cells.levels ?? 1].map(
      (count) => count * CELL,
    );
    const boxes: Record<Side, Rect> = {};
    let x = 0;
    BELT.forEach((side, at) => {
      boxes[side] = { x, y: depth + GAP, width: at % 2 === 0 ? depth : width, height };
      x += boxes[side].width + GAP;
    });
    boxes[UP] = { x: boxes.south.x, y: 0, width, height: depth };
    boxes[DOWN] = { ...boxes[UP], y: depth + height + 2 * GAP + NAME_ROOM };
    this.boxes = boxes;
    this.size = { width: x - GAP, height: boxes[DOWN].y + depth };
  }

  /** Where a point of a face lies. */
  pointOf(side: Side, point: Point): Point {
    const [box, { x, y }] = [this.boxes[side], fromOutside(side, point)];
    return { x: box.x + x * box.width, y: box.y + y * box.height };
  }

  middleOf({ side, index }: SegmentPlace): Point {
    return this.pointOf(side, patchMiddle(this.countOn(side), index));
  }

  placeAt(point: Point): SegmentPlace | undefined {
    const side = CUBE.sides.find((it) => isInside(this.boxes[it], point));
    return side ? this.nearestOn(side, point) : undefined;
  }

  nearest(point: Point): SegmentPlace {
    const distance = (side: Side): number => {
      const { x, y, width, height } = this.boxes[side];
      const [across, down] = [clamp(point.x, x, x + width), clamp(point.y, y, y + height)];
      return Math.hypot(point.x - across, point.y - down);
    };
    const side = CUBE.sides.reduce((best, it) => (distance(it) < distance(best) ? it : best));
    return this.nearestOn(side, point);
  }

  /** One patch further. The four sides go round, and each leads up to the top and down to the bottom. */
  next(place: SegmentPlace, direction: Point): SegmentPlace {
    const { side } = place;
    const [box, from, count] = [this.boxes[side], this.middleOf(place), this.countOn(side)];
    const to = {
      x: from.x + (direction.x * box.width) / count,
      y: from.y + (direction.y * box.height) / count,
    };
    if (isInside(box, to)) return this.nearestOn(side, to);
    const at = BELT.indexOf(side);
    if (direction.x !== 0) {
      if (at < 0) return this.nearestOn(direction.x < 0 ? 'west' : 'east', from);
      const further = BELT.at((at + direction.x) % BELT.length)!;
      return this.nearestOn(further, { x: -direction.x * Infinity, y: from.y });
    }
    if (at >= 0) return this.nearestOn(direction.y < 0 ? UP : DOWN, from);
    return (side === UP) === direction.y > 0 ? this.nearestOn('south', from) : place;
  }

  private nearestOn(side: Side, point: Point): SegmentPlace {
    const { x, y, width, height } = this.boxes[side];
    const seen = { x: (point.x - x) / width, y: (point.y - y) / height };
    return { side, index: patchAt(this.countOn(side), fromOutside(side, seen)) };
  }

  private countOn(side: Side): number {
    return faceSide(this.tile.edges[side]);
  }
}
