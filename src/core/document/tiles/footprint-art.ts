/**
 * A big tile's art is the picture of its footprint as a map. It is cut into a piece for each cell.
 * Seen from above, a module's levels lie over one another, and share their pieces.
 */
import type { Orientation } from '../../grid/cell-type';
import { Memo } from '../../memo';
import { CLEAR, over } from '../../pixels/color';
import { blankRaster, blit, cropRaster, pixelAt, rasterFrom } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { DerivedRasters } from '../../pixels/raster-caches';
import { contains, indexAt, isInside } from '../../points';
import type { Point, Size } from '../../points';
import { footprintOn } from './footprint';
import type { Footprint, TileCells } from './footprint';
import { projectionOf, turnedGround } from './projection';
import type { ArtSetting, CellCover, Projection } from './projection';

/** Art of the tileset's `tileSize`, for the cell at that place. */
export interface CellArt extends Point {
  readonly art: Raster;
}

const NONE = -1;

export class FootprintArt implements CellCover {
  /** In pixels. */
  readonly size: Size;
  private readonly isOneCell: boolean;
  private readonly turned: DerivedRasters[] = [];
  private readonly pieces = new WeakMap<Raster, Raster[]>();
  private knownGround?: Int16Array;
  private knownOwners?: Int16Array;

  constructor(
    private readonly projection: Projection,
    readonly footprint: Footprint,
  ) {
    const { width, height } = projection.boundsOn(footprint.grid.plan.geometry);
    this.size = { width, height };
    this.isOneCell = footprint.grid.plan.cellCount === 1;
  }

  /** Where a cell's piece begins in the whole. */
  cornerOf(place: Point): Point {
    const { grid } = this.footprint;
    const { x, y } = this.projection.artCorner(grid.plan.geometry, grid.onLevel(place, 0));
    return { x: x + this.projection.cell.x, y: y + this.projection.cell.y };
  }

  /** From the pixels of the whole to the plane of the footprint's grid. */
  toPlane(pixel: Point): Point {
    return this.projection.toUnit(pixel);
  }

  /** The reverse of `toPlane`. */
  toPixels(point: Point): Point {
    return this.projection.toPixels(point);
  }

  /** The covered cell whose ground has that pixel. */
  cellUnder(pixel: Point): Point | undefined {
    if (!contains(this.size, pixel)) return undefined;
    return this.footprint.cells[this.ground[indexAt(this.size, pixel)]];
  }

  covers(pixel: Point): boolean {
    return this.cellUnder(pixel) !== undefined;
  }

  /** The same art gives the same object. */
  piece(whole: Raster, place: Point): Raster {
    if (this.isOneCell) return whole;
    const known = this.pieces.get(whole) ?? [];
    this.pieces.set(whole, known);
    return (known[indexAt(this.footprint.size, place)] ??= this.cut(whole, place));
  }

  /** A whole from pieces, which overlap as they would on a map. */
  compose(pieces: readonly CellArt[]): Raster {
    const whole = blankRaster(this.size);
    const depthOf = (place: Point): number => this.footprint.grid.geometry.centre(place).y;
    for (const piece of pieces.toSorted((a, b) => depthOf(a) - depthOf(b)))
      this.lay(whole, piece.art, this.cornerOf(piece));
    return whole;
  }

  /** A copy of the whole, with other pieces in some of its cells. */
  withPieces(whole: Raster, pieces: readonly CellArt[]): Raster {
    if (this.projection.fillsCell) {
      const copy = { ...this.size, pixels: whole.pixels.slice() };
      for (const piece of pieces) blit(copy, piece.art, this.cornerOf(piece));
      return copy;
    }
    const given = new Set(pieces.map((piece) => this.footprint.indexOf(piece)));
    const kept = this.footprint.cells.filter((_, index) => !given.has(index));
    return this.compose([...pieces, ...kept.map((it) => ({ ...it, art: this.piece(whole, it) }))]);
  }

  /** The whole as it looks in `footprint.turned(turn)`. The same art gives the same object. */
  orient(whole: Raster, turn: Orientation): Raster {
    const { projection } = this;
    if (turn === 0 || this.isOneCell || projection.fillsCell) return projection.orient(whole, turn);
    return (this.turned[turn] ??= new DerivedRasters((art) => this.turn(art, turn))).of(whole);
  }

  private turn(whole: Raster, turn: Orientation): Raster {
    const { projection, footprint } = this;
    const { cellType, cells } = footprint;
    const to = artOf(projection, footprint.turned(turn));
    const [was, is] = [this.cornerOf(cells[0]), to.cornerOf(footprint.turnedCell(cells[0], turn))];
    const back = cellType.inverse(turn);
    return turnedGround(whole, this, to, (pixel) => projection.turnedPoint(pixel, back, is, was));
  }

  private cut(whole: Raster, place: Point): Raster {
    const { tileSize, fillsCell } = this.projection;
    const [corner, index] = [this.cornerOf(place), this.footprint.indexOf(place)];
    if (fillsCell) return cropRaster(whole, { ...corner, ...tileSize });
    const { owners } = this;
    return rasterFrom(tileSize, (across, down) => {
      const pixel = { x: corner.x + across, y: corner.y + down };
      const isOwn =
        index !== NONE && contains(whole, pixel) && owners[indexAt(this.size, pixel)] === index;
      return isOwn ? pixelAt(whole, pixel.x, pixel.y) : CLEAR;
    });
  }

  private lay(whole: Raster, art: Raster, corner: Point): void {
    const [width, height] = [whole.width - corner.x, whole.height - corner.y];
    for (let y = 0; y < Math.min(art.height, height); y++) {
      for (let x = 0; x < Math.min(art.width, width); x++) {
        const at = corner.x + x + (corner.y + y) * whole.width;
        whole.pixels[at] = over(pixelAt(art, x, y), whole.pixels[at]);
      }
    }
  }

  /** By pixel: the index of the cell whose ground it shows. */
  private get ground(): Int16Array {
    if (this.knownGround) return this.knownGround;
    const { size, projection } = this;
    const ground = new Int16Array(size.width * size.height).fill(NONE);
    this.footprint.cells.forEach((cell, index) => {
      const corner = this.cornerOf(cell);
      for (let y = 0; y < projection.tileSize.height; y++) {
        for (let x = 0; x < projection.tileSize.width; x++) {
          const pixel = { x: corner.x + x, y: corner.y + y };
          if (projection.covers({ x, y }) && contains(size, pixel))
            ground[indexAt(size, pixel)] = index;
        }
      }
    });
    return (this.knownGround = ground);
  }

  /**
   * By pixel: the index of the cell whose piece has it. What rises from the ground belongs to the
   * nearest cell straight below, so that it hides the neighbours behind that cell and no others.
   * What hangs down belongs to the cell above, and the rest to the frontmost that reaches it.
   */
  private get owners(): Int16Array {
    if (this.knownOwners) return this.knownOwners;
    const { size, ground, footprint } = this;
    const boxes = footprint.cells.map((it) => ({
      ...this.cornerOf(it),
      ...this.projection.tileSize,
    }));
    const fromFront = [...boxes.keys()].sort((a, b) => boxes[b].y - boxes[a].y);
    const owners = ground.slice();
    for (let x = 0; x < size.width; x++) {
      for (const step of [-1, 1]) {
        let latest = NONE;
        for (let y = step > 0 ? 0 : size.height - 1; y >= 0 && y < size.height; y += step) {
          const at = x + y * size.width;
          if (ground[at] !== NONE) latest = ground[at];
          if (owners[at] !== NONE) continue;
          const reaches = (index: number): boolean => isInside(boxes[index], { x, y });
          if (latest !== NONE && reaches(latest)) owners[at] = latest;
          else if (step > 0) owners[at] = fromFront.find(reaches) ?? NONE;
        }
      }
    }
    return (this.knownOwners = owners);
  }
}

const known = new Memo<Footprint, FootprintArt>(2);

function artOf(projection: Projection, footprint: Footprint): FootprintArt {
  return known.of(footprint, [projection], () => new FootprintArt(projection, footprint));
}

/** It serves for a tile of one cell, too. */
export function footprintArtOf(
  setting: ArtSetting,
  tile: TileCells,
  orientation: Orientation = 0,
): FootprintArt {
  return artOf(projectionOf(setting), footprintOn(setting, tile, orientation));
}

/** In pixels. */
export function artSizeOf(
  setting: ArtSetting,
  tile: TileCells,
  orientation: Orientation = 0,
): Size {
  return footprintArtOf(setting, tile, orientation).size;
}
