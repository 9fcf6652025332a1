/** The cell as it lies on the ground, seen from straight above: a regular polygon whose sides are 1 long. */
import type { Projection } from '../document/tiles/projection';
import type { CellType } from '../grid/cell-type';
import type { Point } from '../points';
import type { TemplateShapes } from './bitmasks';
import { HEXAGON_SHAPES } from './hexagon-shapes';
import { SQUARE_SHAPES } from './square-shapes';

export interface TopView {
  /** Where a pixel of the art lies. The first side runs from 0,0 to 1,0. */
  readonly under: (pixel: Point) => Point;
  /** The longest step from one pixel to the next. */
  readonly pixelSize: number;
  /** The direction that is down in the picture, 1 long. */
  readonly south: Point;
}

const SHAPES_BY_SIDES: Readonly<Record<number, TemplateShapes>> = {
  4: SQUARE_SHAPES,
  6: HEXAGON_SHAPES,
};

export function templateShapesOf({ sides }: CellType): TemplateShapes {
  return SHAPES_BY_SIDES[sides.length];
}

export function topViewOf(projection: Projection): TopView {
  const { cellType, tileSize, fillsCell } = projection;
  const across = 1 / Math.tan(Math.PI / cellType.sides.length);
  const under = ({ x, y }: Point): Point => {
    // A square's outermost pixels are sampled on the border itself, so both sides of a seam agree.
    if (fillsCell) return { x: share(x, tileSize.width), y: share(y, tileSize.height) };
    const point = projection.toUnit({ x: x + 0.5, y: y + 0.5 });
    const { along, depth } = cellType.seenFrom(cellType.sides[0], point);
    return { x: along, y: depth * across };
  };
  const origin = under({ x: 0, y: 0 });
  const [right, down] = [under({ x: 1, y: 0 }), under({ x: 0, y: 1 })].map(({ x, y }) => {
    const step = { x: x - origin.x, y: y - origin.y };
    const length = Math.hypot(step.x, step.y);
    return { length, direction: { x: step.x / (length || 1), y: step.y / (length || 1) } };
  });
  return { under, pixelSize: Math.max(right.length, down.length), south: down.direction };
}

function share(pixel: number, length: number): number {
  return length === 1 ? 0.5 : pixel / (length - 1);
}
