import { artByName, variantFrames } from '../../art/art';
import { mapById } from '../../collections';
import { cellsIn } from '../../document/areas';
import type { Tileset } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import { isLeading } from '../../document/tiles/variants';
import type { Variant, Variants } from '../../document/tiles/variants';
import type { SheetArrangement } from '../../edits/tiles/sheet-cells';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { blankRaster, blit, pixelAt, rasterFrom, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { RasterMap } from '../../pixels/raster-caches';
import { clamped, pointAt } from '../../points';
import type { Point, Size } from '../../points';
import { counted, sizeOf } from '../../words';
import { cellCorner } from '../sheet/slice';
import type { SheetGrid } from '../sheet/slice';

/** How to show a variant: a cell of the atlas, turned. */
export interface Placing {
  readonly cell: number;
  readonly turn: Orientation;
}

/** A variant that is another, turned. */
interface Copy {
  readonly source: Variant;
  readonly turn: Orientation;
}

/** A tile in one orientation: its variant, or a big tile's parts. */
type Piece = readonly Variant[];

/** Nothing for an orientation that cannot be given exactly. */
type TurnArt = (art: Raster, orientation: Orientation) => Raster | undefined;

interface Packing {
  /** Whether a variant that is a turned copy of another does without a cell. */
  readonly turns: boolean;
  /** How its reader turns art, if not as we do. */
  readonly turnArt?: TurnArt;
  /** Whether frames of animation get cells too. */
  readonly animates?: boolean;
  readonly extrude: number;
  readonly columns?: number;
  /** The variants that need art here, if not all do. A big tile is taken whole for any of its parts. */
  readonly only?: (variant: Variant) => boolean;
  /** Where each tile lies, in place of `columns`. Separate art then fills the rows below. */
  readonly arrangement?: SheetArrangement;
}

/** A tileset's art in one picture. A big tile's parts lie together, as they do on a map. */
export class Atlas implements SheetGrid {
  /** The variant that each cell shows, in the order of the cells. Big tiles may leave gaps. */
  readonly cells: ReadonlyMap<number, Variant>;
  /** By variant. An empty tile has none, nor has one that is left out. */
  readonly placings: readonly (Placing | undefined)[];
  /** By the cell of an animated variant: the cells that it shows in turn. */
  readonly frames = new Map<number, { cell: number; duration: number }[]>();
  /** The art of the cells that only frames show. They fill rows of their own, below the others. */
  readonly frameCells = new Map<number, Raster>();
  readonly tileSize: Size;
  readonly margin: number;
  readonly spacing: number;
  readonly grid: Size;
  readonly size: Size;
  private readonly arts: readonly Raster[];

  constructor(
    tileset: Tileset,
    private readonly variants: Variants,
    { turns, turnArt, animates, extrude, columns, arrangement, only = () => true }: Packing,
  ) {
    this.arts = artByName(tileset, variants.names) as Raster[];
    const pieces = variants.list
      .filter((variant) => isLeading(variant) && !variant.isEmpty)
      .map(({ tileId, orientation }) => variants.placed(tileId, orientation))
      .filter((piece) => piece.some(only));
    const taken = new Set(pieces.flat());
    const turned: TurnArt = turnArt ?? ((art, turn) => projectionOf(tileset).orient(art, turn));
    const copies = new Map(
      turns ? pieces.flatMap((piece) => this.copiesIn(piece, taken, turned)) : [],
    );
    const shown = pieces.filter(([first]) => !copies.has(first));
    // Separate art comes last, so that drawing some leaves each tile in its place.
    if (turns) shown.sort(([a], [b]) => Number(a.orientation > 0) - Number(b.orientation > 0));
    const corners = new Map(arrangement?.places.map((it, at) => [tileset.tiles[at].id, it]));
    const cornerOf = ([{ tileId, orientation }]: Piece): Point | undefined =>
      orientation === 0 ? corners.get(tileId) : undefined;
    const { grid, cellOf } = packed(shown, arrangement ?? { width: columns, height: 0 }, cornerOf);
    this.cells = new Map(
      [...cellOf].map(([variant, cell]) => [cell, variant] as const).sort(([a], [b]) => a - b),
    );
    this.placings = variants.list.map((variant) => {
      const { source, turn } = copies.get(variant) ?? { source: variant, turn: 0 };
      return taken.has(variant) ? { cell: cellOf.get(source)!, turn } : undefined;
    });

    if (animates) this.addFrames(tileset, grid.width * grid.height);
    this.grid = { ...grid, height: grid.height + Math.ceil(this.frameCells.size / grid.width) };

    this.tileSize = tileset.tileSize;
    this.margin = extrude;
    this.spacing = 2 * extrude;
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
    const stills = [...this.cells].map(([cell, { index }]) => [cell, this.arts[index]] as const);
    for (const [cell, art] of [...stills, ...this.frameCells]) {
      const { x, y } = cellCorner(this, pointAt(this.grid, cell));
      blit(picture, extruded(art, margin), { x: x - margin, y: y - margin });
    }
    return picture;
  }

  private addFrames(tileset: Tileset, firstCell: number): void {
    const tiles = mapById(tileset.tiles);
    const known = new RasterMap<number>();
    for (const [own, variant] of this.cells) {
      const frames = variantFrames(tileset, tiles.get(variant.tileId)!, variant);
      const cellOf = (image: Raster): number => {
        if (sameRaster(image, this.arts[variant.index])) return own;
        const cell = known.getOrInsert(image, firstCell + this.frameCells.size);
        this.frameCells.set(cell, image);
        return cell;
      };
      if (frames)
        this.frames.set(
          own,
          frames.map((it) => ({ cell: cellOf(it.image), duration: it.duration })),
        );
    }
  }

  /** Nothing, unless a turn makes an earlier piece of the tile into this one, in name and in art. */
  private copiesIn(piece: Piece, taken: ReadonlySet<Variant>, turnArt: TurnArt): [Variant, Copy][] {
    const { variants, arts } = this;
    const { cellType } = variants;
    const [{ tileId, orientation, index }] = piece;
    const classFirst = [orientation, ...cellType.orientations.filter((it) => it !== orientation)];
    const goals = classFirst.filter((goal) => variants.find(tileId, goal) === piece[0]);
    const earlier = variants.named(tileId).filter((it) => it.index < index && taken.has(it));
    for (const first of earlier.filter(isLeading)) {
      for (const goal of goals) {
        const turn = cellType.compose(cellType.inverse(first.orientation), goal);
        const copies = variants
          .placed(tileId, first.orientation)
          .map((source): [Variant, Copy] => [variants.turned(source, turn)!, { source, turn }]);
        const looksAlike = copies.every(([copy, { source }]) => {
          const turned = turnArt(arts[source.index], turn);
          return turned && sameRaster(turned, arts[copy.index]);
        });
        if (looksAlike) return copies;
      }
    }
    return [];
  }
}

/**
 * The pieces with a corner lie in the `reserved` rows. The others take the first fit below those,
 * by rows. Without a width, the grid is about square.
 */
function packed(
  pieces: readonly Piece[],
  reserved: { readonly width?: number; readonly height: number },
  cornerOf: (piece: Piece) => Point | undefined,
): { grid: Size; cellOf: Map<Variant, number> } {
  const sizes = pieces.map(([{ part }]) => part?.size ?? { width: 1, height: 1 });
  const area = sumOf(sizes.map(({ width, height }) => width * height));
  const columns = reserved.width ?? Math.ceil(Math.sqrt(area));
  const wanted = reserved.height > 0 ? columns : Math.min(area, columns);
  const across = Math.max(1, wanted, ...sizes.map(({ width }) => width));
  const stepTo = ({ x, y }: Point): number => x + y * across;
  const taken = new Set<number>();
  let [firstFree, rows] = [reserved.height * across, Math.max(1, reserved.height)];
  const claim = (size: Size): number => {
    const steps = cellsIn([{ x: 0, y: 0, ...size }]).map(stepTo);
    const fits = (corner: number): boolean =>
      (corner % across) + size.width <= across && !steps.some((it) => taken.has(corner + it));
    while (taken.has(firstFree)) firstFree++;
    let corner = firstFree;
    while (!fits(corner)) corner++;
    for (const step of steps) taken.add(corner + step);
    rows = Math.max(rows, Math.floor(corner / across) + size.height);
    return corner;
  };
  const cellOf = new Map<Variant, number>();
  pieces.forEach((piece, at) => {
    const given = cornerOf(piece);
    const corner = given ? stepTo(given) : claim(sizes[at]);
    for (const it of piece) cellOf.set(it, corner + (it.part ? stepTo(it.part.offset) : 0));
  });
  return { grid: { width: across, height: rows }, cellOf };
}

function extruded(art: Raster, by: number): Raster {
  if (by === 0) return art;
  return rasterFrom({ width: art.width + 2 * by, height: art.height + 2 * by }, (x, y) => {
    const nearest = clamped(art, { x: x - by, y: y - by });
    return pixelAt(art, nearest.x, nearest.y);
  });
}
