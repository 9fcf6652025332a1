/** What a tileset's examples teach of pairs and weights, set against its rules as they are. */
import { currentCells, EMPTY } from '../document/layout';
import type { Example, Tile, Tileset } from '../document/model';
import type { Variants } from '../document/variants';
import { withoutPatterns } from '../edits/examples';
import { LIMITS } from '../limits';
import { pairKey, turnedCopies } from '../rules/pairs';
import type { Pair } from '../rules/pairs';
import { Rules } from '../rules/rules';
import { badPairTest } from './bad-pairs';
import { PairSet } from './pair-set';
import { forEachExampleSeam } from './seams';

/** A pair with its turned copies, which are learned or left together. */
export type Family = readonly Pair[];

export interface NewFamily {
  readonly pairs: Family;
  /** How many seams of the examples show one of them. */
  readonly seams: number;
}

export interface LearnedWeight {
  readonly tile: Tile;
  readonly cells: number;
  readonly weight: number;
}

export interface Lesson {
  readonly tileset: Tileset;
  readonly legal: PairSet;
  /** What the examples show and the rules forbid, the commonest first. */
  readonly additions: readonly NewFamily[];
  /** What the rules allow and no example shows. */
  readonly unseen: PairSet;
  /** The seams that were passed over as bad examples. */
  readonly badSeams: number;
  /** Of the tiles whose weight would change. */
  readonly weights: readonly LearnedWeight[];
  /** The tiles that are in no example. */
  readonly absent: readonly Tile[];
}

const WEIGHT_DIGITS = 3;

export function lessonOf(
  tileset: Tileset,
  examples: readonly Example[] = tileset.examples ?? [],
): Lesson {
  const { tiles } = tileset;
  const rules = new Rules(withoutPatterns(tileset));
  const { variants } = rules;
  const isBad = badPairTest(tileset);
  const sightings = sightingsIn(variants, examples);
  const good = sightings.filter(({ pair }) => !isBad(pair));
  const shown = PairSet.of(
    variants,
    good.flatMap(({ pair }) => turnedCopies(variants, pair)).filter((copy) => !isBad(copy)),
  );
  const seamsByKey = new Map(good.map(({ pair, seams }) => [pairKey(pair), seams]));
  const legal = PairSet.legalUnder(rules);
  const additions = Array.from(shown.minus(legal).families(), (pairs) => {
    const keys = new Set(turnedCopies(variants, pairs[0]).map(pairKey));
    return { pairs, seams: sum([...keys], (key) => seamsByKey.get(key) ?? 0) };
  });
  const cells = cellsByTile(variants, examples);
  return {
    tileset,
    legal,
    additions: additions.sort((a, b) => b.seams - a.seams),
    unseen: legal.minus(shown),
    badSeams: sum(sightings, ({ pair, seams }) => (isBad(pair) ? seams : 0)),
    weights: weightsFrom(tiles, cells),
    absent: tiles.filter(({ id }) => !cells.has(id)),
  };
}

interface Sighting {
  readonly pair: Pair;
  seams: number;
}

function sightingsIn(variants: Variants, examples: readonly Example[]): Sighting[] {
  const sightings = new Map<string, Sighting>();
  const sightingOf = (pair: Pair): Sighting => {
    const key = pairKey(pair);
    if (!sightings.has(key)) sightings.set(key, { pair, seams: 0 });
    return sightings.get(key)!;
  };
  for (const example of examples) {
    forEachExampleSeam(variants, example, sightingOf, (sighting) => sighting.seams++);
  }
  return [...sightings.values()];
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
 * The tiles that are shown share out the weight that they have between them, so that the others
 * keep their share. A tile of weight 0 is meant for presets, and stays so.
 */
function weightsFrom(tiles: readonly Tile[], counts: ReadonlyMap<string, number>): LearnedWeight[] {
  const shown = tiles
    .map((tile) => ({ tile, cells: counts.get(tile.id) ?? 0 }))
    .filter(({ tile, cells }) => cells > 0 && tile.weight > 0);
  const perCell = sum(shown, ({ tile }) => tile.weight) / sum(shown, ({ cells }) => cells);
  const rounded = (weight: number): number =>
    Math.min(LIMITS.weight, Number(weight.toPrecision(WEIGHT_DIGITS)));
  // Rounding moves the total a little, which must not make a second lesson differ from the first.
  const isNear = (a: number, b: number): boolean =>
    Math.abs(a - b) <= b * 10 ** (1 - WEIGHT_DIGITS);
  return shown
    .filter(({ tile, cells }) => !isNear(tile.weight, cells * perCell))
    .map(({ tile, cells }) => ({ tile, cells, weight: rounded(cells * perCell) }));
}

function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}
