import { shifted } from '../../../../core/document/areas';
import type { Tile, Tileset } from '../../../../core/document/model';
import { coveredCells, isBig } from '../../../../core/document/tiles/footprint';
import { artSizeOf, footprintArtOf } from '../../../../core/document/tiles/footprint-art';
import { arrangeSheet } from '../../../../core/edits/tiles/sheet-cells';
import type { SheetArrangement } from '../../../../core/edits/tiles/sheet-cells';
import type { CellType } from '../../../../core/grid/cell-type';
import { cellTypeOf } from '../../../../core/grid/grids';
import { SquareGrid } from '../../../../core/grid/square/square-grid';
import { grown, isInside, ORIGIN, rectBetween } from '../../../../core/points';
import type { Point, Size } from '../../../../core/points';
import { placeOf } from '../../../../core/words';
import { cellBox, centreOf, floorPoint, isVisible } from '../../../canvas/painter';
import type { Box } from '../../../canvas/painter';
import { TileOutline } from '../../../canvas/tile-outline';
import type { Content, View } from '../../../canvas/viewport.svelte';

/** A tile is this many of the surface's cells a side, so that the keyboard's cursor reaches its edges. */
export const CELLS = 5;
/** The room round the art for its sockets, which must not hide the pixels that they describe. */
const RIM = 3 / 16;
const MARGIN = 10;

/** A place on the sheet: a tile, and a point in the plane of its footprint. */
export interface SheetSpot {
  readonly tile: Tile;
  readonly index: number;
  readonly point: Point;
}

/** The tiles where they lie on the sheet. Points are in the surface's cells. */
export class SheetLayout {
  readonly tiles: readonly Tile[];
  readonly cellType: CellType;
  readonly grid: SquareGrid;
  readonly content: Content;
  /** In pixels of art. */
  readonly rim: number;
  /** A tile with its rim. */
  readonly slot: Size;
  private readonly arrangement: SheetArrangement;

  constructor(readonly tileset: Tileset) {
    const { tiles, tileSize } = tileset;
    const { width, height } = (this.arrangement = arrangeSheet(tileset));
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

  /** The index of the tile that covers a cell of `grid`. */
  private indexAt(place: Point): number | undefined {
    return this.arrangement.occupants.get(placeOf(place));
  }

  /** By the cell's index. Big tiles are drawn apart. */
  smallTileAt(cell: number): Tile | undefined {
    const tile = this.tiles[this.indexAt(this.grid.placeOf(cell)) ?? -1] as Tile | undefined;
    return tile && !isBig(tile) ? tile : undefined;
  }

  spotAt(point: Point): SheetSpot | undefined {
    const { places } = this.arrangement;
    const place = cellAt(point);
    // A big tile's ring runs past its holes.
    const index = this.indexAt(place) ?? places.findIndex((rect) => isInside(rect, place));
    if (index < 0) return undefined;
    const [tile, { x, y, width, height }, { slot }] = [this.tiles[index], places[index], this];
    const box = { ...ORIGIN, width: width * slot.width, height: height * slot.height };
    const inBox = { x: (point.x / CELLS - x) * slot.width, y: (point.y / CELLS - y) * slot.height };
    return { tile, index, point: this.outlineOf(tile, box, this.rim).toPlane(inBox) };
  }

  /** A big tile's room takes in the rims between its cells, so its art is enlarged, in proportion. */
  artBoxOf(tile: Tile, box: Box, rim: number): Box {
    const [room, art] = [grown(box, -rim), artSizeOf(this.tileset, tile)];
    const scale = Math.min(room.width / art.width, room.height / art.height);
    const [{ x, y }, width, height] = [centreOf(room), art.width * scale, art.height * scale];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** Of a tile that has that box, rim included. A rectangle's bands run round all of its room. */
  outlineOf(tile: Tile, box: Box, rim: number): TileOutline {
    const inner = this.cellType.fillsBox ? grown(box, -rim) : this.artBoxOf(tile, box, rim);
    return new TileOutline(footprintArtOf(this.tileset, tile), inner);
  }

  middleOf(index: number): Point {
    const { x, y } = centreOf(this.arrangement.places[index]);
    return { x: x * CELLS, y: y * CELLS };
  }

  /** The tiles with a cell in the rectangle that two points span. */
  tilesBetween(a: Point, b: Point): Tile[] {
    const span = rectBetween(cellAt(a), cellAt(b));
    return this.tiles.filter((tile, index) =>
      shifted(coveredCells(tile), this.arrangement.places[index]).some((cell) =>
        isInside(span, cell),
      ),
    );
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
    const place = this.arrangement.places[index];
    const box = cellBox(this.byTiles(view), place);
    return { ...box, width: box.width * place.width, height: box.height * place.height };
  }

  visible(view: View): { tile: Tile; box: Box }[] {
    return this.tiles
      .map((tile, index) => ({ tile, box: this.boxOf(view, index) }))
      .filter(({ box }) => isVisible(view, box));
  }
}

function cellAt({ x, y }: Point): Point {
  return floorPoint({ x: x / CELLS, y: y / CELLS });
}
