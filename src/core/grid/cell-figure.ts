/** A cell as a regular polygon about the origin, for icons and for the names of its mirrors. */
import type { CellType, Orientation } from './cell-type';
import type { Point } from '../points';

export class CellFigure {
  /** The width and height of the figure. The greater is 1. */
  private readonly stretch: Point;

  constructor(private readonly cellType: CellType) {
    // The stretch under which a turn of the unit square keeps all lengths.
    const aspect = Math.sqrt(
      (0.5 - cellType.orientPoint({ x: 1, y: 0.5 }, 1).y) /
        (cellType.orientPoint({ x: 0.5, y: 1 }, 1).x - 0.5),
    );
    this.stretch = { x: Math.min(1, aspect), y: Math.min(1, 1 / aspect) };
  }

  /** From the cell's unit square. */
  at({ x, y }: Point): Point {
    return { x: (x - 0.5) * this.stretch.x, y: (y - 0.5) * this.stretch.y };
  }

  /** An SVG path through points of the unit square. */
  path(points: readonly Point[], size: number): string {
    const places = points.map((point) => this.at(point));
    return `M${places.map(({ x, y }) => `${x * size} ${y * size}`).join(' ')}z`;
  }

  /** An SVG transform about the origin. */
  transform(orientation: Orientation): string {
    const turn = this.cellType.isMirrored(orientation)
      ? 2 * this.axisOf(orientation)
      : (360 * orientation) / this.cellType.sides.length;
    return `rotate(${turn}) scale(${this.cellType.isMirrored(orientation) ? -1 : 1} 1)`;
  }

  /** The line that a mirror leaves in place, in degrees clockwise from upright, below 180. */
  axisOf(mirror: Orientation): number {
    const { x, y } = this.at(this.cellType.orientPoint({ x: 0.5, y: 0 }, mirror));
    return ((Math.round((Math.atan2(x, -y) * 180) / Math.PI) + 360) % 360) / 2;
  }
}
