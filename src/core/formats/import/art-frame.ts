/**
 * On hexagons and diamonds, a game's tiles may differ in size and overhang their cells. Ours all have
 * one size, so each is laid in a frame round the cell, just where the game draws it.
 */
import { orientPolygon } from '../../art/collision';
import type { LevelCell } from '../../document/game-data';
import { stepsOf } from '../../document/game/game-turns';
import type { GameTileData } from '../../document/game/tile-digest';
import { projectionOf } from '../../document/tiles/projection';
import type { ArtSetting } from '../../document/tiles/projection';
import type { CellType, Orientation } from '../../grid/cell-type';
import type { GridName } from '../../grid/grid';
import { cellTypeOf } from '../../grid/grids';
import { isQuarterTurn } from '../../grid/square/square-cell';
import { CLEAR } from '../../pixels/color';
import { orientRaster, pixelOrClear, rasterFrom } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { resample } from '../../pixels/resample';
import { grown, ORIGIN, pointAt, sameRect } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { boundsOfPoints, cornersOf, rotated } from '../../polygons';
import { shrinkFactor } from '../sheet/shrink';
import type { StandingTile } from './model';

const SIXTH = 60;

/** A tile, and its game turn. */
export interface TurnedTile {
  readonly tile: StandingTile;
  readonly orientation?: Orientation;
}

export class ArtFrame {
  readonly cellType: CellType;
  /** The level's pixels in one of ours. */
  readonly factor: number;
  /** In the level's pixels, from the corner of the cell's box. */
  readonly rect: Rect;

  /** `box` is the level's cell as it is laid. */
  constructor(
    readonly setting: ArtSetting,
    private readonly box: LevelCell,
  ) {
    const { cell, cellType, tileSize } = projectionOf(setting);
    const factor = Math.max(1, Math.round(box.width / cell.width));
    this.cellType = cellType;
    this.factor = factor;
    this.rect = {
      x: 0 - factor * cell.x,
      y: 0 - factor * cell.y,
      width: factor * tileSize.width,
      height: factor * tileSize.height,
    };
  }

  /** Nothing on squares, where a tile is its cell. */
  static of(setting: ArtSetting, box: LevelCell): ArtFrame | undefined {
    return cellTypeOf(setting).fillsBox ? undefined : new ArtFrame(setting, box);
  }

  /** The smallest that holds the `needed`. It holds the `others` too, unless all must shrink for it. */
  static round(
    grid: GridName | undefined,
    box: LevelCell,
    needed: readonly TurnedTile[],
    others: readonly TurnedTile[] = [],
  ): ArtFrame | undefined {
    const cellType = cellTypeOf({ grid });
    if (cellType.fillsBox) return undefined;
    const reachOf = (it: TurnedTile): Rect => new GameArt(cellType, box, it).reach();
    const middle = { x: box.width >> 1, y: box.height >> 1, width: 0, height: 0 };
    const least = needed.map(reachOf).reduce(union, middle);
    // A frame begins at a whole pixel of ours, which may cost one more at each end.
    const factorOf = (it: Rect): number =>
      shrinkFactor(it) > 1 ? shrinkFactor(grown(it, shrinkFactor(it))) : 1;
    const factor = factorOf(least);
    const { x, y, width, height } = others
      .map(reachOf)
      .reduce((all, it) => (factorOf(union(all, it)) > factor ? all : union(all, it)), least);
    const corner = { x: Math.ceil(-x / factor) + 0, y: Math.ceil(-y / factor) + 0 };
    const tileSize = {
      width: corner.x + Math.ceil((x + width) / factor),
      height: corner.y + Math.ceil((y + height) / factor),
    };
    const shrunk = (length: number, least: number): number =>
      Math.max(least, Math.floor(length / factor));
    const cell = { ...corner, width: shrunk(box.width, 2), height: shrunk(box.height, 2) };
    const side = box.side && { side: shrunk(box.side, 1) };
    return new ArtFrame({ grid, tileSize, cell: { ...cell, ...side } }, box);
  }

  /** Whether none of its art would be cut off. */
  holds(turned: TurnedTile): boolean {
    const drawn = new GameArt(this.cellType, this.box, turned).drawnBounds();
    return !drawn || sameRect(union(this.rect, drawn), this.rect);
  }

  /** With its art, frames and collision in our pixels. */
  framed({ tile, orientation }: TurnedTile): GameTileData {
    const { cellType, box, rect, factor } = this;
    const artOf = (image: Raster): GameArt =>
      new GameArt(cellType, box, { tile: { ...tile, image }, orientation });
    const fit = (image: Raster): Raster =>
      resample(artOf(image).within(rect), this.setting.tileSize);
    const still = artOf(tile.image);
    return {
      image: fit(tile.image),
      blocks: tile.blocks,
      properties: tile.properties,
      frames: tile.frames?.map((frame) => ({ ...frame, image: fit(frame.image) })),
      collision: tile.collision?.map((polygon) =>
        still.moved(polygon).map(({ x, y }) => ({
          x: (x - rect.x) / factor,
          y: (y - rect.y) / factor,
        })),
      ),
    };
  }
}

/** The `offset` with which a game draws our art where we do. */
export function offsetOfArt(setting: ArtSetting): Point {
  const { cell, tileSize } = projectionOf(setting);
  return { x: 0 - cell.x, y: tileSize.height - cell.y - cell.height };
}

/** As Tiled draws it: turned about the middle of the art, taking the nearest pixel. */
class GameArt {
  private readonly source: Raster;
  private readonly first: Orientation;
  private readonly degrees: number;
  /** After the first step of the turn. */
  private readonly place: Rect;
  private readonly middle: Point;

  constructor(cellType: CellType, box: Size, { tile, orientation = 0 }: TurnedTile) {
    const { image, offset = ORIGIN } = tile;
    const { first, sixths } = stepsOf(cellType, orientation);
    const [width, height] = isQuarterTurn(first)
      ? [image.height, image.width]
      : [image.width, image.height];
    const [x, y] = [Math.round(offset.x), Math.round(offset.y) + box.height - height];
    this.source = image;
    this.first = first;
    this.degrees = SIXTH * sixths;
    this.place = { x, y, width, height };
    this.middle = { x: x + width / 2, y: y + height / 2 };
  }

  /** Clear pixels count, but for those that a rotation swings out. */
  reach(): Rect {
    return union(this.place, (this.degrees > 0 && this.drawnBounds()) || this.place);
  }

  /** Nothing if all is clear. */
  drawnBounds(): Rect | undefined {
    const { width, height } = this.place;
    const swing = (Math.hypot(width, height) - Math.min(width, height)) / 2;
    const all = grown(this.place, this.degrees > 0 ? Math.ceil(swing) : 0);
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    this.within(all).pixels.forEach((color, at) => {
      if (color === CLEAR) return;
      const { x, y } = pointAt(all, at);
      [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
      [top, bottom] = [Math.min(top, y), y + 1];
    });
    if (left > right) return undefined;
    return { x: all.x + left, y: all.y + top, width: right - left, height: bottom - top };
  }

  within(rect: Rect): Raster {
    const { middle, degrees } = this;
    const art = orientRaster(this.source, this.first);
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
    return rasterFrom(rect, (across, down) => {
      const [x, y] = [rect.x + across + 0.5 - middle.x, rect.y + down + 0.5 - middle.y];
      const pixel = {
        x: Math.floor(art.width / 2 + x * cos + y * sin),
        y: Math.floor(art.height / 2 + y * cos - x * sin),
      };
      return pixelOrClear(art, pixel);
    });
  }

  /** From the pixels of the art. It keeps its winding. */
  moved(polygon: readonly Point[]): Point[] {
    const { source, place, first } = this;
    return orientPolygon(source, polygon, first)
      .map(({ x, y }) => ({ x: x - place.width / 2, y: y - place.height / 2 }))
      .map((arm) => rotated(arm, this.degrees, this.middle));
  }
}

function union(a: Rect, b: Rect): Rect {
  return boundsOfPoints([...cornersOf(a), ...cornersOf(b)]);
}
