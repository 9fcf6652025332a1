import type { CellType, Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import type { LevelPlace } from '../../grid/levels';
import { samePoint } from '../../points';
import type { Point } from '../../points';
import type { RuleSource, Tile } from '../model';
import { orientCorners, parseCorners } from './corners';
import { coveredCells, footprintOn, isBig } from './footprint';
import { partsOf, passagesIn } from './parts';
import type { Part, Segment, SegmentsBySide } from './parts';
import { NO_PASSAGE, passageOf } from './passages';

export interface Variant {
  readonly cellType: CellType;
  readonly index: number;
  readonly name: string;
  readonly tileId: string;
  readonly tags: readonly string[];
  readonly orientation: Orientation;
  /** Its tile's. */
  readonly shape: Shape;
  readonly weight: number;
  readonly edges: SegmentsBySide;
  /** Those that can be walked, lowest first. */
  readonly passages: readonly number[];
  /** Whether it also stops walks in the other layers. It then has no passages. */
  readonly blocks: boolean;
  readonly isEmpty: boolean;
  /** A mask of those that lie inside blocks. See corners.ts. */
  readonly corners: number;
  /** The tags of which one must lie below it. Empty if it may stand anywhere. Equal lists are one object. */
  readonly on: readonly string[];
  /** Only of a big tile. */
  readonly part?: Part;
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

/** Whether there is some way in which it cannot be turned. */
export function isUpright(cellType: CellType, shape: Shape): boolean {
  return cellType.orientationSets.rotate.some(
    (turn) => canonicalOrientation(cellType, shape, turn) === undefined,
  );
}

type SizedShape = Shape & Pick<Tile, 'size' | 'holes'>;

const variantCounts = new WeakMap<SizedShape, number>();

/** Remembered by tile, since the limits are checked on every move of a pencil. */
export function countVariants(cellType: CellType, tiles: readonly SizedShape[]): number {
  return tiles.reduce((count, tile) => {
    if (!variantCounts.has(tile))
      variantCounts.set(
        tile,
        variantOrientations(cellType, tile).length * coveredCells(tile).length,
      );
    return count + variantCounts.get(tile)!;
  }, 0);
}

/** Every variant of a tileset, numbered in the order of its tiles. */
export class Variants {
  readonly cellType: CellType;
  readonly list: readonly Variant[];
  /** By variant. */
  readonly names: readonly string[];
  private readonly byTile = new Map<string, { shape: Shape; variants: Variant[] }>();
  private byName?: ReadonlyMap<string, readonly Variant[]>;

  constructor(source: Pick<RuleSource, 'grid' | 'tiles' | 'sockets'>) {
    const { tiles, sockets } = source;
    const cellType = (this.cellType = cellTypeOf(source));
    const walkable = new Set<string | null>(
      sockets.filter((socket) => socket.walkable).map(({ id }) => id),
    );
    const list: Variant[] = [];
    const grounds = new Map<string, readonly string[]>();
    for (const tile of tiles) {
      const edges = cellType.bySide((side) =>
        tile.edges[side].map((socket, segment) => ({
          socket,
          passage: walkable.has(socket) ? passageOf(tile, side, segment) : NO_PASSAGE,
        })),
      );
      const key = JSON.stringify(tile.on ?? []);
      const on = grounds.get(key) ?? tile.on ?? [];
      grounds.set(key, on);
      const placed = variantOrientations(cellType, tile).flatMap((orientation) => {
        const parts = isBig(tile)
          ? partsOf(footprintOn(source, tile, orientation), tile, edges)
          : [{ edges: cellType.orientEdges(edges, orientation), blocks: blocksAnyCell(tile) }];
        return parts.map((part) => ({ orientation, part: undefined, ...part }));
      });
      const variants = placed.map(({ orientation, part, edges, blocks }, offset) => ({
        cellType,
        index: list.length + offset,
        name: variantName(tile.id, orientation, part?.footprint.offsetOf(part.offset)),
        tileId: tile.id,
        tags: tile.tags ?? [],
        orientation,
        shape: { orientations: tile.orientations, symmetry: tile.symmetry },
        weight: tile.weight / placed.length,
        edges: blocks ? cellType.bySide((side) => edges[side].map(closed)) : edges,
        passages: blocks ? [] : passagesIn(edges),
        blocks,
        isEmpty: tile.empty ?? false,
        corners: tile.corners ? orientCorners(parseCorners(tile.corners), orientation) : 0,
        on,
        part,
      }));
      list.push(...variants);
      this.byTile.set(tile.id, { shape: tile, variants });
    }
    this.list = list;
    this.names = list.map(({ name }) => name);
  }

  /** Of a big tile: the part at `offset`, or else its first. */
  find(tileId: string, orientation: Orientation, offset?: Point): Variant | undefined {
    return this.placed(tileId, orientation).find(
      ({ part }) => !offset || (part && samePoint(part.offset, offset)),
    );
  }

  /** What a variant becomes when the map that holds it is turned or mirrored. */
  turned({ tileId, orientation, part }: Variant, turn: Orientation): Variant | undefined {
    const offset = part?.footprint.turnedCell(part.offset, turn);
    return this.find(tileId, this.cellType.compose(orientation, turn), offset);
  }

  /** The variants that a name stands for: all of a tile's, those of one orientation, one, or none. */
  named(name: string): readonly Variant[] {
    if (!name.includes('@')) return this.byTile.get(name)?.variants ?? [];
    this.byName ??= new Map(this.list.map((variant) => [variant.name, [variant]]));
    return this.byName.get(name) ?? this.parsed(name);
  }

  private parsed(name: string): readonly Variant[] {
    const { tileId, orientation = 0, offset } = parseVariantName(name);
    return this.placed(tileId, orientation).filter(
      ({ part }) => !offset || (part && samePoint(part.offset, part.footprint.placeOf(offset))),
    );
  }

  /** The tile's one variant in that orientation, or a big tile's parts. */
  placed(tileId: string, orientation: Orientation): Variant[] {
    const entry = this.byTile.get(tileId);
    const canonical = entry && canonicalOrientation(this.cellType, entry.shape, orientation);
    return entry?.variants.filter((variant) => variant.orientation === canonical) ?? [];
  }
}

/** Whether it stands for a whole tile, as a big tile's first part does. */
export function isLeading({ part }: Variant): boolean {
  return part?.isFirst ?? true;
}

/** What a name puts in one cell: of a big tile the part that it names, or else the first. */
export function leadingVariants(variants: Variants, name: string): Variant[] {
  return variants
    .named(name)
    .filter((variant) => isLeading(variant) || parseVariantName(name).offset);
}

/** Of a big tile's part, the name of the whole tile as placed. */
export function wholeName({ tileId, orientation }: Variant): string {
  return variantName(tileId, orientation);
}

export function blocksAnyCell({ blocks = false }: Pick<Tile, 'blocks'>): boolean {
  return typeof blocks === 'boolean' ? blocks : blocks.length > 0;
}

function closed({ socket }: Segment): Segment {
  return { socket, passage: NO_PASSAGE };
}

export interface VariantReference {
  readonly tileId: string;
  readonly orientation?: Orientation;
  /** `Footprint.placeOf` makes a place of it. */
  readonly offset?: LevelPlace;
}

/**
 * `tile@k` is one variant and the bare `tile` all of them. A big tile's part is `tile@k+dx,dy`, and
 * with several levels `tile@k+dx,dy,dz`.
 */
export function variantName(
  tileId: string,
  orientation?: Orientation,
  offset?: LevelPlace,
): string {
  if (orientation === undefined) return tileId;
  if (!offset) return `${tileId}@${orientation}`;
  const { x, y, z } = offset;
  return `${tileId}@${orientation}+${x},${y}${z === undefined ? '' : `,${z}`}`;
}

export function tileIdOf(variantName: string): string {
  const at = variantName.indexOf('@');
  return at < 0 ? variantName : variantName.slice(0, at);
}

/** A tile's id, perhaps with an orientation of some grid, and then perhaps with a cell. */
export const VARIANT_NAME = /^[^@]+(@(\d|1[01])(\+\d+,\d+(,\d+)?)?)?$/;

export function parseVariantName(name: string): VariantReference {
  const at = name.indexOf('@');
  if (at < 0) return { tileId: name };
  const [orientation, x, y, z] = name
    .slice(at + 1)
    .split(/[+,]/)
    .map(Number);
  const offset = { x, y, ...(z !== undefined && { z }) };
  return { tileId: name.slice(0, at), orientation, ...(y !== undefined && { offset }) };
}

/** In cells, any way. */
export function widestTile(variants: readonly Variant[]): number {
  return variants.reduce((most, { part }) => Math.max(most, part?.footprint.span ?? 1), 1);
}
