/** The `lock` constraint: a key before its lock, and the exit behind it. Without both ends, it asks nothing. */
import { orderOf, tagsNamedBy } from '../../document/maps/constraints';
import type { Lock } from '../../document/model';
import type { Move, Shortfall } from '../../solver/constraint';
import type { Random } from '../../solver/random';
import { cellsOfKind, hasEnds, markerCells } from '../../walks/markers';
import { cellsAlong, chokepointsOn, Flood } from '../../walks/move-graph';
import { cellsTagged, playfieldOf, shutAt } from '../../walks/playfield';
import type { Playfield } from '../../walks/playfield';
import type { ConstraintKind } from '../constraint-kind';
import { listedConstraints } from '../listed';
import { together } from './joining';
import { cutting, journeyOn, lackingPath } from './route';
import type { Journey } from './route';
import { needing, objectiveOf } from './wave-field';
import type { WaveField } from './wave-field';

const FAULTS = {
  exit: 'the exit cannot be reached',
  bypass: 'there is a way round the lock',
  key: 'the key cannot be reached before the lock',
  early: 'the key does not lie behind the lock before',
  pit: 'the exit cannot be reached from the key',
};

export const LOCK: ConstraintKind<Lock, Lock & { readonly fault: keyof typeof FAULTS }> = {
  ...listedConstraints('lock'),

  check(specs, filled) {
    if (!hasEnds(filled.map)) return [];
    const field = playfieldOf(filled);
    return specs.flatMap((spec) => {
      const fault = findFault(spec, field);
      return fault ? { ...spec, fault } : [];
    });
  },
  compile: (spec, context) =>
    hasEnds(context.map)
      ? [
          ...tagsNamedBy(spec).flatMap((tag) => needing(context, tag, 1)),
          { objective: objectiveOf(context, (field) => assess(spec, field)) },
        ]
      : undefined,
  readsBelow: () => true,

  cellsOf: (spec, filled) => tagsNamedBy(spec).flatMap((tag) => cellsTagged(filled, tag)),

  noun: 'a lock',
  name: describeLock,
  describeAim: (spec) => `has ${describeLock(spec)}`,
  describeUnmet: (unmet) => `must have ${describeLock(unmet)}, and ${FAULTS[unmet.fault]}`,
  advice: () => 'narrower ways for the locks to shut',
};

function describeLock({ key, lock }: Lock): string {
  return `the key "${key}" before the lock "${lock}"`;
}

function findFault(spec: Lock, field: Playfield): keyof typeof FAULTS | undefined {
  const { shut, behind } = orderOf(spec, field.map);
  const markers = markerCells(field);
  const [entrances, exits] = [cellsOfKind(markers, 'entrance'), cellsOfKind(markers, 'exit')];
  const walk = (tags: readonly string[]): Flood =>
    Flood.from(field.graph, entrances, shutAt(field, tags));
  const keys = field.cellsTagged(spec.key);
  const before = walk(shut);
  const found = keys.filter((cell) => before.reaches([cell]));
  if (!walk([]).reaches(exits)) return 'exit';
  if (walk([spec.lock]).reaches(exits)) return 'bypass';
  if (found.length === 0) return 'key';
  if (behind && walk([behind]).reaches(keys)) return 'early';
  return Flood.from(field.graph, found).reaches(exits) ? undefined : 'pit';
}

/** The ways round a lock are counted up to this many. */
const MOST_BYPASSES = 6;
/** A way round counts for more than a key out of place, since moving the lock often displaces the key. */
const BYPASS = 3;

function assess(spec: Lock, field: WaveField): Shortfall | undefined {
  const journey = journeyOn(field);
  if (journey.path.length === 0) return lackingPath(field, journey, BYPASS * (MOST_BYPASSES + 1));
  return together([bypassed(spec, field, journey), keyAstray(spec, field, journey)]);
}

/** Counts ways that share no cell, as found one after another. */
function bypassed({ lock }: Lock, field: WaveField, journey: Journey): Shortfall | undefined {
  const { graph } = field;
  const { entrances, exits, exit, flood } = journey;
  const shut = shutAt(field, [lock]);
  const ways: number[][] = [];
  while (ways.length < MOST_BYPASSES) {
    const way = Flood.from(graph, entrances, shut).pathTo(exits);
    if (way.length === 0) break;
    ways.push(way);
    for (const cell of cellsAlong(graph, way).slice(1, -1)) shut[cell] = 1;
  }
  if (ways.length === 0) return undefined;
  return {
    distance: BYPASS * ways.length,
    propose(random) {
      const choice = random.below(4);
      const moved =
        choice < 2
          ? relocatedLock(lock, field, journey, random)
          : choice === 2 && 'tag' in exit!.marker
            ? field.relocate(exit!.marker.tag, laterHalf(flood.cells()), random, [exit!.cell])
            : undefined;
      // A way is cut near its end, or the cuts would never meet.
      const way = random.oneOf(ways);
      return (
        moved ?? cutting(field, way.slice(-2 - random.below(1 + random.below(way.length))), random)
      );
    },
  };
}

function relocatedLock(
  lock: string,
  field: WaveField,
  { path }: Journey,
  random: Random,
): Move | undefined {
  const { graph } = field;
  const narrow = chokepointsOn(graph, path);
  const places = cellsAlong(graph, path).slice(1, -1);
  const best = narrow.length > 0 && random.below(4) ? narrow.map((it) => graph.cellOf(it)) : places;
  // A lock with no room before it would make a dull level.
  const chosen = random.below(4) ? laterHalf(best) : best;
  return field.relocate(lock, chosen, random, random.below(4) ? field.cellsTagged(lock) : []);
}

function keyAstray(spec: Lock, field: WaveField, journey: Journey): Shortfall | undefined {
  const { graph } = field;
  const { shut, behind } = orderOf(spec, field.map);
  const keys = field.cellsTagged(spec.key);
  const before = Flood.from(graph, journey.entrances, shutAt(field, shut));
  const sooner = behind ? Flood.from(graph, journey.entrances, shutAt(field, [behind])) : undefined;
  const early = keys.filter((cell) => sooner?.reaches([cell]));
  const found = keys.filter((cell) => before.reaches([cell]));
  const isFound =
    found.length > 0 && (!graph.lengths || Flood.from(graph, found).reaches(journey.exits));
  if (isFound && early.length === 0) return undefined;
  return {
    distance: early.length + Number(!isFound),
    propose(random) {
      const places = before.cells().filter((cell) => !sooner?.reaches([cell]));
      const chosen = random.below(4) ? laterHalf(places) : places;
      const moved =
        places.length > 0 && random.below(4)
          ? field.relocate(spec.key, chosen, random, early.length > 0 ? early : keys)
          : relocatedLock(random.oneOf([...shut, behind ?? spec.lock]), field, journey, random);
      if (moved && random.below(8)) return moved;
      return early.length > 0
        ? [{ cell: random.oneOf(early) }]
        : field.approach(before, keys).propose(random);
    },
  };
}

function laterHalf(cells: readonly number[]): number[] {
  return cells.slice(cells.length >> 1);
}
