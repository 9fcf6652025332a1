import type { Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { withoutPatterns } from '../edits/examples';
import { checkLimits, updateTiles } from '../edits/update';
import { pairsOf, rulesForPairs } from '../rules/pairs';
import { Rules } from '../rules/rules';
import { withoutUnseenBans } from './bad-pairs';
import type { Family, Lesson } from './lesson';
import { PairSet } from './pair-set';
import { withSocketsParted } from './part-sockets';

/** What the author has decided about a lesson. */
export interface Choices {
  readonly bansUnseen: boolean;
  readonly learnsWeights: boolean;
  /** Whether the tiles that are in no example get a weight of 0. */
  readonly dropsAbsent: boolean;
  /** The pairs that stay as they are, whether legal or not. */
  readonly exemptPairs: readonly Family[];
  /** The ids of the tiles that keep their weights. */
  readonly exemptTiles: readonly string[];
}

export const DEFAULT_CHOICES: Choices = {
  bansUnseen: false,
  learnsWeights: true,
  dropsAbsent: false,
  exemptPairs: [],
  exemptTiles: [],
};

export interface Outcome {
  readonly tileset: Tileset;
  readonly allowed: PairSet;
  readonly banned: PairSet;
  /** The new weights, by tile. */
  readonly weights: ReadonlyMap<string, number>;
  /** Whether the sockets were made to fit nothing, in place of too many bans. */
  readonly partsSockets: boolean;
}

/** More banned pairs than this would slow every later edit. */
const MOST_BANNED = 20_000;

/** Patterns are switched off, since they would overrule the pairs. */
export function applyLesson(lesson: Lesson, choices: Choices): Outcome {
  const { variants } = lesson.legal;
  const exempt = PairSet.of(variants, choices.exemptPairs.flat());
  const additions = lesson.additions.flatMap(({ pairs }) => pairs);
  const allowed = PairSet.of(variants, additions).minus(exempt);
  const banned = choices.bansUnseen ? lesson.unseen.minus(exempt) : new PairSet(variants);
  const wanted = lesson.legal.plus(allowed).minus(banned);
  const partsSockets = banned.size > Math.max(MOST_BANNED, wanted.size);

  let tileset = withoutPatterns(lesson.tileset);
  if (partsSockets) tileset = withSocketsParted(tileset);
  if (allowed.size + banned.size > 0) tileset = withJustThese(tileset, wanted, banned);
  const weights = chosenWeights(lesson, choices);
  tileset = updateTiles(tileset, weights.keys(), (tile) =>
    patch(tile, { weight: weights.get(tile.id)!, tunedBy: undefined }),
  );
  return { tileset: checkLimits(tileset), allowed, banned, weights, partsSockets };
}

/** The bans of earlier lessons are written anew, and the author's own all stay. */
function withJustThese(tileset: Tileset, wanted: PairSet, banned: PairSet): Tileset {
  const { variants } = wanted;
  const rules = revise(withoutUnseenBans(tileset).rules, (rule) => {
    const pairs = rule.kind === 'allow' ? pairsOf(variants, rule) : [];
    const isRevoked = pairs.length > 0 && pairs.every((pair) => banned.has(pair));
    return isRevoked ? undefined : rule;
  });
  const legal = PairSet.legalUnder(new Rules({ ...tileset, rules }));
  const allowances = rulesForPairs(variants, 'allow', [...wanted.minus(legal)]);
  const bans = rulesForPairs(variants, 'ban', [...legal.minus(wanted)]);
  return {
    ...tileset,
    rules: [...rules, ...allowances, ...bans.map((ban) => ({ ...ban, unseen: true }))],
  };
}

function chosenWeights({ weights, absent }: Lesson, choices: Choices): Map<string, number> {
  const dropped = absent.filter(({ weight }) => weight > 0).map((tile) => ({ tile, weight: 0 }));
  const changes = [
    ...(choices.learnsWeights ? weights : []),
    ...(choices.dropsAbsent ? dropped : []),
  ];
  const chosen = new Map(changes.map(({ tile, weight }) => [tile.id, weight]));
  for (const id of choices.exemptTiles) chosen.delete(id);
  return chosen;
}
