/** Changes a tileset's rules, weights or patterns to follow its examples. */
import { DEFAULT_PATTERNS } from '../document/defaults';
import type { Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { switchesOf } from '../document/tiles/tile-filters';
import { tileIdOf } from '../document/tiles/variants';
import { withoutPatterns, withPatterns } from '../edits/examples';
import { checkLimits, updateLayers, updateTiles } from '../edits/update';
import { gridOf } from '../grid/grids';
import { areLaidAlike } from '../layers/samples';
import { pairsOf, rulesForPairs } from '../rules/pairs';
import { Rules } from '../rules/rules';
import { analyzeExamples, withoutUnseenBans } from './analyze-examples';
import type { ExampleAnalysis, PairGroup } from './analyze-examples';
import { withSocketsDisabled } from './disable-sockets';
import { PairSet } from './pair-set';

/** Which of the analysed changes the author wants. */
export interface LearnOptions {
  readonly bansUnseen: boolean;
  readonly learnsWeights: boolean;
  /** Whether the tiles that are in no example get a weight of 0. */
  readonly dropsAbsent: boolean;
  /** The pairs that stay as they are, whether legal or not. */
  readonly exemptPairs: readonly PairGroup[];
  /** The ids of the tiles that keep their weights. */
  readonly exemptTiles: readonly string[];
}

export const DEFAULT_LEARN_OPTIONS: LearnOptions = {
  bansUnseen: false,
  learnsWeights: true,
  dropsAbsent: false,
  exemptPairs: [],
  exemptTiles: [],
};

export interface LearnResult {
  readonly tileset: Tileset;
  readonly allowed: PairSet;
  readonly banned: PairSet;
  /** The new weights, by tile. */
  readonly weights: ReadonlyMap<string, number>;
  /** Whether the sockets were made to fit nothing, in place of too many bans. */
  readonly disablesSockets: boolean;
}

/** More banned pairs than this would slow every later edit. */
const MAX_BANNED = 20_000;

/** Patterns are switched off, since they would overrule the pairs. */
export function applyLearning(analysis: ExampleAnalysis, options: LearnOptions): LearnResult {
  const { variants } = analysis.legal;
  const exempt = PairSet.of(variants, options.exemptPairs.flat());
  const additions = analysis.additions.flatMap(({ pairs }) => pairs);
  const allowed = PairSet.of(variants, additions).minus(exempt);
  const banned = options.bansUnseen ? analysis.unseen.minus(exempt) : new PairSet(variants);
  const wanted = analysis.legal.plus(allowed).minus(banned);
  const disablesSockets = banned.size > Math.max(MAX_BANNED, wanted.size);

  let tileset = withoutPatterns(analysis.tileset);
  if (disablesSockets) tileset = withSocketsDisabled(tileset);
  if (allowed.size + banned.size > 0) tileset = withLegalPairs(tileset, wanted, banned);
  const weights = chosenWeights(analysis, options);
  tileset = updateTiles(tileset, weights.keys(), (tile) =>
    patch(tile, { weight: weights.get(tile.id)!, tunedBy: undefined }),
  );
  if (options.learnsWeights) tileset = ledByExamples(tileset);
  return { tileset: checkLimits(tileset), allowed, banned, weights, disablesSockets };
}

/** Pairs and weights alone give a legal jumble, so each layer also takes after the examples that it could hold. */
function ledByExamples(tileset: Tileset): Tileset {
  return updateLayers(tileset, (layer) => {
    if (layer.like?.over || !gridOf(layer).has('likeness')) return layer;
    const isOn = switchesOf(tileset, layer);
    const examples = (tileset.examples ?? [])
      .filter((example) => areLaidAlike(example, layer))
      .filter(({ variants }) => variants.length > 0 && variants.map(tileIdOf).every(isOn))
      .map(({ id }) => id);
    return examples.length > 0 ? { ...layer, like: { examples } } : layer;
  });
}

/** Earlier learned bans are replaced, and the author's own all stay. */
function withLegalPairs(tileset: Tileset, wanted: PairSet, banned: PairSet): Tileset {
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

function chosenWeights(
  { weights, absent }: ExampleAnalysis,
  options: LearnOptions,
): Map<string, number> {
  const dropped = absent.filter(({ weight }) => weight > 0).map((tile) => ({ tile, weight: 0 }));
  const changes = [
    ...(options.learnsWeights ? weights : []),
    ...(options.dropsAbsent ? dropped : []),
  ];
  const chosen = new Map(changes.map(({ tile, weight }) => [tile.id, weight]));
  for (const id of options.exemptTiles) chosen.delete(id);
  return chosen;
}

/** Why a tileset cannot be ruled by patterns: a map or an example of it is on a grid without them. */
export function patternRefusalOf({ maps, examples = [] }: Tileset): string | undefined {
  return [...maps, ...examples].map((it) => gridOf(it).refusalOf('patterns')).find(Boolean);
}

/**
 * Turns patterns on, at the default size or the next smaller, if the examples have any. On a grid
 * without patterns, it learns pairs and weights.
 */
export function withInitialRules(tileset: Tileset): Tileset {
  if (patternRefusalOf(tileset))
    return applyLearning(analyzeExamples(tileset), DEFAULT_LEARN_OPTIONS).tileset;
  const sizes = [DEFAULT_PATTERNS.n, DEFAULT_PATTERNS.n - 1];
  // A level is mostly plain ground, which would otherwise crowd out all else.
  const settings = { ...DEFAULT_PATTERNS, keepProportions: true };
  const learned = sizes.map((n) => withPatterns(tileset, { ...settings, n }));
  return learned.find((set) => new Rules(set).patterns!.list.length > 0) ?? tileset;
}
