/** Compares the pairs and tile frequencies in a tileset's examples with its rules and weights. */
import { getOrInsert } from '../collections';
import { currentCells, EMPTY } from '../document/maps/layout';
import type { Example, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import type { Variants } from '../document/tiles/variants';
import { withoutPatterns } from '../edits/examples';
import { addRule, clearException, pairRefOf } from '../edits/rules';
import { LIMITS } from '../limits';
import { pairKey, turnedCopies } from '../rules/pairs';
import type { Pair } from '../rules/pairs';
import { Rules } from '../rules/rules';
import { PairSet } from './pair-set';
import { forEachExampleSeam } from './seams';

/** A pair with its turned copies, which are learned or left together. */
export type PairGroup = readonly Pair[];

export interface NewPairGroup {
  readonly pairs: PairGroup;
  /** How many seams of the examples show one of them. */
  readonly seams: number;
}

export interface LearnedWeight {
  readonly tile: Tile;
  readonly cells: number;
  readonly weight: number;
}

export interface ExampleAnalysis {
  readonly tileset: Tileset;
  readonly legal: PairSet;
  /** What the examples show and the rules forbid, the commonest first. */
  readonly additions: readonly NewPairGroup[];
  /** What the rules allow and no example shows. */
  readonly unseen: PairSet;
  /** How many seams were skipped because the author has banned their pair. */
  readonly badSeams: number;
  /** Of the tiles whose weight would change. */
  readonly weights: readonly LearnedWeight[];
  /** The tiles that are in no example. */
  readonly absent: readonly Tile[];
}

const WEIGHT_DIGITS = 3;

export function analyzeExamples(
  tileset: Tileset,
  examples: readonly Example[] = tileset.examples ?? [],
): ExampleAnalysis {
  const { tiles } = tileset;
  const rules = new Rules(withoutPatterns(tileset));
  const { variants } = rules;
  const isBad = badPairTest(tileset);
  const pairCounts = countPairs(variants, examples);
  const good = pairCounts.filter(({ pair }) => !isBad(pair));
  const shown = PairSet.of(
    variants,
    good.flatMap(({ pair }) => turnedCopies(variants, pair)).filter((copy) => !isBad(copy)),
  );
  const seamsByKey = new Map(good.map(({ pair, seams }) => [pairKey(pair), seams]));
  const legal = PairSet.legalUnder(rules);
  const additions = Array.from(shown.minus(legal).groups(), (pairs) => {
    const keys = new Set(turnedCopies(variants, pairs[0]).map(pairKey));
    return { pairs, seams: sum([...keys], (key) => seamsByKey.get(key) ?? 0) };
  });
  const cells = cellsByTile(variants, examples);
  return {
    tileset,
    legal,
    additions: additions.sort((a, b) => b.seams - a.seams),
    unseen: legal.minus(shown),
    badSeams: sum(pairCounts, ({ pair, seams }) => (isBad(pair) ? seams : 0)),
    weights: weightsFrom(tiles, cells),
    absent: tiles.filter(({ id }) => !cells.has(id)),
  };
}

interface PairCount {
  readonly pair: Pair;
  seams: number;
}

function countPairs(variants: Variants, examples: readonly Example[]): PairCount[] {
  const pairCounts = new Map<string, PairCount>();
  const pairCountOf = (pair: Pair): PairCount => {
    const key = pairKey(pair);
    return getOrInsert(pairCounts, key, () => ({ pair, seams: 0 }));
  };
  for (const example of examples) {
    forEachExampleSeam(variants, example, pairCountOf, (pairCount) => pairCount.seams++);
  }
  return [...pairCounts.values()];
}

function cellsByTile(variants: Variants, examples: readonly Example[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const example of examples) {
    for (const cell of currentCells(variants, example, example)) {
      if (cell === EMPTY) continue;
      const { tileId } = variants.list[cell];
      counts.set(tileId, (counts.get(tileId) ?? 0) + 1);
    }
  }
  return counts;
}

/**
 * Divides the total weight of the tiles in the examples by their frequency, so that other tiles
 * keep their share. A tile of weight 0 is meant for presets, and stays at 0.
 */
function weightsFrom(tiles: readonly Tile[], counts: ReadonlyMap<string, number>): LearnedWeight[] {
  const shown = tiles
    .map((tile) => ({ tile, cells: counts.get(tile.id) ?? 0 }))
    .filter(({ tile, cells }) => cells > 0 && tile.weight > 0);
  const perCell = sum(shown, ({ tile }) => tile.weight) / sum(shown, ({ cells }) => cells);
  const rounded = (weight: number): number =>
    Math.min(LIMITS.weight, Number(weight.toPrecision(WEIGHT_DIGITS)));
  // Rounding shifts the total a little. Learning a second time must still change nothing.
  const isNear = (a: number, b: number): boolean =>
    Math.abs(a - b) <= b * 10 ** (1 - WEIGHT_DIGITS);
  return shown
    .filter(({ tile, cells }) => !isNear(tile.weight, cells * perCell))
    .map(({ tile, cells }) => ({ tile, cells, weight: rounded(cells * perCell) }));
}

function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function withoutUnseenBans(tileset: Tileset): Tileset {
  const rules = revise(tileset.rules, (rule) => (rule.unseen ? undefined : rule));
  return patch(tileset, { rules });
}

/** Tests for a ban by the author. Learning lifts only the bans that it made itself. */
export function badPairTest(tileset: Tileset): (pair: Pair) => boolean {
  const bans = tileset.rules.filter(({ kind, unseen }) => kind === 'ban' && !unseen);
  const rules = new Rules({ ...tileset, rules: bans });
  const { list } = rules.variants;
  return ({ from, side, to }) => rules.verdict(list[from.index], side, list[to.index]) === 'banned';
}

/** Bans the pair and its turned copies, even if nothing allows it yet, or else lifts that ban. */
export function toggleBadPair(tileset: Tileset, pair: Pair): Tileset {
  const target = pairRefOf(pair, false);
  if (!badPairTest(tileset)(pair)) return addRule(tileset, { kind: 'ban', ...target });
  const { rules } = clearException(withoutUnseenBans(tileset), target);
  return { ...tileset, rules: [...rules, ...tileset.rules.filter(({ unseen }) => unseen)] };
}
