/** How Godot lays the cells of a map, and where that puts the points of its level. */
import { turnsBySixths } from '../../document/game/game-turns';
import { levelCellOf, LevelSpace } from '../../document/game/level-space';
import type { MapSpec, Tileset } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import type { CellType } from '../../grid/cell-type';
import type { GridShape } from '../../grid/grid';
import { gridOf, staggerOf } from '../../grid/grids';
import { HEXAGON_PITCH } from '../../grid/hex/hex-cell';
import { shiftsOdd, staggersRows } from '../../grid/staggered/stagger';
import { ORIGIN } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { call } from './text-scene';
import type { Fields } from './text-scene';

/** Of `TileSet.TileShape`, `TileLayout` and `TileOffsetAxis`. A file leaves out those that are 0. */
const SHAPES = { isometric: '1', halfOffsetSquare: '2', hexagon: '3' };
const LAYOUTS = { stackedOffset: '1', diamondDown: '5' };
const VERTICAL = '1';

export class GodotLayout {
  /** As Godot sees the cells. */
  readonly cellType: CellType;
  readonly space: LevelSpace;
  /** Of the cell, in the pixels of the art. Godot measures from there. */
  readonly middle: Point;
  /** Of the TileSet. */
  readonly fields: Fields;
  readonly omissions: readonly string[];
  /** The scene's pixels in one of the level's. */
  private readonly scale: Point;
  /** Where the corner of the level's picture is in the scene. */
  private readonly corner: Point;

  constructor(tileset: Tileset, map: MapSpec) {
    const projection = projectionOf(tileset);
    const isSlantedSquares = projection.fillsCell && map.game?.isometric;
    const shape: GridShape = isSlantedSquares ? { ...map, grid: 'isometric' } : map;
    const { cellType, geometry } = gridOf(shape);
    const space = new LevelSpace(shape, levelCellOf(tileset, map));
    const box = projection.fillsCell ? standingCell(tileset.tileSize, space.cell) : projection.cell;
    const unit = projection.fillsCell ? box : projection.unit;
    const stagger = staggerOf(shape);
    const axis = stagger && (staggersRows(stagger) ? 'height' : 'width');
    // Godot's hexagons lie three quarters of a whole number of pixels apart. Its bricks have the same
    // neighbours, and lie any number apart.
    const isHexagonal = turnsBySixths(cellType);
    const needsBricks = isHexagonal && !Number.isInteger(unit[axis!]);
    const size: Size = {
      width: unit.width,
      height: unit.height,
      ...(needsBricks && { [axis!]: Math.round(unit[axis!] * HEXAGON_PITCH) }),
    };
    const isEven = stagger && !shiftsOdd(stagger);
    const sixSided = needsBricks ? SHAPES.halfOffsetSquare : SHAPES.hexagon;

    this.cellType = cellType;
    this.space = space;
    this.middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.fields = [
      ['tile_shape', cellType.fillsBox ? undefined : isHexagonal ? sixSided : SHAPES.isometric],
      [
        'tile_layout',
        space.isSlanted ? LAYOUTS.diamondDown : isEven ? LAYOUTS.stackedOffset : undefined,
      ],
      ['tile_offset_axis', axis === 'width' ? VERTICAL : undefined],
      ['tile_size', call('Vector2i', size.width, size.height)],
    ];
    this.omissions = needsBricks
      ? [
          `Godot’s hexagons cannot lie ${size[axis!]} pixels apart, so the TileSet has half-offset squares. They draw and join alike.`,
        ]
      : [];
    this.scale = { x: unit.width / space.unit.width, y: unit.height / space.unit.height };
    const first = geometry.centre(ORIGIN);
    const middleOf = (side: keyof Size): number => size[side] * (isEven && side !== axis ? 1 : 0.5);
    this.corner = {
      x: middleOf('width') - (first.x - 0.5) * unit.width - box.width / 2,
      y: middleOf('height') - (first.y - 0.5) * unit.height - box.height / 2,
    };
  }

  /** Of a length on the game's screen. */
  scaled({ x, y }: Point): Point {
    return { x: x * this.scale.x, y: y * this.scale.y };
  }

  /** Of a point of the level's picture. */
  inScene(point: Point): Point {
    const { x, y } = this.scaled(point);
    return { x: x + this.corner.x, y: y + this.corner.y };
  }
}

/** Taller art stands on its cell. Art that was shrunk no longer fills the level's cell. */
function standingCell(art: Size, { width, height }: Size): Rect {
  const fits = width <= art.width && height <= art.height;
  return fits ? { x: 0, y: art.height - height, width, height } : { ...ORIGIN, ...art };
}
