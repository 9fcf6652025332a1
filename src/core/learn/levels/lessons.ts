/** All that is found out about the layers of some levels, before a model is chosen for each. */
import type { Checkpoint } from '../../checkpoint';
import type { Tileset } from '../../document/model';
import { Rules } from '../../rules/rules';
import { findBorders } from './borders';
import type { Borders } from './borders';
import { footingsOf, isGround, leadersOf, lookedAt } from './dependence';
import type { NamedStudy } from './dependence';
import { isMarked, withMissingShores } from './marking';
import { studyObjects } from './objects';
import { seenPairs, widenedPairs } from './pairs';
import type { Neighbours } from './pairs';
import { fillOf, NOTHING, layersIn, studyTiles } from './study';
import { groundsOf, terrainsOf } from './terrains';

export interface LayerLesson extends NamedStudy {
  readonly seen: Neighbours;
  readonly widened: Neighbours;
  /** Whether its tiles came with sockets that rule it. */
  readonly isMarked: boolean;
  readonly borders: Borders;
  /** The earlier layers that decide where its tiles suit. */
  readonly over: readonly LayerLesson[];
  /** Whether those all but dictate it. */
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
    const leaders = fillOf(study) > 0 ? followedBy(named, lessons, checkpoint) : [];
    const follows = leaders.length > 0;
    const over = follows ? leaders : lookedAt(named, lessons);
    const ground = follows ? undefined : over.find(isGround);
    const borders = findBorders(study, names);
    // Lava that lies all along the bottom does so whatever is under it.
    const isLined =
      !objects &&
      [...borders.values()].some((sides) => Object.values(sides).every((it) => !it.has(NOTHING)));
    const footings = ground && !isLined ? footingsOf(named, ground) : [];
    const isFree = !follows && !objects && !footings.some(Boolean);
    lessons.push({
      ...named,
      seen,
      widened,
      isMarked: hasMarks,
      borders: isFree ? borders : new Map(),
      over,
      follows,
      footings,
      leftOut: objects?.leftOut ?? 0,
    });
  }
  return lessons;
}

function followedBy(
  own: NamedStudy,
  lowers: readonly LayerLesson[],
  checkpoint: Checkpoint,
): LayerLesson[] {
  const { drawnFrom, holds } = own.layer.game ?? {};
  const named = lowers.filter(({ layer }) => layer.id === drawnFrom);
  if (named.length > 0 || holds) return named;
  const drawn = lowers.filter((lower) => fillOf(lower) > 0 && !lower.layer.game?.holds);
  return leadersOf(own, drawn, checkpoint);
}
