import type { Checkpoint } from '../checkpoint';
import { getOrInsert } from '../collections';
import type { RuledLayer } from '../document/layer-patterns';
import type { MapLayer } from '../document/model';
import { findForeignWindows } from './overlapping/foreign-windows';
import type { ForeignWindow } from './overlapping/foreign-windows';
import type { Patterns } from './overlapping/patterns';
import { breaksBigTile } from './pairs';
import type { Pair } from './pairs';
import { isLegal } from './rules';
import type { Rules, Verdict } from './rules';
import { termsOf } from './terms';
import type { Terms } from './terms';

/**
 * WFC's two models: the adjacent one, where sockets say which tiles may touch, and the overlapping
 * one, where every window of a map must be a learned pattern. A model says what is legal and shares
 * no logic with the solver, whose view of it is an `Encoding`.
 */
export interface TileModel {
  /** As they hold under this model, which decides whether learned bans are in force. */
  readonly rules: Rules;
  readonly terms: Terms;
  /** The side of the square of cells that one of the solver's options covers. */
  readonly windowSize: number;
  /** Whether sockets and allowances decide the seams, so that a new tile or rule can mend a map. */
  readonly matchesSockets: boolean;
  /** For the features that are about patterns. Reading it learns them. */
  readonly patterns?: Patterns;

  /** What makes a seam illegal by itself, whatever lies round it. */
  seamFault(pair: Pair): 'sockets-clash' | 'banned' | undefined;
  /** Whether some map may have the pair. */
  verdictOn(pair: Pair): Verdict;
  /** The windows of a map that are no legal pattern. One with an empty cell is not judged. */
  foreignWindows(map: MapLayer, cells: Int32Array, checkpoint?: Checkpoint): ForeignWindow[];
}

const models = new WeakMap<Rules, TileModel>();

/** A layer's model, or without one the tileset's. */
export function tileModelOf(ofTileset: Rules, layer?: RuledLayer): TileModel {
  const rules = layer ? ofTileset.ofLayer(layer) : ofTileset;
  const create = rules.source.patterns ? overlappingModel : adjacentModel;
  return getOrInsert(models, rules, () => create(rules));
}

function adjacentModel(rules: Rules): TileModel {
  return {
    rules,
    terms: termsOf(rules.source),
    windowSize: 1,
    matchesSockets: true,
    seamFault({ from, side, to, facing }) {
      const verdict = rules.verdict(from, side, to, facing);
      return isLegal(verdict) ? undefined : verdict;
    },
    verdictOn: ({ from, side, to, facing }) => rules.verdict(from, side, to, facing),
    foreignWindows: () => [],
  };
}

function overlappingModel(rules: Rules): TileModel {
  return {
    rules,
    terms: termsOf(rules.source),
    windowSize: rules.source.patterns!.n,
    matchesSockets: false,
    get patterns() {
      return rules.patterns;
    },
    seamFault(pair) {
      if (breaksBigTile(pair)) return 'sockets-clash';
      return rules.verdict(pair.from, pair.side, pair.to) === 'banned' ? 'banned' : undefined;
    },
    // A pair fits if a pattern that is on holds it, and only a ban overrules that.
    verdictOn({ from, side, to }) {
      if (rules.verdict(from, side, to) === 'banned') return 'banned';
      const isHeld = rules.patterns!.holding(from, side, to).some(({ weight }) => weight > 0);
      return isHeld ? 'sockets-fit' : 'sockets-clash';
    },
    foreignWindows: (...subject) => findForeignWindows(rules.patterns!, ...subject),
  };
}
