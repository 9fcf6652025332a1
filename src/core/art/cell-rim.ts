/** The outermost pixels of a cell, side by side. */
import type { Projection } from '../document/projection';
import type { Side } from '../grid/cell-type';
import { Memo } from '../memo';
import { CLEAR } from '../pixels/color';
import type { Color } from '../pixels/color';
import { pixelAt } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { clamped, indexAt, ORIGIN } from '../points';
import type { Point } from '../points';

/** One of the `count` pixels along a side, clockwise. */
export interface RimPlace {
  readonly side: Side;
  readonly index: number;
  readonly count: number;
}

const STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const ON_SIDE = 1e-6;

const rims = new Memo<Projection, CellRim>();

export function rimOf(projection: Projection): CellRim {
  return rims.of(projection, [], () => new CellRim(projection));
}

export class CellRim {
  /** Clockwise. A pixel at a corner can be on two sides. */
  readonly pixels: Readonly<Record<Side, readonly Point[]>>;
  private readonly places = new Map<number, RimPlace[]>();

  constructor(private readonly projection: Projection) {
    this.pixels = projection.cellType.bySide((side) => this.pixelsOn(side));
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
    // A cell of a few pixels, or one that lies partly off its art, can have a side without any.
    if (this.pixels[side].length === 0) return [CLEAR];
    const { cellType, unit } = this.projection;
    const [from, to] = [0, 1].map((along) => cellType.pointFrom(side, along, 0));
    const [across, down] = [(to.x - from.x) * unit.width, (to.y - from.y) * unit.height];
    const [dx, dy] =
      Math.abs(across) >= Math.abs(down) ? [0, Math.sign(across)] : [-Math.sign(down), 0];
    return this.pixels[side].map((pixel) => {
      const inner = { x: corner.x + pixel.x + depth * dx, y: corner.y + pixel.y + depth * dy };
      const { x, y } = clamped(art, inner);
      return pixelAt(art, x, y);
    });
  }

  /**
   * One cell's art, with a guess at the ground behind whatever stands on it: where a tree hides the
   * far rim, the rim goes on as it is beside the tree.
   */
  bared(art: Raster): Raster {
    const { cell, fillsCell } = this.projection;
    if (fillsCell) return art;
    const tops = new Map<number, number>();
    for (const { x, y } of Object.values(this.pixels).flat())
      tops.set(x, Math.min(y, tops.get(x) ?? y));
    // Less than this is a blade of grass, or an outline that tiles share.
    const rise = Math.max(2, Math.round(cell.height / 4));
    const isHidden = (x: number): boolean =>
      tops.get(x)! >= rise && pixelAt(art, x, tops.get(x)! - rise) !== CLEAR;
    const open = [...tops.keys()].filter((x) => !isHidden(x));
    if (open.length === 0 || open.length === tops.size) return art;
    const pixels = art.pixels.slice();
    for (const x of [...tops.keys()].filter(isHidden)) {
      const beside = open.reduce((a, b) => (Math.abs(b - x) < Math.abs(a - x) ? b : a));
      const color = pixelAt(art, beside, tops.get(beside)!);
      for (let y = tops.get(x)!; y < cell.y + cell.height / 2; y++)
        pixels[indexAt(art, { x, y })] = color;
    }
    return { ...art, pixels };
  }

  private pixelsOn(side: Side): Point[] {
    const { projection } = this;
    const { cell, cellType } = projection;
    const seen = ({ x, y }: Point): { along: number; depth: number } =>
      cellType.seenFrom(side, projection.toUnit({ x: x + 0.5, y: y + 0.5 }));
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
