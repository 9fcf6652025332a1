import { constraintAdvice, describeConstraints } from '../../constraints/constraints';
import { EMPTY } from '../../document/maps/layout';
import { CLEARING, inWorld } from '../../document/maps/pieces';
import type { MapLayer, MapSpec } from '../../document/model';
import type { Generation } from '../../generation/generate';
import type { StackGeneration } from '../../generation/stack';
import { nameCell } from '../../grid/names';
import { cellsOf, hasFailed, stackedLayer } from '../../layers/stacking';
import type { Point } from '../../points';
import { pointAt } from '../../points';
import type { Rules } from '../../rules/rules';
import { SOCKET_TERMS } from '../../rules/terms';
import type { Terms } from '../../rules/terms';
import { tileModelOf } from '../../rules/tile-model';
import { counted, placeOf, sizeOf, uncapitalised } from '../../words';
import type { Demand } from '../demands';
import type { Diagnostic } from '../diagnostic';
import type { FixOf } from '../fixes';
import { describeMissingPatterns, relaxationsOf } from './missing-patterns';

export type ConflictFix = FixOf<
  | 'fill-gap'
  | 'allow-pair'
  | 'exempt-presets'
  | 'switch-on'
  | 'relearn'
  | 'add-empty-tile'
  | 'stand-anywhere'
  | 'let-turn'
  | 'turn-preset'
  | 'move-preset'
  | 'open-border'
  | 'remove-demand'
  | 'ease-demand'
>;

/**
 * Why a map was not made. 'impossible' is proved, while 'budget' only says that the search gave up.
 * Its places are demands that no map can meet together. `explain` finds those, and the fixes.
 */
export interface Failure extends Diagnostic<'impossible' | 'budget', Demand> {
  readonly fixes: readonly ConflictFix[];
  /** False if one of the demands may be needless, since the search without it settled nothing. */
  readonly isMinimal: boolean;
  /** The layer that failed, in a map that has several. */
  readonly layerId?: string;
  /** With 'budget': the layer is proved impossible over the earlier ones as they are, but others may do. */
  readonly isImpossibleOverBelow?: boolean;
  /** Of an endless layer: the side of a square that its tiles cannot fill. */
  readonly unfillable?: number;
}

/** About the first layer that is not whole. Nothing when all are. */
export function failureOfStack(
  rules: Rules,
  map: MapSpec,
  { outcome, layers }: StackGeneration,
): Failure | undefined {
  const index = layers.findIndex((it) => hasFailed(it) || it.emptied.length > 0);
  if (index < 0) return undefined;
  const layer = stackedLayer(rules, map, index, cellsOf(layers));
  return failureOf(layers[index], layer, rules, outcome);
}

/** Nothing when the generation is whole. `ofStack` is the outcome of the whole map. */
export function failureOf(
  generation: Generation,
  map: MapLayer,
  rules?: Rules,
  ofStack: Generation['outcome'] = generation.outcome,
): Failure | undefined {
  const message = describeFailure(generation, map, rules);
  if (message === undefined) return undefined;
  const { outcome, unfillable } = generation;
  const isImpossibleOverBelow = outcome === 'impossible' && ofStack === 'budget';
  return {
    kind: outcome === 'budget' || isImpossibleOverBelow ? 'budget' : 'impossible',
    severity: 'error',
    message: aboutLayer(message, map, isImpossibleOverBelow),
    places: [],
    fixes: [],
    isMinimal: true,
    ...(map.below && { layerId: map.layerId, isImpossibleOverBelow }),
    ...(unfillable && { unfillable }),
  };
}

/** Makes sentences that begin with "No map" or "The kept map" speak of one layer of a stack. */
export function aboutLayer(message: string, map: MapLayer, isOverBelow: boolean = false): string {
  if (!map.below) return message;
  const named = message
    .replace(/^No map\b/, 'No solution for the map')
    .replace(/\bmap\b/, () => `"${map.layerId}" layer`);
  if (!isOverBelow) return named;
  if (map.below.length === 0)
    return `${named} Later layers could block what lies apart, but no such map was found.`;
  const hope = 'Other layers below may do: try another seed.';
  return `Over the layers below as they are, ${uncapitalised(named)} ${hope}`;
}

/** Why a generation cannot be exported as a map. Nothing when it can. A learned set needs its `rules`. */
export function describeFailure(
  generation: Generation,
  map: MapLayer,
  rules?: Rules,
): string | undefined {
  const { outcome, layout, emptied, violations, foreign } = generation;
  if (outcome === 'solved') return undefined;
  if (layout.variants.length === 0) return 'No map exists: the tileset has no tiles.';
  const terms = rules ? tileModelOf(rules, map).terms : SOCKET_TERMS;

  if (generation.unfillable) {
    const square = sizeOf({ width: generation.unfillable, height: generation.unfillable });
    return `No map exists without an edge: its ${terms.piece}s cannot fill even ${square} cells.`;
  }
  const others = emptied.length > 1 ? ` and ${counted(emptied.length - 1, 'other cell')}` : '';
  const where = emptied.length > 0 ? nameCell(map, emptied[0]) + others : undefined;
  if (map.piece && where) return describeHole(map, pointAt(layout, emptied[0]), terms);
  if (outcome === 'kept') return where && `The kept map has no ${terms.tile} at ${where}.`;
  const lack = outcome === 'impossible' && rules && describeMissingPatterns(rules, map);
  if (lack) return `No map exists: ${lack}`;

  const relearnings = rules
    ? relaxationsOf(rules.ofLayer(map).source).map(({ advice }) => advice)
    : [];
  const demands = describeConstraints(map);
  const hope = `One may still exist: ${whatToTry(map, terms, relearnings)}.`;
  if (!where && demands) {
    return outcome === 'impossible'
      ? `No map exists that ${demands}.`
      : `No map was found that ${demands}. ${hope}`;
  }
  if (outcome === 'budget') {
    return `No map was found${where ? `: the search got stuck at ${where}` : ''}. ${hope}`;
  }
  const among = map.subset === undefined ? '' : ` of the subset "${map.subset}"`;
  const isFaulty = violations.length + foreign.length > 0;
  const holdsPreset = isFaulty && layout.cells[emptied[0]] !== EMPTY;
  const fault = holdsPreset ? 'the preset does not fit' : `no ${terms.piece}${among} fits`;
  const advice = relearnings.length > 0 ? ` Try ${relearnings.join(', or ')}.` : '';
  return `No map exists: ${fault}${where ? ` at ${where}` : ''}.${advice}`;
}

/** Places are given in the world, since a piece's own mean nothing to the author. */
function describeHole(map: MapLayer, cell: Point, { tile }: Terms): string {
  const hole = inWorld(map, cell);
  const { presets, seams } = map.piece!.whole.layers.find(({ id }) => id === map.layerId)!;
  const stepsTo = ({ x, y }: Point): number => Math.max(Math.abs(x - hole.x), Math.abs(y - hole.y));
  const markers = map.connect === 'none' ? [] : map.piece!.whole.markers;
  const [nearest] = [...presets, ...seams, ...markers].sort((a, b) => stepsTo(a) - stepsTo(b));
  const noun = nearest && ('socket' in nearest ? 'seam' : 'kind' in nearest ? 'marker' : 'preset');
  return nearest && stepsTo(nearest) <= 2 * CLEARING
    ? `No map was found round the ${noun} at ${placeOf(nearest)}. It may clash with others near it.`
    : `No map was found: the search got stuck at ${placeOf(hole)}. Add a ${tile} that fits beside itself on all sides, and switch it on in every zone.`;
}

function whatToTry(map: MapLayer, terms: Terms, relearnings: readonly string[]): string {
  if (map.recovery !== 'repair') return 'try another seed, or the recovery "repair"';
  const isLearned = terms.piece === 'pattern';
  const remedies = [
    ...constraintAdvice(map, terms),
    map.wrap !== 'none' && (isLearned ? 'a map that does not wrap' : 'no wrap'),
    ...relearnings,
  ].filter(Boolean);
  return `try another seed, or ${remedies.join(', or ') || 'a smaller map'}`;
}
