/** Tries changes to the tileset, so that only those that help are offered. */
import type { Checkpoint } from '../../checkpoint';
import { isOnMap } from '../../document/areas';
import { newTileset } from '../../document/defaults';
import { withoutArt } from '../../document/images';
import { layerRef, mapOfLayer } from '../../document/layers';
import { placesUnder, presetVariants } from '../../document/maps/presets';
import type { MapLayer, Preset, RuleSource, Tileset } from '../../document/model';
import { revise } from '../../document/patch';
import { isUpright } from '../../document/tiles/variants';
import { withPlaced, withPresetMoved } from '../../edits/maps/maps';
import { switchedOn } from '../../edits/patterns';
import { pairRefOf } from '../../edits/rules';
import { addBareTile } from '../../edits/tiles/missing-tile';
import { checkLimits } from '../../edits/update';
import { withinLimits } from '../../errors';
import { gridOf } from '../../grid/grids';
import { samePoint } from '../../points';
import { missingCorners } from '../../rules/corner-gaps';
import { fillsGap, isInsideBigTile, variantsOn } from '../../rules/gaps';
import { partsBigTile, straightened } from '../../rules/pairs';
import type { Pair } from '../../rules/pairs';
import { isInForce, isLegal, Rules } from '../../rules/rules';
import { tileModelOf } from '../../rules/tile-model';
import { layerVariants, weightsByZone } from '../../rules/zones';
import { counted } from '../../words';
import { ofKind } from '../demands';
import type { Demand } from '../demands';
import { zonesAllowing } from '../fix-edits';
import { applyFix } from '../fixes';
import type { Fix, FixOf, PatternFix } from '../fixes';
import { relaxationsOf } from '../map/missing-patterns';
import { minimalConflict } from './conflict';
import { findExemptions } from './exemption';
import type { GapGuess } from './gap-guesses';
import { Trials } from './trials';
import type { TrialEffort } from './trials';

const MAX_GUESSES = 8;
/** After one tile ends the conflict, this many more are tried for one that solves the whole map. */
const EXTRA_GUESSES = 2;

/** A fix that was tried, and ended the conflict. `isEnough` if the whole map was then solved too. */
export type TriedFix<Kind extends Fix['kind']> = FixOf<Kind> & { readonly isEnough: boolean };

export class FixFinder {
  private readonly trials: Trials;
  private readonly bare: Tileset;

  /** `reduced` is the map with just the demands that conflict. */
  constructor(
    source: RuleSource,
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly reduced: MapLayer,
    private readonly checkpoint: Checkpoint,
  ) {
    this.trials = new Trials(map, checkpoint);
    const tiles = source.tiles.map(withoutArt);
    this.bare = {
      ...newTileset('', { width: 1, height: 1 }),
      ...source,
      tiles,
      maps: [mapOfLayer(map)],
    };
  }

  allow(pair: Pair): TriedFix<'allow-pair'> | undefined {
    const straight = straightened(this.rules.variants, pair);
    return this.attempt({ kind: 'allow-pair', pair: pairRefOf(straight, false) });
  }

  /** It is found by filling the whole map, so it is offered only if it is enough. */
  exempt(): TriedFix<'exempt-presets'> | undefined {
    const { rules, map } = this;
    const presets = findExemptions(rules, map, this.checkpoint);
    const mended = presets && withPlaced(map, presets);
    if (!mended || !this.solves(rules, mended, 'quick')) return undefined;
    const added = mended.presets.length - map.presets.length;
    return { kind: 'exempt-presets', layer: layerRef(map), presets, added, isEnough: true };
  }

  /** The fewest tiles that are off somewhere, and would end the conflict if they were on. */
  switchOn(): TriedFix<'switch-on'> | undefined {
    const weights = weightsByZone(this.rules, this.map);
    const off = this.rules.variants.list.filter(({ index }) => weights.some((it) => !it[index]));
    const ids = [...new Set(off.map(({ tileId }) => tileId))].filter((id) => !this.isForeign(id));
    const fixOf = (tileIds: readonly string[]): FixOf<'switch-on'> => ({
      kind: 'switch-on',
      layer: layerRef(this.map),
      tileIds,
    });
    const helps = (tiles: readonly string[]): boolean => {
      const rules = tiles.length > 0 ? this.rulesAfter(fixOf(tiles)) : undefined;
      return this.solves(rules, { ...this.reduced, zones: zonesAllowing(this.reduced, tiles) });
    };
    return helps(ids) ? this.attempt(fixOf(minimalConflict(ids, helps))) : undefined;
  }

  /** The fewest props that would end the conflict if they needed nothing to stand on. */
  standAnywhere(): TriedFix<'stand-anywhere'> | undefined {
    const props = layerVariants(this.rules, this.map).filter(({ on }) => on.length > 0);
    const ids = [...new Set(props.map(({ tileId }) => tileId))];
    const fixOf = (tileIds: readonly string[]): FixOf<'stand-anywhere'> => ({
      kind: 'stand-anywhere',
      tileIds,
    });
    const helps = (some: readonly string[]): boolean =>
      some.length > 0 && this.solves(this.rulesAfter(fixOf(some)), this.reduced);
    return helps(ids) ? this.attempt(fixOf(minimalConflict(ids, helps))) : undefined;
  }

  /** On a mesh: the fewest upright tiles that would end the conflict if they could turn. */
  letTurn(): TriedFix<'let-turn'> | undefined {
    const { rules, map } = this;
    if (gridOf(map).facesOpposite) return undefined;
    const held = new Set(layerVariants(rules, map).map(({ tileId }) => tileId));
    const ids = rules.tiles.flatMap((it) =>
      held.has(it.id) && isUpright(rules.cellType, it) ? it.id : [],
    );
    const fixOf = (tileIds: readonly string[]): FixOf<'let-turn'> => ({
      kind: 'let-turn',
      tileIds,
    });
    const helps = (some: readonly string[]): boolean =>
      some.length > 0 && this.solves(this.rulesAfter(fixOf(some)), this.reduced);
    return helps(ids) ? this.attempt(fixOf(minimalConflict(ids, helps))) : undefined;
  }

  /** For a layer over others, in which no small tile may stand just anywhere. */
  emptyTile(): TriedFix<'add-empty-tile'> | undefined {
    const hasFiller = variantsOn(this.rules, this.map).some(
      ({ on, part }) => !part && on.length === 0,
    );
    if (hasFiller || !this.map.below?.some(({ hidden }) => !hidden)) return undefined;
    return this.attempt({ kind: 'add-empty-tile', layer: layerRef(this.map) });
  }

  /** Moves the preset of a big tile that the map's edge cuts to the nearest cell where it is whole. */
  moveInside(preset: Preset): TriedFix<'move-preset'> | undefined {
    const { rules, map } = this;
    const { part } = rules.variants.list[presetVariants(rules.variants, preset)[0]];
    if (!part) return undefined;
    const grid = gridOf(map);
    const to = [...grid.stepsFrom([grid.indexOf(preset)], 2 * part.footprint.span).keys()]
      .map((cell) => grid.placeOf(cell))
      .find((place) => placesUnder(map, part, place).every((it) => grid.contains(it)));
    if (!to || !isOnMap(map, to) || map.presets.some((it) => samePoint(it, to))) return undefined;
    if (!this.solves(rules, withPresetMoved(this.reduced, preset, to))) return undefined;
    const isEnough = this.solves(rules, withPresetMoved(map, preset, to), 'quick');
    return {
      kind: 'move-preset',
      layer: layerRef(map),
      preset,
      to,
      where: grid.nameOf(to),
      isEnough,
    };
  }

  /** What gives a learned set the patterns that it lacks. Those that it has already come first. */
  patternFixes(): TriedFix<'relearn'>[] {
    const { patterns, rules } = this.bare;
    if (!patterns) return [];
    const off = patterns.weights.filter(({ weight }) => weight === 0);
    const bans = rules.flatMap((rule, index) =>
      rule.kind === 'ban' && isInForce(this.bare, rule) ? index : [],
    );
    const switchingOn = this.smallestFix(off, (some) => ({
      kind: 'relearn',
      label: `Switch on ${counted(some.length, 'pattern')}`,
      settings: {
        weights: revise(patterns.weights, (it) => (some.includes(it) ? switchedOn(it) : it)),
      },
    }));
    const liftingBans = this.smallestFix(bans, (lifted) => ({
      kind: 'relearn',
      label: `Lift ${counted(lifted.length, 'ban')}`,
      settings: {},
      lifted,
    }));
    const relaxations = relaxationsOf(this.bare).map(({ label, settings }) =>
      this.attempt<PatternFix>({ kind: 'relearn', label, settings }),
    );
    return [switchingOn, liftingBans, ...relaxations].flatMap((fix) =>
      fix ? { ...fix, layer: layerRef(this.map) } : [],
    );
  }

  missingTile(guesses: Iterable<GapGuess>): TriedFix<'fill-gap'> | undefined {
    const { rules } = this;
    const on = variantsOn(rules, this.map);
    const lacksCorners = missingCorners(rules, this.reduced) !== undefined;
    const tried = new Set<string>();
    let partial: TriedFix<'fill-gap'> | undefined;
    let left = MAX_GUESSES;
    for (const guess of guesses) {
      const { gap } = guess;
      const key = JSON.stringify(rules.cellType.sides.map((side) => gap[side]));
      // A guess without a cell differs in its passages, which `fillsGap` does not compare.
      const exists =
        guess.at && !lacksCorners && on.some((variant) => fillsGap(rules, variant, gap));
      if (tried.has(key) || exists || isInsideBigTile(rules, gap)) continue;
      tried.add(key);
      const fix = this.attempt({ kind: 'fill-gap', layer: layerRef(this.map), ...guess });
      if (fix?.isEnough) return fix;
      if (fix && !partial) [partial, left] = [fix, Math.min(left, EXTRA_GUESSES + 1)];
      if (--left === 0) break;
    }
    return partial;
  }

  /** Whether the conflict goes away with these settings. */
  dependsOn(settings: Partial<MapLayer>): boolean {
    return this.solves(this.rules, { ...this.reduced, ...settings });
  }

  /** Whether the tile is in other layers' subsets only. A ground tile is no cure for a layer of props. */
  private isForeign(tileId: string): boolean {
    const { map, rules } = this;
    const own = [map, ...map.zones].map(({ subset }) => subset);
    const holders = (rules.subsets ?? []).filter(({ tiles }) => tiles.includes(tileId));
    return !!map.below && holders.length > 0 && holders.every(({ id }) => !own.includes(id));
  }

  /** The fix that is made of the fewest of those items, and still ends the conflict. */
  private smallestFix<Item>(
    items: readonly Item[],
    fixOf: (some: readonly Item[]) => PatternFix,
  ): TriedFix<'relearn'> | undefined {
    const helps = (some: readonly Item[]): boolean =>
      some.length > 0 && this.solves(this.rulesAfter(fixOf(some)), this.reduced);
    return helps(items) ? this.attempt(fixOf(minimalConflict(items, helps))) : undefined;
  }

  private attempt<Tried extends Fix>(fix: Tried): (Tried & { isEnough: boolean }) | undefined {
    const rules = this.rulesAfter(fix);
    const zones = zonesAllowing(this.map, fix.kind === 'switch-on' ? fix.tileIds : []);
    // Where a conflict is known, the whole map only ranks the fixes, which is not worth a long search.
    const effort = this.reduced === this.map ? 'thorough' : 'quick';
    if (this.solves(rules, { ...this.map, zones }, effort)) return { ...fix, isEnough: true };
    const helps = this.reduced !== this.map && this.solves(rules, { ...this.reduced, zones });
    return helps ? { ...fix, isEnough: false } : undefined;
  }

  private solves(rules: Rules | undefined, map: MapLayer, effort?: TrialEffort): boolean {
    return withinLimits(() => rules && this.trials.search(rules, map, effort)) === 'solved';
  }

  private rulesAfter(fix: Fix): Rules | undefined {
    const { bare, rules, map } = this;
    return withinLimits(() => {
      const changed =
        fix.kind === 'fill-gap'
          ? checkLimits(addBareTile(bare, rules, fix.gap, { map, at: fix.at }))
          : applyFix(bare, fix);
      return new Rules(changed, this.trials.checkpoint);
    });
  }
}

/** If the demands are two presets that touch and never fit: the pair that comes nearest to it. */
export function clashingPair(
  rules: Rules,
  map: MapLayer,
  demands: readonly Demand[],
): Pair | undefined {
  const [near, far] = ofKind(demands, 'preset').map(({ preset }) => preset);
  if (!tileModelOf(rules, map).matchesSockets || demands.length !== 2 || !far) return undefined;
  const [froms, tos] = [near, far].map((preset) =>
    presetVariants(rules.variants, preset).map((index) => rules.variants.list[index]),
  );
  for (const side of rules.cellType.sides) {
    const beyond = gridOf(map).across({ ...near, side });
    if (!beyond || !samePoint(beyond, far)) continue;
    const facing = beyond.side;
    const pairs = froms.flatMap((from) => tos.map((to) => ({ from, side, to, facing })));
    const verdicts = pairs.map(({ from, to }) => rules.verdict(from, side, to, facing));
    if (verdicts.some(isLegal)) continue;
    if (pairs.some(partsBigTile)) return undefined;
    return pairs.at(Math.max(0, verdicts.indexOf('banned')));
  }
  return undefined;
}
