/** All that is found out about the layers of some levels, before a model is chosen for each. */
import type { Checkpoint } from '../../checkpoint';
import type { Tileset } from '../../document/model';
import { Rules } from '../../rules/rules';
import { findBorders } from './borders';
import type { Borders } from './borders';
import { errorGiven, FOLLOWS, footingsOf, isGround, lookedAt } from './dependence';
import type { NamedStudy } from './dependence';
import { isMarked, withMissingShores } from './marking';
import { studyObjects } from './objects';
import { seenPairs, widenedPairs } from './pairs';
import type { Neighbours } from './pairs';
import { fillOf, layersIn, studyTiles } from './study';
import { groundsOf, terrainsOf } from './terrains';

export interface LayerLesson extends NamedStudy {
  readonly seen: Neighbours;
  readonly widened: Neighbours;
  /** Whether its tiles came with sockets that rule it. */
  readonly isMarked: boolean;
  readonly borders: Borders;
  /** The earlier layers that decide where its tiles suit. */
  readonly over: readonly LayerLesson[];
  /** Whether the first of those all but dictates it. */
  readonly follows: boolean;
  /** By motif: the tags of what it may stand on, unless that is nearly everything. */
  readonly footings: readonly (readonly string[] | undefined)[];
  /** How many of its objects could not be learned. */
  readonly leftOut: number;
}

export function findLessons(levels: Tileset, checkpoint: Checkpoint): LayerLesson[] {
  const rules = new Rules(levels);
  const layers = layersIn(levels.maps);
  const lessons: LayerLesson[] = [];
  for (const layer of layers) {
    checkpoint();
    const isAlone = layers.length === 1;
    const blank = isAlone ? 'air' : `no ${layer.id.replaceAll('@', '_')}`;
    const objects =
      layer.game?.holds === 'objects' ? studyObjects(levels, layer, blank) : undefined;
    const plain = objects ?? studyTiles(levels, rules.variants, layer, blank);
    const hasMarks = isMarked(plain, seenPairs(plain), rules);
    const study = hasMarks ? withMissingShores(plain, levels, rules.variants) : plain;
    const seen = seenPairs(study);
    const widened = widenedPairs(study, seen);
    const names = terrainsOf(study, hasMarks);
    // `on` looks for its tags in every earlier layer, so no two layers may share one.
    const own = (name: string): string =>
      isAlone || name === blank ? name : `${layer.id}: ${name}`;
    const named = {
      ...study,
      terrains: names.map(own),
      grounds: groundsOf(study, names, widened, hasMarks).map(own),
    };
    const leader = fillOf(study) > 0 ? leaderOf(named, lessons, checkpoint) : undefined;
    const over = leader ? [leader] : lookedAt(named, lessons);
    const ground = leader ? undefined : over.find(isGround);
    const footings = ground ? footingsOf(named, ground) : [];
    const isFree = !leader && !objects && !footings.some(Boolean);
    lessons.push({
      ...named,
      seen,
      widened,
      isMarked: hasMarks,
      borders: isFree ? findBorders(study, names) : {},
      over,
      follows: leader !== undefined,
      footings,
      leftOut: objects?.leftOut ?? 0,
    });
  }
  return lessons;
}

function leaderOf(
  own: NamedStudy,
  lowers: readonly LayerLesson[],
  checkpoint: Checkpoint,
): LayerLesson | undefined {
  const { drawnFrom, holds } = own.layer.game ?? {};
  const named = lowers.find(({ layer }) => layer.id === drawnFrom);
  if (named || holds) return named;
  const tried = lowers
    .filter((lower) => fillOf(lower) > 0 && !lower.layer.game?.holds)
    .map((lower) => ({ lower, error: errorGiven(own, lower, checkpoint) }));
  return tried.filter(({ error }) => error < FOLLOWS).sort((a, b) => a.error - b.error)[0]?.lower;
}
