/**
 * Finds the variants that can never be inside a large map. A viable one has a viable neighbour on
 * each side, and a viable block round each corner: four squares, or three hexagons. The test is
 * sound but not complete, since tiling the plane is undecidable.
 */
import { borderSocketsOn } from '../../document/maps/presets';
import type { MapLayer } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import type { Variant } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import { isCap } from '../../grid/cube/cube-cell';
import { gridOf } from '../../grid/grids';
import { sideBetween } from '../../rules/gaps';
import { BitRows } from '../../solver/bit-rows';
import { isUnmarked } from '../phrases';
import type { CheckContext } from './context';
import { findInBoth, rowOf } from './variant-sets';
import type { VariantSet } from './variant-sets';

export type Elimination =
  | { readonly kind: 'edges'; readonly sides: readonly Side[] }
  /** The corner is at the clockwise end of the side. */
  | { readonly kind: 'corner'; readonly side: Side }
  /** `root` has one of the other causes. */
  | { readonly kind: 'indirect'; readonly root: number };

export class Viability {
  /** By variant, for those that are ruled out. */
  readonly causes = new Map<number, Elimination>();
  private readonly all: VariantSet;
  private readonly remaining: BitRows;
  /** By side: the variants that fit a map's border there, and so need no neighbour. */
  private readonly bordering: Record<Side, BitRows>;
  /** Whether a map may lack just the cell that lies diagonally across a corner. */
  private readonly hasNotches: boolean;
  /** By side: how the neighbours there and on the next side meet, if they do. */
  private readonly between: Record<Side, Side | undefined>;

  constructor(
    private readonly context: CheckContext,
    maps: readonly MapLayer[],
    members: readonly number[],
  ) {
    const { variants, rules, cellType } = context;
    this.between = cellType.bySide((side) => sideBetween(cellType, side, cellType.nextSide(side)));
    this.all = rowOf(BitRows.single(variants.length, members));
    this.remaining = BitRows.single(variants.length, members);
    this.hasNotches = maps.some((map) => map.mask.length > 0 || !gridOf(map).plan.lattice);
    this.bordering = cellType.bySide((side) => {
      const sockets = [...new Set(maps.flatMap((map) => borderSocketsOn(map, side)))];
      const open = isCap(side) ? maps.filter((map) => map.border[side] === undefined) : [];
      const serves = (variant: number): boolean =>
        sockets.some((id) => rules.fitsBorder(variants[variant], side, id)) ||
        open.some((map) => this.mayFaceNothing(variants[variant], side, map));
      return BitRows.single(variants.length, members.filter(serves));
    });

    // Any number of quads may meet at a corner of a mesh.
    const hasCorners = maps.every((map) => gridOf(map).plan.rows);
    let eliminated = this.ruleOut((variant) => this.edgeCause(variant));
    do {
      this.propagate(eliminated);
      eliminated = hasCorners ? this.ruleOut((variant) => this.cornerCause(variant)) : [];
    } while (eliminated.length > 0);
  }

  servesBorder(variant: number, side: Side): boolean {
    return this.bordering[side].has(0, variant);
  }

  /**
   * Grounds and roofs are made for the lowest and the highest level, which are much of a map. But a
   * face that is unmarked among marked ones was forgotten.
   */
  private mayFaceNothing(variant: Variant, side: Side, map: MapLayer): boolean {
    if (isInnerSide(variant, side)) return false;
    if (gridOf(map).levels === (variant.part?.footprint.grid.levels ?? 1)) return true;
    const { cellType } = this.context;
    const isMarked = (it: Side): boolean => !isInnerSide(variant, it) && !isUnmarked(variant, it);
    const isStacked = this.beside(variant.index, cellType.opposite(side)).some(Boolean);
    return isStacked && (isMarked(side) || !cellType.sides.some(isMarked));
  }

  private ruleOut(causeOf: (variant: number) => Elimination | undefined): number[] {
    return this.remaining.members(0).filter((variant) => {
      this.context.checkpoint();
      const cause = causeOf(variant);
      if (cause) this.eliminate(variant, cause);
      return cause;
    });
  }

  private eliminate(variant: number, cause: Elimination): void {
    this.causes.set(variant, cause);
    this.remaining.remove(0, variant);
  }

  /** Rules out whatever has lost its last neighbour on some side. */
  private propagate(eliminated: number[]): void {
    const remaining = rowOf(this.remaining);
    for (const gone of eliminated) {
      this.context.checkpoint();
      for (const side of this.context.cellType.sides) {
        findInBoth(this.beside(gone, side), remaining, (variant) => {
          if (this.lacksNeighbour(variant, this.context.cellType.opposite(side), remaining)) {
            this.eliminate(variant, this.indirectCause(gone));
            eliminated.push(variant);
          }
          return false;
        });
      }
    }
  }

  private indirectCause(gone: number): Elimination {
    const cause = this.causes.get(gone)!;
    return cause.kind === 'indirect' ? cause : { kind: 'indirect', root: gone };
  }

  private edgeCause(variant: number): Elimination | undefined {
    const sides = this.context.cellType.sides.filter((side) =>
      this.lacksNeighbour(variant, side, this.all),
    );
    return sides.length > 0 ? { kind: 'edges', sides } : undefined;
  }

  private cornerCause(variant: number): Elimination | undefined {
    const side = this.context.cellType.plan.sides.find(
      (side) => !this.blockAt(variant, side, rowOf(this.remaining)),
    );
    if (!side) return undefined;
    const gone = this.blockAt(variant, side, this.all)?.find((it) => this.causes.has(it));
    return gone === undefined ? { kind: 'corner', side } : this.indirectCause(gone);
  }

  private lacksNeighbour(variant: number, side: Side, among: VariantSet): boolean {
    if (this.servesBorder(variant, side)) return false;
    return findInBoth(this.beside(variant, side), among) === undefined;
  }

  /** The other variants of some block round a corner. A border may take the place of some. */
  private blockAt(variant: number, side: Side, among: VariantSet): number[] | undefined {
    const next = this.context.cellType.nextSide(side);
    if (this.servesBorder(variant, side) || this.servesBorder(variant, next)) return [];
    const seconds = this.beside(variant, next).map((bits, word) => bits & among[word]);
    let block: number[] | undefined;
    const between = this.between[side];
    if (between) {
      findInBoth(this.beside(variant, side), among, (first) => {
        const second = findInBoth(this.beside(first, between), seconds);
        if (second !== undefined) block = [first, second];
        return block !== undefined;
      });
      return block;
    }

    const untried = among.slice();
    findInBoth(this.beside(variant, side), among, (first) => {
      findInBoth(this.beside(first, next), untried, (diagonal) => {
        untried[diagonal >> 5] &= ~(1 << diagonal);
        const second = findInBoth(
          this.beside(diagonal, this.context.cellType.opposite(side)),
          seconds,
        );
        if (second !== undefined) block = [first, diagonal, second];
        return block !== undefined;
      });
      return block !== undefined;
    });
    if (block || !this.hasNotches) return block;

    const roundMaskedCell = [
      findInBoth(this.beside(variant, side), among, (first) => this.servesBorder(first, next)),
      findInBoth(seconds, rowOf(this.bordering[side])),
    ];
    return roundMaskedCell.every((it) => it !== undefined) ? roundMaskedCell : undefined;
  }

  private beside(variant: number, side: Side): VariantSet {
    return rowOf(this.context.neighbours[side], variant);
  }
}
