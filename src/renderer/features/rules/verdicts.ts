import type { Verdict } from '../../../core/rules/rules';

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
