/** The hexagon, with a corner or a side at the top: six sides, and twelve ways to lay it down. */
import type { Point, Size } from '../../points';
import type { CellBox, CellType, Side, SideOffset } from '../cell-type';
import { PolygonCell } from '../polygon-cell';

const POINTY_SIDES = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'];
const FLAT_SIDES = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];

/** Generators of every subgroup, the smaller first. */
const SYMMETRIES = {
  none: [],
  'mirror-x': [6],
  'mirror-y': [9],
  '[7]': [7],
  '[8]': [8],
  '[10]': [10],
  '[11]': [11],
  'half-turn': [3],
  '[2]': [2],
  'mirror-xy': [3, 6],
  '[3,7]': [3, 7],
  '[3,8]': [3, 8],
  '[1]': [1],
  '[2,6]': [2, 6],
  '[2,7]': [2, 7],
  full: [1, 6],
};

/** From side to side, of a regular hexagon whose sides are 1 long. */
const ACROSS = Math.sqrt(3);

class HexCell extends PolygonCell {
  readonly fillsBox = false;
  readonly forwardSides: readonly Side[];
  readonly symmetries: CellType['symmetries'];
  /** What stretches the unit square to the box round a regular hexagon. */
  private readonly stretch: Point;

  constructor(private readonly isPointy: boolean) {
    super(isPointy ? POINTY_SIDES : FLAT_SIDES, isPointy ? -1 : 0);
    this.forwardSides = isPointy ? POINTY_SIDES.slice(0, 3) : FLAT_SIDES.slice(1, 4);
    this.stretch = isPointy ? { x: ACROSS, y: 2 } : { x: 2, y: ACROSS };
    this.symmetries = Object.fromEntries(
      Object.entries(SYMMETRIES).map(([name, generators]) => [name, this.generatedBy(generators)]),
    );
  }

  /** The corners of each kind of hexagon lie where the sides of the other do. */
  cornerName(side: Side): string {
    const index = this.directionOf(side);
    return this.isPointy ? FLAT_SIDES[(index + 1) % 6] : POINTY_SIDES[index];
  }

  seenFrom(side: Side, { x, y }: Point): SideOffset {
    const arm = { x: (x - 0.5) * this.stretch.x, y: (y - 0.5) * this.stretch.y };
    const { sin, cos } = this.bearingOf(side);
    const upright = { x: arm.x * cos + arm.y * sin, y: arm.y * cos - arm.x * sin };
    return { along: upright.x + 0.5, depth: upright.y / ACROSS + 0.5 };
  }

  pointFrom(side: Side, along: number, depth: number): Point {
    const [x, y] = [along - 0.5, (depth - 0.5) * ACROSS];
    const { sin, cos } = this.bearingOf(side);
    const arm = { x: x * cos - y * sin, y: x * sin + y * cos };
    return { x: exact(arm.x / this.stretch.x + 0.5), y: exact(arm.y / this.stretch.y + 0.5) };
  }

  /**
   * Staggered cells begin at whole pixels only if the box is even, so an odd one loses a pixel, as
   * in Tiled. The unit is such that the pitch comes out right, whatever the length of the side.
   */
  override measure(given: CellBox): { box: CellBox; unit: Size } {
    const [width, height] = [given.width, given.height].map((it) => Math.max(2, it - (it % 2)));
    const length = this.roomForSide({ width, height });
    const side = given.side ?? Math.max(1, length - 2 * Math.round(length / 4));
    const pitch = side + Math.floor((length - side) / 2);
    const unit = { width, height, [this.isPointy ? 'height' : 'width']: pitch / HEXAGON_PITCH };
    return { box: { x: given.x, y: given.y, width, height, side }, unit };
  }

  override roomForSide({ width, height }: Size): number {
    return this.isPointy ? height : width;
  }

  /** Clockwise from north. */
  private bearingOf(side: Side): { sin: number; cos: number } {
    const angle = ((this.directionOf(side) + (this.isPointy ? 0.5 : 0)) * Math.PI) / 3;
    return { sin: Math.sin(angle), cos: Math.cos(angle) };
  }
}

/** Drops the error of the sines, so that two cells agree on the corner that they share. */
function exact(length: number): number {
  return Math.round(length * 2 ** 40) / 2 ** 40 + 0;
}

export const POINTY_HEXAGON: CellType = new HexCell(true);
export const FLAT_HEXAGON: CellType = new HexCell(false);

/** How far apart staggered rows or columns of hexagons are, in cells. */
export const HEXAGON_PITCH = 0.75;
