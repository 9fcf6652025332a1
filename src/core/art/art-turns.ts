/** What a tile's orientations do to its pixels. Most turns of a hexagon or a diamond lose some. */
import type { TileCells } from '../document/tiles/footprint';
import { footprintArtOf } from '../document/tiles/footprint-art';
import type { FootprintArt } from '../document/tiles/footprint-art';
import { projectionOf } from '../document/tiles/projection';
import type { ArtSetting } from '../document/tiles/projection';
import type { CellType, Orientation, Symmetry } from '../grid/cell-type';
import { Memo } from '../memo';
import { CLEAR } from '../pixels/color';
import { nearestPixel, pixelOf, PixelTurn } from '../pixels/pixel-turn';
import { pixelOrClear, sameRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { pointAt, sameSize } from '../points';

/** The share of the pixels that may shift by one, under a turn that is not exact. */
const MOST_SHIFTED = 0.3;

const known = new Memo<FootprintArt, ArtTurns>();

/** Of a tile that is seen in the given orientation. */
export function artTurnsOf(setting: ArtSetting, tile: TileCells, seen: Orientation = 0): ArtTurns {
  const whole = footprintArtOf(setting, tile, seen);
  const { grid, tileSize, cell } = setting;
  const shape = { size: tile.size, holes: tile.holes };
  return known.of(whole, [], () => new ArtTurns({ grid, tileSize, cell }, shape, seen));
}

export class ArtTurns {
  readonly whole: FootprintArt;
  private readonly cellType: CellType;
  private readonly turns: PixelTurn[] = [];

  constructor(
    private readonly setting: ArtSetting,
    private readonly shape: TileCells,
    private readonly seen: Orientation,
  ) {
    this.whole = footprintArtOf(setting, shape, seen);
    this.cellType = this.whole.footprint.cellType;
  }

  of(turn: Orientation): PixelTurn {
    return (this.turns[turn] ??= this.create(turn));
  }

  /** The whole that a turn leads to. */
  after(turn: Orientation): FootprintArt {
    return footprintArtOf(this.setting, this.shape, this.cellType.compose(this.seen, turn));
  }

  /**
   * What repeats a stroke through a group of orientations: the exact turns, and of the others only
   * as many as the exact ones do not lead to.
   */
  repeating(group: readonly Orientation[]): PixelTurn[] {
    const possible = group.filter((turn) => sameSize(this.after(turn).size, this.whole.size));
    const exact = possible.filter((turn) => this.of(turn).isExact);
    return possible
      .filter(
        (turn) =>
          exact.includes(turn) || exact.every((next) => this.cellType.compose(turn, next) >= turn),
      )
      .map((turn) => this.of(turn));
  }

  /** Whether any of the art lies outside its cells. */
  overhangs(art: Raster): boolean {
    if (this.cellType.fillsBox) return false;
    return art.pixels.some((color, at) => color !== CLEAR && !this.whole.covers(pointAt(art, at)));
  }

  /** The largest symmetry under which the art looks the same. */
  symmetryOf(art: Raster): Symmetry {
    const { orientations, symmetries } = this.cellType;
    const same = orientations.filter((turn) => this.looksAlike(art, turn));
    return Object.keys(symmetries).findLast((name) =>
      symmetries[name].every((turn) => same.includes(turn)),
    )!;
  }

  /** Whether the turned art looks like `other`: pixel for pixel if the turn is exact, and else as nearly as pixels allow. */
  looksAlike(art: Raster, turn: Orientation, other: Raster = art): boolean {
    if (turn === 0) return other === art || sameRaster(art, other);
    const { whole } = this;
    if (this.cellType.fillsBox) return sameRaster(other, whole.orient(art, turn));
    if (!sameSize(this.after(turn).size, art)) return false;
    const pixelTurn = this.of(turn);
    const drawn = pixelTurn.isExact ? 0 : art.pixels.filter((color) => color !== CLEAR).length;
    let shifted = 0;
    return art.pixels.every((color, at) => {
      const pixel = pointAt(art, at);
      const point = pixelTurn.forth(pixel);
      const image = pixelOf(point);
      if (pixelOrClear(other, image) === color) return true;
      // The outline itself is not quite symmetric, since each pixel on it is in just one cell.
      const isOnOutline = whole.covers(pixel) !== whole.covers(image);
      if (!isOnOutline && ++shifted > MOST_SHIFTED * drawn) return false;
      return nearestPixel(point, (near) => pixelOrClear(other, near) === color) !== undefined;
    });
  }

  private create(turn: Orientation): PixelTurn {
    const { whole, cellType } = this;
    if (cellType.fillsBox) return PixelTurn.ofPicture(whole.size, turn);
    const projection = projectionOf(this.setting);
    const [first] = whole.footprint.cells;
    const was = whole.cornerOf(first);
    const is = this.after(turn).cornerOf(whole.footprint.turnedCell(first, turn));
    return new PixelTurn((point) => projection.turnedPoint(point, turn, was, is));
  }
}
