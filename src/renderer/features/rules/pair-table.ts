import { variantArt } from '../../../core/art/art';
import { modulePicture } from '../../../core/art/module-pictures';
import type { Rule, Tile, Tileset } from '../../../core/document/model';
import { isLeading, wholeName } from '../../../core/document/tiles/variants';
import type { Variant } from '../../../core/document/tiles/variants';
import { clearException, pairRefOf, toggleException } from '../../../core/edits/rules';
import type { Side } from '../../../core/grid/cell-type';
import type { Raster } from '../../../core/pixels/raster';
import { facingPairs } from '../../../core/rules/pairs';
import type { Pair } from '../../../core/rules/pairs';
import type { Rules, Verdict } from '../../../core/rules/rules';
import type { Edit } from '../../session/document.svelte';

interface Wording {
  readonly name: string;
  readonly click: string;
  /** Of the undo step that a click makes. */
  readonly step: string;
}

export const VERDICTS: Record<Verdict, Wording> = {
  'sockets-fit': { name: 'Fits', click: 'A click bans it.', step: 'Ban pair' },
  'sockets-clash': { name: 'Does not fit', click: 'A click allows it.', step: 'Allow pair' },
  banned: { name: 'Banned', click: 'A click lifts the ban.', step: 'Lift ban' },
  allowed: {
    name: 'Allowed',
    click: 'A click leaves it to the sockets.',
    step: 'Withdraw allowance',
  },
};

/** In pixels: twice as large as in the matrix's headers. */
const MODULE_PICTURE = 48;

/** An exception on any cell comes first, since a click takes that away. */
const TELLING_FIRST: readonly Verdict[] = ['banned', 'allowed', 'sockets-fit'];

/** One version of the rules, with what the rules view needs to show and change them. */
export class PairTable {
  /** A big tile is listed whole: its first part stands for it, under the name of the whole. */
  readonly variants: readonly Variant[];
  private readonly tiles: ReadonlyMap<string, Tile>;
  private readonly rows: ReadonlyMap<string, number>;

  constructor(
    readonly rules: Rules,
    private readonly tileset: Tileset,
  ) {
    this.variants = rules.variants.list
      .filter(isLeading)
      .map((variant) => (variant.part ? { ...variant, name: wholeName(variant) } : variant));
    this.rows = new Map(this.variants.map(({ name }, row) => [name, row]));
    this.tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  }

  rowOf(variant: Variant): number {
    return this.rows.get(wholeName(variant))!;
  }

  /** The listed variant that a name stands for, if there still is one. */
  named(name: string): Variant | undefined {
    const variant = this.rules.variants.named(name).at(0);
    return variant && this.variants[this.rowOf(variant)];
  }

  /** Made when it is asked for, since only a few of the rows are in sight. */
  artOf({ tileId, orientation }: Variant): Raster {
    const [{ tileset }, tile] = [this, this.tiles.get(tileId)!];
    return this.rules.cellType.isSolid
      ? modulePicture(tileset, tile, orientation, MODULE_PICTURE)
      : variantArt(tileset, tile, orientation);
  }

  /** Big tiles may meet if any of their cells may. */
  verdict(pair: Pair): Verdict {
    const verdicts = this.cellPairs(pair).map(({ from, side, to }) =>
      this.rules.verdict(from, side, to),
    );
    return TELLING_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'sockets-clash';
  }

  /** Whether it is kept apart by its sockets, so that a ban on it changes nothing. */
  isMisfit(pair: Pair): boolean {
    const verdict = this.verdict(pair);
    if (verdict !== 'banned') return verdict === 'sockets-clash';
    return !this.cellPairs(pair).some(({ from, side, to }) =>
      this.rules.fitsBySockets(from, side, to),
    );
  }

  /** By column: the kind of rule that covers any of the pair's cells. */
  exceptionsOf(row: number, side: Side): Map<number, Rule['kind']> {
    const { tileId, orientation } = this.variants[row];
    const all = this.rules.variants
      .placed(tileId, orientation)
      .flatMap((part) => [...(this.rules.exceptionsOf(part, side) ?? [])]);
    return new Map(all.map(([to, kind]) => [this.rowOf(to), kind]));
  }

  private cellPairs(pair: Pair): Pair[] {
    return (pair.from.part ?? pair.to.part) ? facingPairs(this.rules.variants, pair) : [pair];
  }

  /** What a click on a pair does. The right button only ever takes an exception away. */
  click(pair: Pair, { turns, erases }: { turns: boolean; erases: boolean }): [label: string, Edit] {
    const edit = erases ? clearException : toggleException;
    return [VERDICTS[this.verdict(pair)].step, (set) => edit(set, pairRefOf(pair, !turns))];
  }
}
