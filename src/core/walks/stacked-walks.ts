/** How the layers of a cell are walked together: by the ways of any of them, unless one blocks. */
import { getOrInsert } from '../collections';
import { EMPTY } from '../document/maps/layout';
import type { MapLayer } from '../document/model';
import { NO_PASSAGE } from '../document/tiles/passages';
import type { Variant } from '../document/tiles/variants';
import { Memo } from '../memo';
import { greatestCommonDivisor } from '../numbers';

/** All that walking needs to know of a variant, or of several that lie on one another. */
export type WalkShape = Pick<Variant, 'cellType' | 'edges' | 'passages' | 'blocks'>;

export interface Walks {
  readonly shapes: readonly WalkShape[];
  /** By cell: an index into `shapes`, or EMPTY. */
  readonly cells: Int32Array;
}

/** Of a layer's cells, together with the drawn layers below it. */
export function walksOf(variants: readonly Variant[], map: MapLayer, cells: Int32Array): Walks {
  const below = walksBelow(variants, map);
  return below ? laidOver(below, variants, cells) : { shapes: variants, cells };
}

/** Nothing if no drawn layer lies below. */
export function walksBelow(
  variants: readonly Variant[],
  { below = [] }: MapLayer,
): Walks | undefined {
  return below
    .filter(({ hidden }) => !hidden)
    .reduce<Walks | undefined>((lower, { cells }) => laidOver(lower, variants, cells), undefined);
}

function laidOver(
  lower: Walks | undefined,
  variants: readonly Variant[],
  cells: Int32Array,
): Walks {
  const own = shapesByVariant.of(variants, [], () => distinctShapes(variants));
  const shapes = new ShapeList();
  const span = own.shapes.length + 1;
  /** By pair, in which EMPTY counts as a shape before the first: its own shape plus 2, once it is met. */
  const byPair = new Int32Array(((lower?.shapes.length ?? 0) + 1) * span);
  const stacked = new Int32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const under = lower ? lower.cells[cell] : EMPTY;
    const over = cells[cell] === EMPTY ? EMPTY : own.cells[cells[cell]];
    const pair = (under + 1) * span + over + 1;
    byPair[pair] ||= shapes.add(shapeOver(lower?.shapes[under], own.shapes[over])) + 2;
    stacked[cell] = byPair[pair] - 2;
  }
  return { shapes: shapes.list, cells: stacked };
}

/** As the walks of a row that holds each variant once. */
const shapesByVariant = new Memo<readonly Variant[], Walks>();

function distinctShapes(variants: readonly Variant[]): Walks {
  const shapes = new ShapeList();
  return { cells: Int32Array.from(variants, (it) => shapes.add(it)), shapes: shapes.list };
}

const shapeKeys = new Memo<WalkShape, string>();

/** Hundreds of variants are walked in a few ways, and all that follows has a table for each way. */
class ShapeList {
  readonly list: WalkShape[] = [];
  private readonly indices = new Map<string, number>();

  /** Gives its place in the list, or EMPTY for no shape. */
  add(shape: WalkShape | undefined): number {
    if (!shape) return EMPTY;
    const { cellType, edges, blocks } = shape;
    const key = shapeKeys.of(shape, [], () =>
      [blocks, ...cellType.sides.map((side) => edges[side].map(({ passage }) => passage))].join(
        ' ',
      ),
    );
    return getOrInsert(this.indices, key, () => this.list.push(shape) - 1);
  }
}

/** Where both can be walked, one steps freely from one to the other, as from a lawn onto a path. */
export function shapeOver(lower?: WalkShape, upper?: WalkShape): WalkShape | undefined {
  if (!lower || !upper) return lower ?? upper;
  if (lower.blocks || upper.blocks) return lower.blocks ? lower : upper;
  if (upper.passages.length === 0) return lower;
  if (lower.passages.length === 0) return upper;
  const { cellType } = lower;
  const edges = cellType.bySide((side) => {
    const both = [lower.edges[side], upper.edges[side]];
    const [one, other] = both.map((edge) => cellType.divisionsOf(edge));
    const length = (one * other) / greatestCommonDivisor(one, other);
    const middles = Array.from({ length }, (_, at) => (at + 0.5) / length);
    const [under, over] = both.map((edge) => cellType.sampledAt(edge, middles));
    return under.map(({ passage }, at) => ({
      socket: null,
      passage: passage === NO_PASSAGE && over[at].passage === NO_PASSAGE ? NO_PASSAGE : 0,
    }));
  });
  return { cellType, edges, passages: [0], blocks: false };
}
