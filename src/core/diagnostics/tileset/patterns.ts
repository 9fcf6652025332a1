/** What can be wrong with a set whose patterns decide its maps. */
import type { Checkpoint } from '../../checkpoint';
import { ownPatterns } from '../../document/layer-patterns';
import { allLayers, layerRef } from '../../document/layers';
import type { LayerRef, MapLayer } from '../../document/model';
import { InputError } from '../../errors';
import { encodingOf } from '../../generation/build-problem';
import { BOTTOM, SQUARE } from '../../grid/square/square-cell';
import { overlapReader } from '../../rules/overlapping/overlap';
import { windowOf } from '../../rules/overlapping/patterns';
import type { Pattern, Patterns } from '../../rules/overlapping/patterns';
import { WindowIndex } from '../../rules/overlapping/window-index';
import { Rules } from '../../rules/rules';
import { termsOf } from '../../rules/terms';
import { tileModelOf } from '../../rules/tile-model';
import { counted, uncapitalised } from '../../words';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import { applyPatternFix } from '../fixes';
import type { PatternFix } from '../fixes';
import { describeNoPatterns, relaxationsOf, variantsInUse } from '../map/missing-patterns';
import { quoted } from '../phrases';
import type { CheckContext } from './context';

/** One set of patterns, and the layers that it rules. */
interface Learning {
  readonly context: CheckContext;
  readonly rules: Rules;
  readonly patterns: Patterns;
  readonly layers: readonly MapLayer[];
  /** The layer whose own patterns they are, if they are not the tileset's. */
  readonly owner?: LayerRef;
}

export function findPatternFaults(context: CheckContext): Diagnostic[] {
  const all = allLayers(context.tileset);
  return [undefined, ...all.filter(ownPatterns)].flatMap((owner) => {
    const { rules, patterns } = tileModelOf(context.rules, owner);
    const layers = all.filter((it) => context.rules.ofLayer(it) === rules);
    if (!patterns || (layers.length === 0 && all.length > 0)) return [];
    const learning = { context, rules, patterns, layers, owner: owner && layerRef(owner) };
    const fatal = findTooManyPatterns(learning) ?? findNoPatterns(learning);
    const found = fatal
      ? [fatal]
      : [findTilesInNoPattern, findEdgeBound, findUnusedWeights].flatMap((find) => find(learning));
    if (!owner) return found;
    return found.map((it) => ({
      ...it,
      message: `In ${context.nameOfLayer(owner)}, ${uncapitalised(it.message)}`,
      places: [...it.places, context.placeOfLayer(owner)],
    }));
  });
}

/** The limits are the ones that generating a map would hit. */
function findTooManyPatterns({ rules }: Learning): Diagnostic | undefined {
  try {
    encodingOf(tileModelOf(rules));
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [message, ...rest] = error.message.split(/(?<=\.) /);
    const advice = rest.join(' ');
    return { kind: 'too-many-patterns', severity: 'error', message, advice, places: [], fixes: [] };
  }
}

function findNoPatterns({ rules, patterns }: Learning): Diagnostic | undefined {
  const reason = describeNoPatterns(patterns, rules.source);
  if (!reason) return undefined;
  const message = `No map exists: ${reason}`;
  return { kind: 'no-patterns', severity: 'error', message, places: [], fixes: [] };
}

function findTilesInNoPattern({ context, rules, patterns, layers }: Learning): Diagnostic[] {
  const { tileset, variants } = context;
  const inUse = new Set([...variantsInUse(patterns)].map((index) => variants[index].tileId));
  const own = context.tilesIn(layers);
  const elsewhere = context.tilesIn(allLayers(tileset).filter((it) => !layers.includes(it)));
  const isMissed = (id: string): boolean =>
    !inUse.has(id) && (own.has(id) || (rules === context.rules && !elsewhere.has(id)));
  const ids = tileset.tiles.map(({ id }) => id).filter(isMissed);
  if (ids.length === 0) return [];
  const { tile, sample } = termsOf(rules.source);
  const [verb, them] = ids.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return [
    {
      kind: 'in-no-pattern',
      severity: 'warning',
      message: `The ${tile}${ids.length === 1 ? '' : 's'} ${quoted(...ids)} ${verb} in no pattern that is on.`,
      advice: `No map can have ${them}. Paint ${them} in ${sample}, or switch a pattern on.`,
      places: placesOfTiles(ids, 'art'),
      fixes: [],
    },
  ];
}

function findEdgeBound({
  context: { checkpoint },
  rules: { source },
  patterns,
  owner,
}: Learning): Diagnostic[] {
  const bound = edgeBoundPatterns(patterns, checkpoint).length;
  if (bound === 0) return [];
  const on = patterns.list.filter(({ weight }) => weight > 0).length;
  const fix = relaxationsOf(source)
    .filter(({ settings }) => settings.wrapInput)
    .map(({ label, settings }): PatternFix => ({ kind: 'relearn', label, settings, layer: owner }))
    .find((wrapping) => {
      const wrapped = new Rules(applyPatternFix(source, wrapping), checkpoint).patterns!;
      return !wrapped.areTooMany && edgeBoundPatterns(wrapped, checkpoint).length < bound;
    });
  const cause = fix
    ? `They lead to an edge of ${termsOf(source).sample}, past which nothing is known.`
    : 'No pattern that is on goes on from them.';
  return [
    {
      kind: 'edge-bound',
      severity: bound === on ? 'warning' : 'note',
      message:
        bound === on
          ? 'No pattern can stand far from a map’s edges, so only small maps can be made.'
          : `${bound.toLocaleString('en')} of ${counted(on, 'pattern')} can stand only near a map’s edges.`,
      advice: cause,
      places: [],
      fixes: fix ? [fix] : [],
      identity: { detail: counted(bound, 'pattern') },
    },
  ];
}

function findUnusedWeights({ rules, patterns, owner }: Learning): Diagnostic[] {
  const { settings, n } = patterns;
  const weights = settings.weights.filter(
    ({ cells }) => cells.length === n * n && patterns.find(windowOf(rules.variants, cells)),
  );
  const unused = settings.weights.length - weights.length;
  if (unused === 0) return [];
  return [
    {
      kind: 'idle-weight',
      severity: 'note',
      message: `${counted(unused, 'pattern weight lies', 'pattern weights lie')} idle.`,
      advice: 'A weight counts again if its pattern comes back, as with the earlier N.',
      places: [],
      fixes: [{ kind: 'relearn', label: 'Drop idle weights', settings: { weights }, layer: owner }],
      identity: { detail: counted(unused, 'weight') },
    },
  ];
}

/**
 * The patterns that cannot be continued for ever in some direction, so that a large map can have
 * them only near its edges. The ground is meant to end at the bottom, so it does not count.
 */
function edgeBoundPatterns(patterns: Patterns, checkpoint: Checkpoint): Pattern[] {
  const { n, list, settings } = patterns;
  const on = list.filter(({ weight }) => weight > 0);
  const bottom = settings.ground ? patterns.levelsAt(0, n) : 0;
  const parts = new WindowIndex();
  // By side, then by pattern: the number of the part that it shares with its neighbour there.
  const shared = SQUARE.sides.map((side) => {
    const read = overlapReader(n, side);
    return on.map(({ cells }) => parts.add(read(cells)));
  });

  let free = [...on.keys()];
  for (let before = Infinity; free.length < before;) {
    checkpoint();
    before = free.length;
    SQUARE.sides.forEach((side, direction) => {
      const facing = shared[SQUARE.directionOf(SQUARE.opposite(side))];
      const offered = new Set(free.map((at) => facing[at]));
      free = free.filter(
        (at) => offered.has(shared[direction][at]) || (side === BOTTOM && on[at].levels & bottom),
      );
    });
  }
  const isFree = new Set(free);
  return on.filter((_, at) => !isFree.has(at));
}
