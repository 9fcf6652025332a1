/** The sides of a tile whose art is shown in a box. All points are in the box's units. */
import type { EdgePart } from '../../core/document/tiles/edge-brush';
import type { RimSide } from '../../core/document/tiles/footprint';
import type { FootprintArt } from '../../core/document/tiles/footprint-art';
import type { Side } from '../../core/grid/cell-type';
import { lengthOf, outwardOf, pointAlong } from '../../core/grid/geometry';
import type { Line } from '../../core/grid/geometry';
import type { Point } from '../../core/points';
import { pointIn, sideIn } from './painter';
import type { Box } from './painter';

/** A straight piece of the outline, clockwise: one of `count` equal stretches of a side. */
export interface OutlineRun extends Line, EdgePart {
  /** The cell's side that it is, unless the tile is a rectangle. */
  readonly near?: RimSide;
}

/** A stretch of a run, between two shares of its length. */
interface OutlinePiece {
  readonly run: OutlineRun;
  readonly start: number;
  readonly end: number;
}

export class TileOutline {
  readonly runs: readonly OutlineRun[];

  constructor(
    private readonly whole: FootprintArt,
    private readonly box: Box,
  ) {
    const { footprint } = whole;
    const { cellType, grid } = footprint;
    this.runs = cellType.fillsBox
      ? cellType.sides.map((side) => ({ ...sideIn(box, cellType, side), side, index: 0, count: 1 }))
      : footprint.rim.map((near) => {
          const { from, to } = grid.geometry.sideLine(near);
          const part = {
            side: near.side,
            index: near.stretch,
            count: footprint.stretchCount(near.side),
          };
          return { from: this.fromPlane(from), to: this.fromPlane(to), ...part, near };
        });
  }

  /** From the plane of the tile's footprint. */
  fromPlane(point: Point): Point {
    const [{ x, y }, { width, height }] = [this.whole.toPixels(point), this.whole.size];
    return pointIn(this.box, { x: x / width, y: y / height });
  }

  /** The reverse of `fromPlane`. */
  toPlane({ x, y }: Point): Point {
    const [{ box }, { width, height }] = [this, this.whole.size];
    return this.whole.toPlane({
      x: ((x - box.x) / box.width) * width,
      y: ((y - box.y) / box.height) * height,
    });
  }

  /** A part of a side may lie on several runs. */
  piecesOf({ side, index, count }: EdgePart): OutlinePiece[] {
    return this.runs.flatMap((run) => {
      const [from, to] = [index, index + 1].map((it) => (it * run.count) / count - run.index);
      const [start, end] = [Math.max(0, from), Math.min(1, to)];
      return run.side === side && end > start ? { run, start, end } : [];
    });
  }

  /** The point that is `depth` tiles in from the middle of a part. */
  portOf(part: EdgePart, depth: number): Point {
    const { cellType, grid } = this.whole.footprint;
    const pieces = this.piecesOf(part);
    // All of a stretch can be holes, and then it has no outline.
    if (pieces.length === 0) return pointIn(this.box, { x: 0.5, y: 0.5 });
    const { run, start, end } = pieces[pieces.length >> 1];
    return run.near
      ? this.fromPlane(grid.geometry.pointOn(run.near, (start + end) / 2, depth))
      : pointIn(this.box, cellType.pointFrom(run.side, (start + end) / 2, depth));
  }

  /**
   * The nearest side that a point is straight out from, within `reach`, and how far along it. The
   * corners belong to no side, so that a drag can run off the end of one harmlessly.
   */
  besideAt(point: Point, reach: number): { side: Side; along: number } | undefined {
    let nearest: { side: Side; along: number } | undefined;
    for (const run of this.runs) {
      const [out, x, y] = [outwardOf(run), point.x - run.from.x, point.y - run.from.y];
      const [distance, along] = [x * out.x + y * out.y, (y * out.x - x * out.y) / lengthOf(run)];
      if (distance <= 0 || distance > reach || along < 0 || along >= 1) continue;
      [nearest, reach] = [{ side: run.side, along: (run.index + along) / run.count }, distance];
    }
    return nearest;
  }

  /** The corners of a band outside a part, for each of its pieces. It is mitred at corners. */
  bandsOf(part: EdgePart, thickness: number): Point[][] {
    return this.piecesOf(part).map(({ run, start, end }) => {
      const out = outwardOf(run);
      const outer = (along: number, mitre: number): Point => {
        const { x, y } = pointAlong(run, along + (mitre * thickness) / lengthOf(run));
        return { x: x + thickness * out.x, y: y + thickness * out.y };
      };
      const [before, after] = this.mitresOf({ run, start, end });
      return [
        outer(start, -before),
        outer(end, after),
        pointAlong(run, end),
        pointAlong(run, start),
      ];
    });
  }

  /** How far a band runs on past each end of a piece, in thicknesses. At an inner corner it stops short. */
  mitresOf({ run, start, end }: OutlinePiece): [number, number] {
    const before = start === 0 ? this.runs.find((it) => meets(it, run)) : undefined;
    const after = end === 1 ? this.runs.find((it) => meets(run, it)) : undefined;
    return [before ? mitreOf(before, run) : 0, after ? mitreOf(run, after) : 0];
  }
}

function meets(first: Line, second: Line): boolean {
  return lengthOf({ from: first.to, to: second.from }) < lengthOf(first) / 100;
}

/** How far a band runs on past a corner, in thicknesses. A sharp corner is left blunt. */
function mitreOf(first: Line, second: Line): number {
  const [a, b] = [outwardOf(first), outwardOf(second)];
  return Math.min(1, (a.x * b.y - a.y * b.x) / (1 + a.x * b.x + a.y * b.y));
}
