import { artByName } from '../../art/art';
import type { Tileset } from '../../document/model';
import type { Variant, Variants } from '../../document/variants';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import {
  blankRaster,
  blit,
  orientRaster,
  pixelAt,
  rasterFrom,
  sameRaster,
} from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { clamped, pointAt } from '../../points';
import type { Size } from '../../points';
import { counted, sizeOf } from '../../words';
import { cellCorner } from '../sheet/slice';
import type { SheetGrid } from '../sheet/slice';

/** How to show a variant: a cell of the atlas, turned. */
export interface Placing {
  readonly cell: number;
  readonly turn: Orientation;
}

interface Packing {
  /** Whether a variant that is a turned copy of another does without a cell. */
  readonly turns: boolean;
  readonly extrude: number;
  readonly columns?: number;
}

/** A tileset's art in one picture. */
export class Atlas implements SheetGrid {
  /** The variant that each cell shows, by rows. */
  readonly cells: readonly Variant[];
  /** By variant. */
  readonly placings: readonly Placing[];
  readonly tileSize: Size;
  readonly margin: number;
  readonly spacing: number;
  readonly grid: Size;
  readonly size: Size;
  private readonly arts: readonly Raster[];

  constructor(
    tileset: Tileset,
    private readonly variants: Variants,
    { turns, extrude, columns }: Packing,
  ) {
    this.arts = artByName(tileset, variants.names) as Raster[];
    const sources = variants.list.map((variant) =>
      turns ? this.sourceOf(variant) : { source: variant, turn: 0 as const },
    );
    const shown = [...new Set(sources.map(({ source }) => source))];
    // Separate art comes last, so that drawing some leaves each tile in its place.
    this.cells = turns
      ? shown.toSorted((a, b) => Number(a.orientation > 0) - Number(b.orientation > 0))
      : shown;
    const cellOf = new Map(this.cells.map((variant, cell) => [variant, cell]));
    this.placings = sources.map(({ source, turn }) => ({ cell: cellOf.get(source)!, turn }));

    this.tileSize = tileset.tileSize;
    this.margin = extrude;
    this.spacing = 2 * extrude;
    const across = Math.min(shown.length, columns ?? Math.ceil(Math.sqrt(shown.length)));
    this.grid = { width: across, height: Math.ceil(shown.length / across) };
    const length = (side: keyof Size): number =>
      this.grid[side] * (this.tileSize[side] + this.spacing);
    this.size = { width: length('width'), height: length('height') };
    if (this.size.width * this.size.height > LIMITS.pixels) {
      const most = counted(LIMITS.pixels, 'pixel');
      throw new InputError(`The atlas would be ${sizeOf(this.size)}; the limit is ${most}.`);
    }
  }

  picture(): Raster {
    const { margin } = this;
    const picture = blankRaster(this.size);
    for (const [cell, { index }] of this.cells.entries()) {
      const { x, y } = cellCorner(this, pointAt(this.grid, cell));
      blit(picture, extruded(this.arts[index], margin), { x: x - margin, y: y - margin });
    }
    return picture;
  }

  /** The first variant of the tile that a turn makes into this one, in name and in art. */
  private sourceOf(variant: Variant): { source: Variant; turn: Orientation } {
    const { variants, arts } = this;
    const { tileId, orientation, index } = variant;
    const classFirst = [orientation, ...SQUARE.orientations.filter((it) => it !== orientation)];
    const goals = classFirst.filter((goal) => variants.find(tileId, goal) === variant);
    for (const source of variants.named(tileId).filter((other) => other.index < index)) {
      const turn = goals
        .map((goal) => SQUARE.compose(SQUARE.inverse(source.orientation), goal))
        .find((turn) => sameRaster(orientRaster(arts[source.index], turn), arts[index]));
      if (turn !== undefined) return { source, turn };
    }
    return { source: variant, turn: 0 };
  }
}

function extruded(art: Raster, by: number): Raster {
  if (by === 0) return art;
  return rasterFrom({ width: art.width + 2 * by, height: art.height + 2 * by }, (x, y) => {
    const nearest = clamped(art, { x: x - by, y: y - by });
    return pixelAt(art, nearest.x, nearest.y);
  });
}
