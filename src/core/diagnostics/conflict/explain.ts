/** Says why a map was not made, and what would fix it. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { constraintsOf, isConstraint, withConstraints } from '../../constraints/constraints';
import { sourceOfLayer } from '../../document/layer-patterns';
import type { MapLayer, RuleSource } from '../../document/model';
import { patch } from '../../document/patch';
import { samePoint } from '../../points';
import type { Point } from '../../points';
import { Rules } from '../../rules/rules';
import { tileModelOf } from '../../rules/tile-model';
import type { Demand } from '../demands';
import type { Diagnostic } from '../diagnostic';
import { aboutLayer } from '../map/failure';
import type { Failure } from '../map/failure';
import { whyUnfounded } from '../map/footing';
import { describeNoPatterns } from '../map/missing-patterns';
import { findConflict } from './conflict';
import { ContradictionLog } from './contradictions';
import { EdgeFixFinder } from './edge-fixes';
import { clashingPair, FixFinder } from './fix-finder';
import { describeFooting, describeWholeness, unfoundedPreset } from './footing-wording';
import { guessGaps, guessPassageGaps } from './gap-guesses';
import type { GapGuess } from './gap-guesses';
import { describeBlamed, describeNearest, NearestFinder } from './nearest';
import { searchBriefly } from './trials';
import {
  describeConflict,
  describeGap,
  describeHelpful,
  describeObstacles,
  describeOff,
  describeUncountable,
  describeUpright,
} from './wording';

/** Each fix is tried on the whole map, so none is looked for in a larger one. */
const MAX_CELLS_TO_FIX = 512 * 512;
const COMMON_GAPS = 3;

/** `layer` is as `stackedLayer` gives it. */
export function explain(
  ofTileset: RuleSource,
  layer: MapLayer,
  failure: Pick<Failure, 'kind' | 'message' | 'isImpossibleOverBelow' | 'unfillable'>,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Failure {
  const { kind, message, isImpossibleOverBelow } = failure;
  const unexplained: Failure = {
    ...failure,
    severity: 'error',
    places: [],
    fixes: [],
    isMinimal: true,
  };
  if (ofTileset.tiles.length === 0 || layer.kept) return unexplained;
  if (layer.piece) {
    const side = failure.unfillable;
    // Zones would need the cells below, which such a square does not have.
    if (!side || layer.zones.length > 0 || layer.below?.length) return unexplained;
    const bare = { presets: [], seams: [], markers: [], constraints: [], connect: 'none' } as const;
    const square = patch(layer, {
      ...bare,
      width: side,
      height: side,
      piece: undefined,
      endless: undefined,
    });
    return explain(ofTileset, square, failure, checkpoint);
  }
  const [source, map] = isolated(ofTileset, layer);
  const rules = new Rules(source, checkpoint);
  if (kind === 'budget' && !isImpossibleOverBelow)
    return { ...unexplained, ...suggestFix(source, rules, map, message, checkpoint) };
  const found = explainImpossible(source, rules, map, checkpoint);
  return {
    ...unexplained,
    ...found,
    message: aboutLayer(found.message, map, isImpossibleOverBelow),
  };
}

/** Makes the layer's patterns the tileset's, so that a trial need change only the tileset. */
function isolated(ofTileset: RuleSource, layer: MapLayer): [RuleSource, MapLayer] {
  const source = sourceOfLayer(ofTileset, layer);
  return [source, { ...layer, patterns: source.patterns !== undefined }];
}

function explainImpossible(
  source: RuleSource,
  rules: Rules,
  map: MapLayer,
  checkpoint: Checkpoint,
): Pick<Failure, 'message' | 'places' | 'isMinimal' | 'fixes'> {
  const { matchesSockets, patterns } = tileModelOf(rules, map);
  const conflict = findConflict(rules, map, checkpoint);
  const { demands, isMinimal, reduced } = conflict;
  const finder = isFixable(map)
    ? new FixFinder(source, rules, map, reduced, checkpoint)
    : undefined;
  const unfounded = unfoundedPreset(rules, map, demands);
  const freed = finder?.standAnywhere();
  if (unfounded) {
    const fixes = [finder?.moveInside(unfounded.preset), freed].filter((fix) => fix !== undefined);
    return { message: `No map exists: ${unfounded.reason}.`, places: demands, isMinimal, fixes };
  }
  const filler = finder?.emptyTile();
  const pair = clashingPair(rules, map, demands);
  const allowance = pair && finder?.allow(pair);
  const exemption = pair && finder?.exempt();
  // Where the cells beside the pair clash too, allowing it would run that seam across the map.
  const forPair =
    allowance?.isEnough && !exemption?.added ? [allowance, exemption] : [exemption, allowance];
  const turned = pair ? undefined : finder?.letTurn();
  const switched = pair ? undefined : finder?.switchOn();
  const off = switched?.tileIds ?? [];
  // A tile of weight 0 is meant to be rare, so a new one may still be wanted in its place.
  const isMerelyOff = source.tiles.some(({ id, weight }) => off.includes(id) && weight > 0);
  const tile =
    pair || filler || freed || turned || !matchesSockets || isMerelyOff || reduced.counts.length > 0
      ? undefined
      : finder?.missingTile(
          reduced.markers.length > 1 || reduced.connect === 'all'
            ? guessPassageGaps(source, rules, map)
            : guessGaps(source, rules, map, conflict, checkpoint),
        );
  const patternFixes = finder?.patternFixes() ?? [];
  const eased = finder
    ? new NearestFinder(rules, map, checkpoint).easings(demands.filter(isConstraint))
    : [];

  const tried = [
    tile,
    ...forPair,
    turned,
    switched,
    filler,
    freed,
    ...eased,
    ...patternFixes,
  ].filter((fix) => fix !== undefined);
  const atEdges = finder ? new EdgeFixFinder(rules, map, conflict, checkpoint).fixes() : [];
  const fixes = [
    ...(patterns ? tried.sort((a, b) => +b.isEnough - +a.isEnough) : tried),
    ...atEdges,
  ];
  // The sentence on a set without patterns has advice of its own.
  const isAdvised = patterns && describeNoPatterns(patterns, source) !== undefined;
  const sentences = [
    describeConflict(rules, conflict, { pair, gap: tile?.gap }),
    freed && describeFooting(rules, map, freed.tileIds),
    turned && describeUpright(turned.tileIds),
    describeWholeness(rules, map, demands),
    filler && 'The layer has no empty tile for the cells that are left.',
    off.length > 0 ? describeOff(source, map, off) : describeUncountable(rules, reduced),
    !pair &&
      map.mask.length > 0 &&
      finder?.dependsOn({ mask: [] }) &&
      'The mask is part of the cause.',
    !pair &&
      map.wrap !== 'none' &&
      finder?.dependsOn({ wrap: 'none' }) &&
      `Wrapping${patterns ? ' the map' : ''} is part of the cause.`,
    patternFixes.length > 0 && !isAdvised && describeHelpful(patternFixes),
    describeNearest(eased),
    tried.length === 0 && atEdges.length > 0 && describeHelpful(atEdges),
    fixes.length > 0 && !fixes[0].isEnough && 'The map may need more than this one fix.',
    !isMinimal && 'Fewer of these may conflict too: that search gave up.',
  ];
  return { message: sentences.filter(Boolean).join(' '), places: demands, isMinimal, fixes };
}

/**
 * The search gave up, so there is no conflict to show. A fix that gets the map solved still helps.
 */
function suggestFix(
  source: RuleSource,
  rules: Rules,
  map: MapLayer,
  message: string,
  checkpoint: Checkpoint,
): Partial<Failure> {
  if (map.recovery !== 'repair' || !isFixable(map)) return {};
  const finder = new FixFinder(source, rules, map, map, checkpoint);
  if (!tileModelOf(rules, map).matchesSockets) {
    const fixes = finder.patternFixes();
    return fixes.length > 0 ? { message: `${message} ${describeHelpful(fixes)}`, fixes } : {};
  }
  function* guesses(): Generator<GapGuess> {
    if (map.connect !== 'none') yield* guessPassageGaps(source, rules, map);
    const contradictions = new ContradictionLog(source, rules, map);
    searchBriefly(rules, map, { checkpoint, createObserver: contradictions.createObserver });
    yield* contradictions.commonest(COMMON_GAPS).map(({ gap }) => ({ gap }));
  }
  const fix = finder.missingTile(guesses());
  if (!fix) return blameConstraints(rules, map, message, checkpoint);
  const found = `The search succeeds if you add a tile ${describeGap(rules, map, fix.gap)}.`;
  return { message: `${message} ${found}`, fixes: [fix] };
}

function blameConstraints(
  rules: Rules,
  map: MapLayer,
  message: string,
  checkpoint: Checkpoint,
): Partial<Failure> {
  const finder = new NearestFinder(rules, map, checkpoint);
  const blamed = finder.blamed();
  if (blamed.length === 0) return {};
  const fixes = finder.easings(blamed);
  const isSome = blamed.length < constraintsOf(map).length;
  const sentences = [
    message,
    isSome && describeBlamed(blamed),
    describeUncountable(rules, withConstraints(map, blamed)),
    describeNearest(fixes),
  ];
  return { message: sentences.filter(Boolean).join(' '), places: blamed, fixes };
}

function isFixable({ width, height }: MapLayer): boolean {
  return width * height <= MAX_CELLS_TO_FIX;
}

/** What keeps a variant out of a cell. `unplaceableAt` must have ruled the variant out, and the cell must not be masked. */
export function obstaclesTo(
  ofTileset: Rules,
  layer: MapLayer,
  place: Point,
  variant: string,
  checkpoint: Checkpoint,
): Diagnostic<'unplaceable', Demand> {
  const [rules, [, map]] = [ofTileset.ofLayer(layer), isolated(ofTileset.source, layer)];
  const unfounded = whyUnfounded(rules, map, place, rules.variants.named(variant)[0]);
  const note = { kind: 'unplaceable', severity: 'note', fixes: [] } as const;
  if (unfounded) return { ...note, message: `It ${unfounded}.`, places: [] };
  const wanted = { ...place, tiles: [variant] };
  const presets = [...map.presets.filter((preset) => !samePoint(preset, place)), wanted];
  const { demands } = findConflict(rules, { ...map, presets }, checkpoint, wanted);
  const message = describeObstacles(demands, tileModelOf(rules, map).terms, map);
  return { ...note, message, places: demands };
}
