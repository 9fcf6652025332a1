/** What can be wrong with a set whose patterns decide its maps. */
import { InputError } from '../../errors';
import { tileModelOf } from '../../generation/tile-model';
import { windowOf } from '../../rules/overlapping/patterns';
import type { Patterns } from '../../rules/overlapping/patterns';
import { Rules } from '../../rules/rules';
import { termsOf } from '../../rules/terms';
import { counted } from '../../words';
import { applyPatternFix } from '../conflict/relearning';
import type { PatternFix } from '../conflict/relearning';
import { quoted } from '../diagnostic';
import type { Finding } from '../diagnostic';
import { describeNoPatterns, relaxationsOf, variantsInUse } from '../map/missing-patterns';
import { placeOfVariant } from './context';
import type { CheckContext } from './context';
import { edgeBoundPatterns } from './edge-bound';

const WHOLE_SET = { at: 'tileset' } as const;

export function findPatternFaults(subject: CheckContext): Finding[] {
  const patterns = subject.rules.patterns!;
  const fatal = findExcess(subject) ?? findDearth(subject, patterns);
  if (fatal) return [fatal];
  return [findLeftOut, findEdgeBound, findIdleWeights].flatMap((find) => find(subject, patterns));
}

/** The limits are those that posing a map would meet. */
function findExcess({ rules }: CheckContext): Finding | undefined {
  try {
    tileModelOf(rules);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [text, ...rest] = error.message.split(/(?<=\.) /);
    const advice = rest.join(' ');
    return { kind: 'too-many-patterns', severity: 'error', text, advice, place: WHOLE_SET };
  }
}

function findDearth({ tileset }: CheckContext, patterns: Patterns): Finding | undefined {
  const reason = describeNoPatterns(patterns, tileset);
  if (!reason) return undefined;
  const text = `No map exists: ${reason}`;
  return { kind: 'no-patterns', severity: 'error', text, place: WHOLE_SET };
}

function findLeftOut(subject: CheckContext, patterns: Patterns): Finding[] {
  const { tileset, variants } = subject;
  const inUse = new Set([...variantsInUse(patterns)].map((index) => variants[index].tileId));
  const ids = tileset.tiles.flatMap(({ id }) => (inUse.has(id) ? [] : id));
  if (ids.length === 0) return [];
  const { tile, sample } = termsOf(tileset);
  const [verb, them] = ids.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return [
    {
      kind: 'in-no-pattern',
      severity: 'warning',
      text: `The ${tile}${ids.length === 1 ? '' : 's'} ${quoted(...ids)} ${verb} in no pattern that is on.`,
      advice: `No map can have ${them}. Paint ${them} in ${sample}, or switch a pattern on.`,
      place: placeOfVariant(subject.variantsOf(ids[0])[0], 'art'),
      others: ids.slice(1),
    },
  ];
}

function findEdgeBound({ tileset, checkpoint }: CheckContext, patterns: Patterns): Finding[] {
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
      text:
        bound === on
          ? 'No pattern can stand far from a map’s edges, so only small maps can be made.'
          : `${bound.toLocaleString('en')} of ${counted(on, 'pattern')} can stand only near a map’s edges.`,
      advice: cause,
      place: WHOLE_SET,
      fix,
    },
  ];
}

function findIdleWeights({ rules }: CheckContext, patterns: Patterns): Finding[] {
  const { settings, n } = patterns;
  const weights = settings.weights.filter(
    ({ cells }) => cells.length === n * n && patterns.find(windowOf(rules.variants, cells)),
  );
  const idle = settings.weights.length - weights.length;
  if (idle === 0) return [];
  return [
    {
      kind: 'idle-weight',
      severity: 'note',
      text: `${counted(idle, 'pattern weight lies', 'pattern weights lie')} idle.`,
      advice: 'A weight counts again if its pattern comes back, as with the earlier N.',
      place: WHOLE_SET,
      fix: { kind: 'relearn', label: 'Drop idle weights', settings: { weights } },
    },
  ];
}
