/** Impossible maps, each with one kind of conflict among many innocent presets. */
import { UNINTERRUPTED } from '../src/core/checkpoint';
import type { MapLayer, Preset } from '../src/core/document/model';
import type { Variant } from '../src/core/document/tiles/variants';
import { buildProblem } from '../src/core/generation/build-problem';
import { solveMap } from '../src/core/generation/generate';
import { indexAt, pointAt } from '../src/core/points';
import type { Point } from '../src/core/points';
import type { Rules } from '../src/core/rules/rules';
import type { Random } from '../src/core/solver/random';
import { finish } from '../src/core/solver/running';
import { isPlainlyImpossible } from '../src/core/solver/solve';
import { square } from './measures';

export const SIDE = 64;
const PRESETS = 200;
/** Innocent presets keep this far from the conflict, so that it stays of its kind. */
const CLEARANCE = 4;
/** Clashes are looked for on a small map, which is then set into the large one. */
const PATCH = 9;
const DRAWS = 400;

/** Gives a map with just the conflict, or nothing if the set has no such conflict. */
type Planter = (rules: Rules, random: Random) => MapLayer | undefined;

function failsPlainly(rules: Rules, map: MapLayer): boolean {
  const problem = buildProblem(rules, map, UNINTERRUPTED);
  const fails = isPlainlyImpossible(problem);
  problem.kernel.release();
  return fails;
}

/** Variants for those places that conflict, with none to spare. */
function drawClash(
  rules: Rules,
  random: Random,
  patch: MapLayer,
  places: readonly Point[],
): Preset[] | undefined {
  const on = rules.variants.list.filter(({ weight }) => weight > 0);
  const fails = (presets: Preset[]): boolean => failsPlainly(rules, { ...patch, presets });
  for (let draw = 0; draw < DRAWS; draw++) {
    const presets = places.map((place) => ({
      ...place,
      tiles: [on[random.below(on.length)].name],
    }));
    if (fails(presets) && presets.every((_, at) => !fails(presets.toSpliced(at, 1))))
      return presets;
  }
  return undefined;
}

function clashAt(...shapes: (readonly (readonly [number, number])[])[]): Planter {
  return (rules, random) => {
    const [left, top] = [random.below(SIDE - PATCH), random.below(SIDE - PATCH)];
    for (const shape of shapes) {
      const places = shape.map(([x, y]) => ({ x, y }));
      const clash = drawClash(rules, random, square(PATCH), places);
      const presets = clash?.map((it) => ({ ...it, x: left + it.x, y: top + it.y }));
      if (presets) return { ...square(SIDE), presets };
    }
    return undefined;
  };
}

const againstBorder: Planter = (rules, random) => {
  const socket = rules.variants.list[0].edges.north[0].socket!;
  const border = { north: socket, east: socket, south: socket, west: socket };
  const y = PATCH + random.below(SIDE - 2 * PATCH);
  for (const x of [2, 1, 0]) {
    const clash = drawClash(rules, random, { ...square(PATCH), border }, [{ x, y: PATCH >> 1 }]);
    if (clash) return { ...square(SIDE), border, presets: [{ ...clash[0], y }] };
  }
  return undefined;
};

/** Parts the entrance from the exit by unwalkable presets, wherever `isWall` holds. */
function walledOff(isWall: (cell: Point, entrance: Point) => boolean): Planter {
  return ({ variants: { list } }, random) => {
    const isWalkable = ({ passages }: Variant): boolean => passages.length > 0;
    const solid = list.find((it) => !isWalkable(it));
    if (!solid || !list.some(isWalkable)) return undefined;
    const map = square(SIDE);
    const [entrance, exit] = [8, 44].map((x) => ({
      x: x + random.below(12),
      y: 8 + random.below(48),
    }));
    const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => pointAt(map, cell));
    return {
      ...map,
      connect: 'markers',
      markers: [
        { kind: 'entrance', ...entrance },
        { kind: 'exit', ...exit },
      ],
      presets: cells
        .filter((it) => isWall(it, entrance))
        .map((it) => ({ ...it, tiles: [solid.name] })),
    };
  };
}

const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const CONFLICTS: Record<string, Planter> = {
  neighbours: clashAt([
    [4, 4],
    [5, 4],
  ]),
  apart: clashAt(
    ...[5, 4, 3, 2].map(
      (gap) =>
        [
          [2, 4],
          [2 + gap, 4],
        ] as const,
    ),
    [
      [4, 4],
      [5, 5],
    ],
  ),
  several: clashAt(
    [
      [3, 4],
      [5, 4],
      [4, 3],
      [4, 5],
    ],
    [
      [3, 4],
      [5, 4],
      [4, 3],
    ],
  ),
  border: againstBorder,
  boxed: walledOff((cell, entrance) => distance(cell, entrance) === 1),
  ring: walledOff((cell, entrance) => distance(cell, entrance) === 3),
  wall: walledOff(({ x }) => x === SIDE / 2),
};

/** Fills up with presets from a map that meets all of the conflict but one of its presets. */
export function amongInnocents(
  rules: Rules,
  random: Random,
  planted: MapLayer,
): MapLayer | undefined {
  const seed = random.below(2 ** 30);
  const spared = planted.presets.toSpliced(planted.presets.length >> 1, 1);
  const { outcome, cells } = finish(
    solveMap(rules, { ...planted, seed, connect: 'none', presets: spared }),
  );
  if (outcome !== 'solved') return undefined;
  const presets = new Map(planted.presets.map((preset) => [indexAt(planted, preset), preset]));
  while (presets.size < PRESETS) {
    const cell = random.below(cells.length);
    const place = pointAt(planted, cell);
    if ([...planted.presets, ...planted.markers].some((it) => distance(it, place) < CLEARANCE))
      continue;
    presets.set(cell, { ...place, tiles: [rules.variants.names[cells[cell]]] });
  }
  const byRows = [...presets].sort(([a], [b]) => a - b).map(([, preset]) => preset);
  const map = { ...planted, seed, presets: byRows };
  return finish(solveMap(rules, map)).outcome === 'impossible' ? map : undefined;
}
