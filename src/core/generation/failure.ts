import { whatToJoin } from '../analysis/describe';
import { pointAt } from '../geometry';
import { describeCount } from '../tileset/counts';
import { EMPTY } from '../tileset/layout';
import type { MapSpec } from '../tileset/model';
import { counted, listed, placeOf } from '../words';
import type { Generation } from './generate';

export interface Failure {
  /** 'impossible' is proved. 'budget' only says that the search gave up. */
  readonly reason: 'impossible' | 'budget';
  readonly message: string;
}

/** Nothing when the generation is a whole map. */
export function failureOf(generation: Generation, map: MapSpec): Failure | undefined {
  const message = describeFailure(generation, map);
  if (message === undefined) return undefined;
  return { reason: generation.outcome === 'budget' ? 'budget' : 'impossible', message };
}

/** Why a generation cannot be exported as a map, in a sentence. Nothing when it can. */
export function describeFailure(generation: Generation, map: MapSpec): string | undefined {
  const { outcome, layout, emptied, violations } = generation;
  if (outcome === 'solved') return undefined;
  if (layout.variants.length === 0) return 'No map exists: the tileset has no tiles.';

  const others = emptied.length > 1 ? ` and ${counted(emptied.length - 1, 'other cell')}` : '';
  const where = emptied.length > 0 ? placeOf(pointAt(layout, emptied[0])) + others : undefined;
  if (outcome === 'kept') return where && `The kept map has lost its tile at ${where}.`;

  const demands = describeDemands(map);
  const hope = `One may still exist: ${whatToTry(map)}.`;
  if (!where && demands) {
    return outcome === 'impossible'
      ? `No map exists that ${demands}.`
      : `No map was found that ${demands}. ${hope}`;
  }
  if (outcome === 'budget') {
    return `No map was found${where ? `: the search got stuck at ${where}` : ''}. ${hope}`;
  }
  const among = map.subset === undefined ? '' : ` of the subset "${map.subset}"`;
  const holdsPreset = violations.length > 0 && layout.cells[emptied[0]] !== EMPTY;
  return `No map exists: ${holdsPreset ? 'the preset does not fit' : `no tile${among} fits`} at ${where}.`;
}

function whatToTry({ recovery, wrap, connect, counts }: MapSpec): string {
  if (recovery !== 'repair') return 'try another seed, or the recovery "repair"';
  const easings = [
    counts.length > 0 && 'looser counts',
    connect !== 'none' && 'more weight on walkable tiles',
    wrap !== 'none' && 'no wrap',
  ].filter(Boolean);
  return `try another seed, or ${easings.join(', or ') || 'a smaller map'}`;
}

/** Such as "joins the markers", in words that follow "a map that". Empty if there are none. */
export function describeDemands(map: MapSpec): string {
  const joins = map.connect === 'none' ? [] : [`joins ${whatToJoin(map)}`];
  return listed([...joins, ...map.counts.map((count) => `has ${describeCount(count)}`)]);
}
