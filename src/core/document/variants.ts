import type { CellType, Orientation, Side } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
import type { RuleSource, Tile } from './model';
import { NO_PASSAGE, passageOf } from './passages';

export interface Segment {
  readonly socket: string | null;
  /** Segments with the same number are joined inside the tile. NO_PASSAGE cannot be walked. */
  readonly passage: number;
}

export interface Variant {
  readonly cellType: CellType;
  readonly index: number;
  readonly name: string;
  readonly tileId: string;
  readonly tags: readonly string[];
  readonly orientation: Orientation;
  readonly weight: number;
  readonly edges: Readonly<Record<Side, readonly Segment[]>>;
  /** Those that can be walked, lowest first. */
  readonly passages: readonly number[];
}

type Shape = Pick<Tile, 'orientations' | 'symmetry'>;

/** The orientation that names the variant which `orientation` gives, if the tile has one. */
export function canonicalOrientation(
  cellType: CellType,
  { orientations, symmetry }: Shape,
  orientation: Orientation,
): Orientation | undefined {
  return cellType.orientationSets[orientations].find((allowed) =>
    cellType.symmetries[symmetry].some((same) => cellType.compose(same, allowed) === orientation),
  );
}

/** One orientation for each of the tile's variants. */
export function variantOrientations(cellType: CellType, shape: Shape): Orientation[] {
  return cellType.orientationSets[shape.orientations].filter(
    (orientation) => canonicalOrientation(cellType, shape, orientation) === orientation,
  );
}

const variantCounts = new WeakMap<Shape, number>();

/** Remembered by tile, since the limits are checked on every move of a pencil. */
export function countVariants(cellType: CellType, tiles: readonly Shape[]): number {
  return tiles.reduce((count, tile) => {
    if (!variantCounts.has(tile))
      variantCounts.set(tile, variantOrientations(cellType, tile).length);
    return count + variantCounts.get(tile)!;
  }, 0);
}

/** Every variant of a tileset, numbered in the order of its tiles. */
export class Variants {
  readonly cellType: CellType;
  readonly list: readonly Variant[];
  private readonly byTile = new Map<string, { shape: Shape; variants: Variant[] }>();

  constructor(source: Pick<RuleSource, 'tiles' | 'sockets'>) {
    const { tiles, sockets } = source;
    const cellType = (this.cellType = cellTypeOf(source));
    const walkable = new Set<string | null>(
      sockets.filter((socket) => socket.walkable).map(({ id }) => id),
    );
    const list: Variant[] = [];
    for (const tile of tiles) {
      const edges = cellType.bySide((side) =>
        tile.edges[side].map((socket, segment) => ({
          socket,
          passage: walkable.has(socket) ? passageOf(tile, side, segment) : NO_PASSAGE,
        })),
      );
      const passages = passagesOf(cellType.allSegments(edges));
      const variants = variantOrientations(cellType, tile).map((orientation, offset, all) => ({
        cellType,
        index: list.length + offset,
        name: variantName(tile.id, orientation),
        tileId: tile.id,
        tags: tile.tags ?? [],
        orientation,
        weight: tile.weight / all.length,
        edges: cellType.orientEdges(edges, orientation),
        passages,
      }));
      list.push(...variants);
      this.byTile.set(tile.id, { shape: tile, variants });
    }
    this.list = list;
  }

  get names(): string[] {
    return this.list.map(({ name }) => name);
  }

  find(tileId: string, orientation: Orientation): Variant | undefined {
    const entry = this.byTile.get(tileId);
    const canonical = entry && canonicalOrientation(this.cellType, entry.shape, orientation);
    return entry?.variants.find((variant) => variant.orientation === canonical);
  }

  /** The variants that a name stands for: none, one, or all of a tile's. */
  named(name: string): readonly Variant[] {
    const { tileId, orientation } = parseVariantName(name);
    if (orientation === undefined) return this.byTile.get(tileId)?.variants ?? [];
    const variant = this.find(tileId, orientation);
    return variant ? [variant] : [];
  }
}

function passagesOf(segments: readonly Segment[]): number[] {
  const passages = new Set(segments.map(({ passage }) => passage));
  passages.delete(NO_PASSAGE);
  return [...passages].sort((a, b) => a - b);
}

export interface VariantReference {
  readonly tileId: string;
  readonly orientation?: Orientation;
}

export function variantName(tileId: string, orientation?: Orientation): string {
  return orientation === undefined ? tileId : `${tileId}@${orientation}`;
}

export function parseVariantName(name: string): VariantReference {
  const at = name.indexOf('@');
  if (at < 0) return { tileId: name };
  return { tileId: name.slice(0, at), orientation: Number(name.slice(at + 1)) };
}
