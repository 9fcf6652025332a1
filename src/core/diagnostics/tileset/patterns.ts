/** What can be wrong with a set whose patterns decide its maps. */
import type { Checkpoint } from '../../checkpoint';
import { InputError } from '../../errors';
import { encodingOf } from '../../generation/build-problem';
import { overlapReader } from '../../rules/overlapping/overlap';
import { windowOf } from '../../rules/overlapping/patterns';
import type { Pattern, Patterns } from '../../rules/overlapping/patterns';
import { WindowIndex } from '../../rules/overlapping/window-index';
import { Rules } from '../../rules/rules';
import { termsOf } from '../../rules/terms';
import { tileModelOf } from '../../rules/tile-model';
import { counted } from '../../words';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import { applyPatternFix } from '../fixes';
import type { PatternFix } from '../fixes';
import { describeNoPatterns, relaxationsOf, variantsInUse } from '../map/missing-patterns';
import { quoted } from '../phrases';
import type { CheckContext } from './context';
import { BOTTOM, SQUARE } from '../../grid/square/square-cell';

export function findPatternFaults(context: CheckContext): Diagnostic[] {
  const patterns = context.rules.patterns!;
  const fatal = findTooManyPatterns(context) ?? findNoPatterns(context, patterns);
  if (fatal) return [fatal];
  return [findTilesInNoPattern, findEdgeBound, findUnusedWeights].flatMap((find) =>
    find(context, patterns),
  );
}

/** The limits are the ones that generating a map would hit. */
function findTooManyPatterns({ rules }: CheckContext): Diagnostic | undefined {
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

function findNoPatterns({ tileset }: CheckContext, patterns: Patterns): Diagnostic | undefined {
  const reason = describeNoPatterns(patterns, tileset);
  if (!reason) return undefined;
  const message = `No map exists: ${reason}`;
  return { kind: 'no-patterns', severity: 'error', message, places: [], fixes: [] };
}

function findTilesInNoPattern(context: CheckContext, patterns: Patterns): Diagnostic[] {
  const { tileset, variants } = context;
  const inUse = new Set([...variantsInUse(patterns)].map((index) => variants[index].tileId));
  const ids = tileset.tiles.flatMap(({ id }) => (inUse.has(id) ? [] : id));
  if (ids.length === 0) return [];
  const { tile, sample } = termsOf(tileset);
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

function findEdgeBound({ tileset, checkpoint }: CheckContext, patterns: Patterns): Diagnostic[] {
  const bound = edgeBoundPatterns(patterns, checkpoint).length;
  if (bound === 0) return [];
  const on = patterns.list.filter(({ weight }) => weight > 0).length;
  const fix = relaxationsOf(tileset)
    .filter(({ settings }) => settings.wrapInput)
    .map(({ label, settings }): PatternFix => ({ kind: 'relearn', label, settings }))
    .find((wrapping) => {
      const wrapped = new Rules(applyPatternFix(tileset, wrapping), checkpoint).patterns!;
      return !wrapped.areTooMany && edgeBoundPatterns(wrapped, checkpoint).length < bound;
    });
  const cause = fix
    ? `They lead to an edge of ${termsOf(tileset).sample}, past which nothing is known.`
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
    },
  ];
}

function findUnusedWeights({ rules }: CheckContext, patterns: Patterns): Diagnostic[] {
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
      fixes: [{ kind: 'relearn', label: 'Drop idle weights', settings: { weights } }],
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
