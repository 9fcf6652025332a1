import type { Tile, Tileset } from '../../../../core/document/model';
import type { CellType } from '../../../../core/grid/cell-type';
import { cellTypeOf } from '../../../../core/grid/grids';
import { SquareGrid } from '../../../../core/grid/square/square-grid';
import type { Point, Size } from '../../../../core/points';
import { cellBox, floorPoint, isVisible } from '../../../canvas/painter';
import type { Box } from '../../../canvas/painter';
import type { Content, View } from '../../../canvas/viewport.svelte';

/** A tile is this many of the surface's cells a side, so that the keyboard's cursor reaches its edges. */
export const CELLS = 5;
/** The room round the art for its sockets, which must not hide the pixels that they describe. */
const RIM = 3 / 16;
const MARGIN = 10;

/** A place on the sheet: a tile, and a point in or near the unit square of its art. */
export interface SheetSpot {
  readonly tile: Tile;
  readonly index: number;
  readonly point: Point;
}

/** The tiles laid out in rows. Points are in the surface's cells. */
export class SheetLayout {
  readonly tiles: readonly Tile[];
  readonly cellType: CellType;
  readonly grid: SquareGrid;
  readonly content: Content;
  /** In pixels of art. */
  readonly rim: number;
  /** A tile with its rim. */
  readonly slot: Size;

  constructor(tileset: Tileset) {
    const { tiles, tileSize, sheetColumns } = tileset;
    const width = sheetColumns ?? Math.max(1, Math.ceil(Math.sqrt(tiles.length)));
    const height = Math.max(1, Math.ceil(tiles.length / width));
    this.tiles = tiles;
    this.cellType = cellTypeOf(tileset);
    this.grid = SquareGrid.of({ width, height });
    this.rim = Math.ceil(RIM * Math.min(tileSize.width, tileSize.height));
    this.slot = { width: tileSize.width + 2 * this.rim, height: tileSize.height + 2 * this.rim };
    this.content = {
      grid: SquareGrid.of({ width: width * CELLS, height: height * CELLS }),
      cell: { width: this.slot.width / CELLS, height: this.slot.height / CELLS },
      margin: MARGIN,
    };
  }

  spotAt(point: Point): SheetSpot | undefined {
    const place = placeOf(point);
    const index = this.grid.indexOf(place);
    if (!this.grid.contains(place) || index >= this.tiles.length) return undefined;
    const onArt = (axis: keyof Point, length: number): number =>
      ((point[axis] / CELLS - place[axis]) * length - this.rim) / (length - 2 * this.rim);
    const inside = { x: onArt('x', this.slot.width), y: onArt('y', this.slot.height) };
    return { tile: this.tiles[index], index, point: inside };
  }

  middleOf(index: number): Point {
    const { x, y } = this.grid.placeOf(index);
    return { x: (x + 0.5) * CELLS, y: (y + 0.5) * CELLS };
  }

  /** The tiles in the rectangle that two points span. */
  tilesBetween(a: Point, b: Point): Tile[] {
    const [from, to] = [placeOf(a), placeOf(b)];
    return this.tiles.filter((_, index) => {
      const { x, y } = this.grid.placeOf(index);
      return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
    });
  }

  /** The surface's view with one cell to a tile. */
  byTiles(view: View): View {
    const cell = { width: view.cell.width * CELLS, height: view.cell.height * CELLS };
    return { ...view, cell, grid: this.grid };
  }

  /** The rim's thickness on screen. */
  rimIn(view: View): number {
    return (view.cell.width * CELLS * this.rim) / this.slot.width;
  }

  boxOf(view: View, index: number): Box {
    return cellBox(this.byTiles(view), this.grid.placeOf(index));
  }

  visible(view: View): { tile: Tile; box: Box }[] {
    return this.tiles
      .map((tile, index) => ({ tile, box: this.boxOf(view, index) }))
      .filter(({ box }) => isVisible(view, box));
  }
}

function placeOf({ x, y }: Point): Point {
  return floorPoint({ x: x / CELLS, y: y / CELLS });
}
