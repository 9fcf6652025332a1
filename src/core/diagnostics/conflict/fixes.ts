/** The changes to a tileset that an explanation can offer. */
import type { MapLayer, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { clearException } from '../../edits/exceptions';
import type { Target } from '../../edits/exceptions';
import { addMissingTile, usualWeight } from '../../edits/missing-tile';
import { addRule } from '../../edits/rules';
import { updateLayer, updateTiles } from '../../edits/update';
import { isLegal, Rules } from '../../rules/rules';
import { applyPatternFix } from '../fixes';
import type { PatternFix } from '../fixes';
import type { GapGuess } from './gap-guesses';

export type Change =
  | ({ readonly kind: 'tile' } & GapGuess)
  | { readonly kind: 'allow'; readonly pair: Target }
  | { readonly kind: 'switch'; readonly tiles: readonly string[] }
  | PatternFix;

/** A change that was tried, and did away with the conflict. */
export type Fix<Tried extends Change = Change> = Tried & {
  /** Whether the whole map was then solved, with all of its other demands too. */
  readonly isEnough: boolean;
};

export function applyChange(tileset: Tileset, map: MapLayer, change: Change): Tileset {
  if (change.kind === 'tile') return addMissingTile(tileset, change.gap, { map, at: change.at });
  if (change.kind === 'allow') return allowPair(tileset, change.pair);
  if (change.kind === 'relearn') return applyPatternFix(tileset, change);
  return switchOn(tileset, map, change.tiles);
}

/** A ban beats an allowance, so it must go first. */
function allowPair(tileset: Tileset, pair: Target): Tileset {
  const unbanned = clearException(tileset, pair);
  const rules = new Rules(unbanned);
  const [from, to] = [pair.from, pair.to].map((name) => rules.variants.named(name)[0]);
  return isLegal(rules.verdict(from, pair.side, to))
    ? unbanned
    : addRule(unbanned, { kind: 'allow', ...pair });
}

/** Undoes all that keeps the tiles out of the map: subsets, and weights of 0. */
function switchOn(tileset: Tileset, map: MapLayer, ids: readonly string[]): Tileset {
  const used = new Set([map, ...map.zones].map(({ subset }) => subset));
  const subsets =
    tileset.subsets &&
    revise(tileset.subsets, (subset) => {
      const added = used.has(subset.id) ? ids.filter((id) => !subset.tiles.includes(id)) : [];
      return added.length > 0 ? { ...subset, tiles: [...subset.tiles, ...added] } : subset;
    });
  const weighted = updateTiles(patch(tileset, { subsets }), ids, (tile) =>
    patch(tile, { weight: tile.weight || usualWeight(tileset) }),
  );
  return updateLayer(weighted, map, (own) => patch(own, { zones: zonesAllowing(own, ids) }));
}

/** The map's zones, without the weights of 0 that they give these tiles. */
export function zonesAllowing({ zones }: MapLayer, ids: readonly string[]): MapLayer['zones'] {
  return revise(zones, (zone) =>
    patch(zone, {
      weights: revise(zone.weights, (it) =>
        it.weight === 0 && ids.includes(it.tile) ? undefined : it,
      ),
    }),
  );
}
