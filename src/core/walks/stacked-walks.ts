/** How the layers of a cell are walked together: by the ways of any of them, unless one blocks. */
import type { MapLayer } from '../document/model';
import { NO_PASSAGE } from '../document/passages';
import type { Variant } from '../document/variants';
import { greatestCommonDivisor } from '../numbers';
import { EMPTY } from '../document/layout';

/** All that walking needs to know of a variant, or of several that lie on one another. */
export type WalkShape = Pick<Variant, 'cellType' | 'edges' | 'passages' | 'blocks'>;

export interface Walks {
  readonly shapes: readonly WalkShape[];
  /** By cell: an index into `shapes`, or EMPTY. */
  readonly cells: Int32Array;
}

/** Of a layer's cells, together with the drawn layers below it. */
export function walksOf(variants: readonly Variant[], map: MapLayer, cells: Int32Array): Walks {
  return laidOver(walksBelow(variants, map), variants, cells);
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
  if (!lower) return { shapes: variants, cells };
  const shapes: WalkShape[] = [];
  const byPair = new Map<number, number>();
  const stacked = cells.map((variant, cell) => {
    const pair = (lower.cells[cell] + 1) * (variants.length + 1) + variant + 1;
    if (!byPair.has(pair)) {
      const shape = shapeOver(lower.shapes[lower.cells[cell]], variants[variant]);
      if (shape && !shapes.includes(shape)) shapes.push(shape);
      byPair.set(pair, shape ? shapes.indexOf(shape) : EMPTY);
    }
    return byPair.get(pair)!;
  });
  return { shapes, cells: stacked };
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
    const length =
      (both[0].length * both[1].length) / greatestCommonDivisor(both[0].length, both[1].length);
    const isOpen = (at: number): boolean =>
      both.some((edge) => edge[Math.floor((at * edge.length) / length)].passage !== NO_PASSAGE);
    return Array.from({ length }, (_, at) => ({
      socket: null,
      passage: isOpen(at) ? 0 : NO_PASSAGE,
    }));
  });
  return { cellType, edges, passages: [0], blocks: false };
}
