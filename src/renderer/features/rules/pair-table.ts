import { artByName } from '../../../core/art/art';
import type { Tileset } from '../../../core/document/model';
import type { Variant } from '../../../core/document/variants';
import { clearException, pairRefOf, toggleException } from '../../../core/edits/rules';
import type { Raster } from '../../../core/pixels/raster';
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

/** One version of the rules, with what the rules view needs to show and change them. */
export class PairTable {
  readonly variants: readonly Variant[];
  /** By the variant's index. */
  readonly arts: readonly (Raster | undefined)[];

  constructor(
    readonly rules: Rules,
    tileset: Tileset,
  ) {
    this.variants = this.rules.variants.list;
    this.arts = artByName(tileset, this.rules.variants.names);
  }

  verdict({ from, side, to }: Pair): Verdict {
    return this.rules.verdict(from, side, to);
  }

  /** Whether it is kept apart by its sockets, so that a ban on it changes nothing. */
  isMisfit(pair: Pair): boolean {
    const { from, side, to } = pair;
    const verdict = this.verdict(pair);
    if (verdict !== 'banned') return verdict === 'sockets-clash';
    return !this.rules.fitsBySockets(from, side, to);
  }

  /** What a click on a pair does. The right button only ever takes an exception away. */
  click(pair: Pair, { turns, erases }: { turns: boolean; erases: boolean }): [label: string, Edit] {
    const edit = erases ? clearException : toggleException;
    return [VERDICTS[this.verdict(pair)].step, (set) => edit(set, pairRefOf(pair, !turns))];
  }
}
