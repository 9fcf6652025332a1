/** The outermost pixels of a cell, side by side. */
import { minBy } from '../../collections';
import type { Projection } from '../../document/tiles/projection';
import type { Side, SideOffset } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { Memo } from '../../memo';
import { CLEAR } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { nearestPixel } from '../../pixels/pixel-turn';
import { pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { clamped, contains, indexAt, ORIGIN } from '../../points';
import type { Point } from '../../points';

/** One of the `count` pixels along a side, clockwise. */
export interface RimPlace {
  readonly side: Side;
  readonly index: number;
  readonly count: number;
}

/** The cell's pixels that lie one above another. Both ends are among them. */
interface Column {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}

/** The pixels that are read for the look of a side, clockwise, and the step to those further in. */
interface Band {
  readonly pixels: readonly Point[];
  readonly inwards: Point;
}

const STEPS = SQUARE.sides.map((side) => SQUARE.step(side));
const ON_SIDE = 1e-6;

const rims = new Memo<Projection, CellRim>();

export function rimOf(projection: Projection): CellRim {
  return rims.of(projection, [], () => new CellRim(projection));
}

export class CellRim {
  /** Clockwise. A pixel at a corner can be on two sides. */
  readonly pixels: Readonly<Record<Side, readonly Point[]>>;
  private readonly bands: Record<Side, Band>;
  private readonly columns: Column[];
  private readonly places = new Map<number, RimPlace[]>();

  constructor(private readonly projection: Projection) {
    this.pixels = projection.cellType.bySide((side) => this.pixelsOn(side));
    this.bands = projection.cellType.bySide((side) => this.bandOn(side));
    const all = Object.values(this.pixels).flat();
    this.columns = [...new Set(all.map(({ x }) => x))].map((x) => {
      const rows = all.filter((pixel) => pixel.x === x).map(({ y }) => y);
      return { x, top: Math.min(...rows), bottom: Math.max(...rows) };
    });
    for (const [side, line] of Object.entries(this.pixels)) {
      line.forEach((pixel, index) => {
        const at = indexAt(projection.tileSize, pixel);
        this.places.set(at, [...this.placesOf(at), { side, index, count: line.length }]);
      });
    }
  }

  /** Of the pixel with that index. None unless it is on the rim. */
  placesOf(at: number): readonly RimPlace[] {
    return this.places.get(at) ?? [];
  }

  /** The pixels that take up the same part of a side, which may have more or fewer than `count`. */
  pixelsAt({ side, index, count }: RimPlace): readonly Point[] {
    const line = this.pixels[side];
    const [from, to] = [index, index + 1].map((end) => Math.round((end * line.length) / count));
    if (to > from) return line.slice(from, to);
    const middle = Math.floor(((index + 0.5) * line.length) / count);
    return line.slice(middle, middle + 1);
  }

  /** The colours along a side, `depth` pixels in, of the cell whose art begins at `corner`. */
  line(art: Raster, side: Side, depth: number = 0, corner: Point = ORIGIN): Color[] {
    const { pixels, inwards } = this.bands[side];
    // A cell of a few pixels, or one that lies partly off its art, can have a side without any.
    if (pixels.length === 0) return [CLEAR];
    return pixels.map((pixel) => {
      const { x, y } = clamped(art, {
        x: corner.x + pixel.x + depth * inwards.x,
        y: corner.y + pixel.y + depth * inwards.y,
      });
      return pixelAt(art, x, y);
    });
  }

  /** How many places of a `line` make one pixel, by which slanted or turned edges cannot help but differ. */
  slipOn(side: Side): number {
    if (this.projection.fillsCell) return 0;
    return this.bands[side].pixels === this.pixels[side] ? 1 : 2;
  }

  /**
   * One cell's art with a guess at its ground, where that is not in the cell for all to see. Water that
   * lies lower is raised, and behind a tree the far rim goes on as it is beside the tree.
   */
  bared(art: Raster): Raster {
    if (this.projection.fillsCell) return art;
    const bared = { ...art, pixels: art.pixels.slice() };
    // Less than this is a blade of grass, or an outline that tiles share.
    const rise = Math.max(2, Math.round(this.projection.cell.height / 4));
    const isHidden = ({ x, top }: Column): boolean => isOpaque(art, x, top - rise);
    const open = this.columns.filter((column) => !isHidden(column));
    const depths = open.map(({ x, top }) => depthOfGround(art, x, top, 2 * rise));
    // Art that leaves much of the cell clear is a thing that stands on other tiles.
    if (depths.filter((depth) => depth === undefined).length <= this.columns.length / 8) {
      open.forEach((column, at) => raise(bared, art, column, depths[at] ?? 0));
      this.firmRim(bared);
    }
    for (const { x, top, bottom } of open.length > 0 ? this.columns.filter(isHidden) : []) {
      const beside = minBy(open, (column) => Math.abs(column.x - x));
      for (let y = top; 2 * y < top + bottom; y++)
        bared.pixels[x + y * art.width] = pixelAt(bared, beside.x, beside.top);
    }
    return bared;
  }

  /** Smoothed art fades out at its outline, where it takes the colour of the ground beside it. */
  private firmRim(art: Raster): void {
    const soft = Object.values(this.bands)
      .flatMap(({ pixels }) => pixels)
      .filter((pixel) => contains(art, pixel) && !isOpaque(art, pixel.x, pixel.y));
    const sources = soft.map(({ x, y }) =>
      nearestPixel({ x: x + 0.5, y: y + 0.5 }, (near) => isOpaque(art, near.x, near.y)),
    );
    sources.forEach((source, at) => {
      if (source) art.pixels[indexAt(art, soft[at])] = pixelAt(art, source.x, source.y);
    });
  }

  /**
   * The steps of a slanted side bunch its pixels, so that a road would seem to lie to one hand. With
   * the next row they are spread evenly.
   */
  private bandOn(side: Side): Band {
    const { cellType, unit } = this.projection;
    const [from, to] = [0, 1].map((along) => cellType.pointFrom(side, along, 0));
    const [across, down] = [(to.x - from.x) * unit.width, (to.y - from.y) * unit.height];
    const isLevel = Math.abs(across) >= Math.abs(down);
    const inwards = isLevel ? { x: 0, y: Math.sign(across) } : { x: -Math.sign(down), y: 0 };
    const outer = this.pixels[side];
    if (across === 0 || down === 0) return { pixels: outer, inwards };
    const alongOf = (pixel: Point): number => this.seenFrom(side, pixel).along;
    const inner = outer
      .map(({ x, y }) => ({ x: x + inwards.x, y: y + inwards.y }))
      .filter((pixel) => this.projection.covers(pixel) && Math.abs(alongOf(pixel) - 0.5) < 0.5);
    return { pixels: [...outer, ...inner].sort((a, b) => alongOf(a) - alongOf(b)), inwards };
  }

  private seenFrom(side: Side, { x, y }: Point): SideOffset {
    const { projection } = this;
    return projection.cellType.seenFrom(side, projection.toUnit({ x: x + 0.5, y: y + 0.5 }));
  }

  private pixelsOn(side: Side): Point[] {
    const { projection } = this;
    const { cell } = projection;
    const seen = (pixel: Point): SideOffset => this.seenFrom(side, pixel);
    const isBeyond = (pixel: Point): boolean =>
      !projection.covers(pixel) && seen(pixel).depth < ON_SIDE;
    const line: Point[] = [];
    for (let y = cell.y - 1; y <= cell.y + cell.height; y++) {
      for (let x = cell.x - 1; x <= cell.x + cell.width; x++) {
        if (!projection.covers({ x, y })) continue;
        if (STEPS.some((step) => isBeyond({ x: x + step.x, y: y + step.y }))) line.push({ x, y });
      }
    }
    return line.sort((a, b) => seen(a).along - seen(b).along);
  }
}

function isOpaque(art: Raster, x: number, y: number): boolean {
  return contains(art, { x, y }) && pixelAt(art, x, y) >>> 24 === 255;
}

function depthOfGround(art: Raster, x: number, top: number, most: number): number | undefined {
  for (let depth = 0; depth <= most; depth++) if (isOpaque(art, x, top + depth)) return depth;
  return undefined;
}

/** A pixel with nothing that far below it stays, since the ground may lie lower only at the back. */
function raise(target: Raster, art: Raster, { x, top, bottom }: Column, depth: number): void {
  for (let y = top; y <= bottom; y++) {
    if (isOpaque(art, x, y + depth)) target.pixels[x + y * art.width] = pixelAt(art, x, y + depth);
  }
}
