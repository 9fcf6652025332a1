/** The pixels in which a game's level places its objects and moves its layers. */
import type { Geometry } from '../../grid/geometry';
import type { GridShape } from '../../grid/grid';
import { gridOf, staggerOf } from '../../grid/grids';
import { ORIGIN } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { rotated } from '../../polygons';
import type { GameMap, LevelCell } from '../game-data';
import { projectionOf } from '../tiles/projection';
import type { ArtSetting } from '../tiles/projection';

export type LevelShape = GridShape & { readonly game?: GameMap };

/** Keeps a point that lies on a cell's border from slipping across it. */
const ROUNDING = 1e-6;

export class LevelSpace {
  /** The cell as it is laid. Staggered cells begin at whole pixels, so an odd one loses a pixel. */
  readonly box: LevelCell;
  /** Whether places are on the ground of one large diamond. Both axes then count cell heights. */
  readonly isSlanted: boolean;
  /** What a cell takes up among objects. */
  readonly step: Size;
  /** The pixels of the picture in one unit of the plane. */
  readonly unit: Size;
  private readonly geometry: Geometry;
  /** A square map can have a slanted level, which is then drawn here as seen from above. */
  private readonly isDrawnSlanted: boolean;

  constructor(
    shape: LevelShape,
    readonly cell: LevelCell,
  ) {
    const { cellType, geometry, lattice } = gridOf(shape);
    const laid = (length: number): number =>
      staggerOf(shape) ? Math.max(2, length - (length % 2)) : length;
    const { box, unit } = cellType.measure({
      ...ORIGIN,
      width: laid(cell.width),
      height: laid(cell.height),
      side: cell.side,
    });
    this.geometry = geometry;
    this.box = { width: box.width, height: box.height, side: box.side };
    this.isDrawnSlanted = !cellType.fillsBox && lattice !== undefined;
    this.isSlanted = this.isDrawnSlanted || (cellType.fillsBox && !!shape.game?.isometric);
    this.step = { width: this.isSlanted ? box.height : box.width, height: box.height };
    this.unit = this.isSlanted && !this.isDrawnSlanted ? this.step : unit;
  }

  /** Where the `step` of a cell begins. */
  cornerOf(place: Point): Point {
    const { step, unit } = this;
    if (this.isSlanted) return { x: place.x * step.width, y: place.y * step.height };
    const { x, y } = this.geometry.centre(place);
    return { x: Math.round((x - 0.5) * unit.width), y: Math.round((y - 0.5) * unit.height) };
  }

  /** It may lie outside the map. */
  placeAt(point: Point): Point {
    const { unit } = this;
    const { x, y } = this.toPlane(this.toPicture(point));
    // A hexagon with unusual sides is not one unit long, but its box begins where that unit does.
    const box = this.isSlanted ? unit : this.box;
    const shift = this.toPlane({
      x: (box.width - unit.width) / 2,
      y: (box.height - unit.height) / 2,
    });
    return this.geometry.placeAt({ x: x - shift.x + ROUNDING / 2, y: y - shift.y + ROUNDING });
  }

  /** From the corner of the box round all cells. */
  toPicture(point: Point): Point {
    if (!this.isDrawnSlanted) return { x: point.x, y: point.y };
    const { x, y } = this.armInPicture(point);
    return { x: x + this.geometry.centre(ORIGIN).x * this.unit.width, y };
  }

  /** Of a point of the picture. */
  toPlane({ x, y }: Point): Point {
    return { x: x / this.unit.width, y: y / this.unit.height };
  }

  /** What the way between two points of the level looks like. */
  armInPicture({ x, y }: Point): Point {
    if (!this.isDrawnSlanted) return { x, y };
    return { x: ((x - y) * this.box.width) / this.box.height / 2, y: (x + y) / 2 };
  }

  /** The reverse of `armInPicture`. */
  armInLevel({ x, y }: Point): Point {
    return this.isDrawnSlanted ? this.onGround({ x, y }) : { x, y };
  }

  /** A layer's offset is on the game's screen. This gives it in units of the plane. */
  offsetInPlane(offset: Point): Point {
    return this.toPlane(this.isSlanted && !this.isDrawnSlanted ? this.onGround(offset) : offset);
  }

  // An object's art stands upright, even on slanted ground. Of its box, only the middle of the bottom
  // is then a point of the level. `art` is where it lies from its anchor, before it is rotated.

  boxOfArt(anchor: Point, art: Rect, rotation: number = 0): Rect {
    const arm = this.armInLevel(footOf(art, rotation));
    const { width, height } = art;
    const foot = { x: anchor.x + arm.x, y: anchor.y + arm.y };
    return { ...rotated({ x: -width / 2, y: -height }, rotation, foot), width, height };
  }

  /** The reverse of `boxOfArt`. */
  anchorOfArt(box: Rect, art: Rect, rotation: number = 0): Point {
    const arm = this.armInLevel(footOf(art, rotation));
    const foot = footOf({ ...box, ...ORIGIN }, rotation);
    return rotated({ x: foot.x - arm.x, y: foot.y - arm.y }, 0, box);
  }

  /** Where the top left of the art in such a box is in the picture. */
  cornerOfArt(box: Rect, rotation: number = 0): Point {
    return this.toPicture(this.anchorOfArt(box, { ...box, ...ORIGIN }, rotation));
  }

  private onGround({ x, y }: Point): Point {
    const across = (x * this.box.height) / this.box.width;
    return { x: y + across, y: y - across };
  }
}

function footOf({ x, y, width, height }: Rect, rotation: number): Point {
  return rotated({ x: x + width / 2, y: y + height }, rotation);
}

export function levelCellOf(setting: ArtSetting, { game }: Pick<LevelShape, 'game'>): LevelCell {
  const { width, height, side } = projectionOf(setting).cell;
  return game?.cell ?? { width, height, side };
}

export function levelSpaceOf(setting: ArtSetting, map: LevelShape): LevelSpace {
  return new LevelSpace(map, levelCellOf(setting, map));
}
