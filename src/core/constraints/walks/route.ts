/** The `route` constraint: how long the shortest walk from entrance to exit is. Without both, it asks nothing. */
import type { RouteLength } from '../../document/model';
import { gridOf } from '../../grid/grids';
import { NEVER_MET } from '../../solver/constraint';
import type { Move, Shortfall } from '../../solver/constraint';
import { Nearby } from '../../solver/nearby';
import type { Random } from '../../solver/random';
import { cellsOfKind, hasEnds, markerCells } from '../../walks/markers';
import type { MarkerCell } from '../../walks/markers';
import { cellsAlong, Flood, UNREACHED } from '../../walks/move-graph';
import { routeOf } from '../../walks/places';
import { playfieldOf } from '../../walks/playfield';
import type { MapCells } from '../../walks/playfield';
import { describeBounds, isWithin, widenedBy } from '../../document/bounds';
import type { CompileContext, ConstraintKind } from '../constraint-kind';
import { listedConstraints } from '../listed';
import { reaching } from './joining';
import { passagesOf } from './ports';
import { objectiveOf } from './wave-field';
import type { WaveField } from './wave-field';

export const ROUTE: ConstraintKind<RouteLength, RouteLength & { readonly found?: number }> = {
  ...listedConstraints('route'),

  check(specs, filled) {
    if (!hasEnds(filled.map)) return [];
    const { length } = routeCells(filled);
    if (length === 0) return [...specs];
    return specs
      .filter((it) => !isWithin(length - 1, it))
      .map((it) => ({ ...it, found: length - 1 }));
  },
  compile(spec, context) {
    if (!hasEnds(context.map)) return undefined;
    return isHopeless(spec, context)
      ? NEVER_MET
      : { objective: objectiveOf(context, (it) => assess(spec, it)) };
  },
  readsBelow: () => true,

  cellsOf: (_spec, filled) => routeCells(filled),
  eased: widenedBy,

  noun: 'the route',
  name: describeRoute,
  describeAim: (spec) => `has ${describeRoute(spec)}`,
  describeUnmet: (unmet) =>
    `must have ${describeRoute(unmet)}, and has ${unmet.found === undefined ? 'none' : `one of ${unmet.found}`}`,
  advice: () => 'wider bounds for the route',
};

function describeRoute(spec: RouteLength): string {
  return `a route of ${describeBounds(spec)} steps`;
}

function routeCells(filled: MapCells): number[] {
  const field = playfieldOf(filled);
  return cellsAlong(field.graph, routeOf(field));
}

/** No route is shorter than the steps between its ends, and none from above has a passage twice. */
function isHopeless({ min = 0, max }: RouteLength, context: CompileContext): boolean {
  const { map, directions, allNeighbours } = context;
  const grid = gridOf(map);
  if (!map.movement && min >= grid.cellCount * passagesOf(context).passagesAt(0).depth) return true;
  if (max === undefined || map.taggedMarkers?.length) return false;
  const [entrances, exits] = ['entrance', 'exit'].map((kind) =>
    map.markers.filter((it) => it.kind === kind).map((it) => grid.indexOf(it)),
  );
  const nearby = new Nearby(allNeighbours(), directions.length);
  return !nearby.cells.subarray(0, nearby.find(entrances, max)).some((it) => exits.includes(it));
}

/** The entrance's flood and its way to the exit, which is empty if there is none. */
export interface Journey {
  readonly entrances: readonly number[];
  readonly exits: readonly number[];
  readonly exit?: MarkerCell;
  readonly flood: Flood;
  readonly path: readonly number[];
}

export function journeyOn(field: WaveField): Journey {
  const markers = markerCells(field);
  const [entrances, exits] = [cellsOfKind(markers, 'entrance'), cellsOfKind(markers, 'exit')];
  const flood = Flood.from(field.graph, entrances);
  const path = flood.pathTo(exits);
  const end = path.length > 0 ? field.graph.cellOf(path.at(-1)!) : exits.at(0);
  return { entrances, exits, exit: markers.find(({ cell }) => cell === end), flood, path };
}

/** For a journey without a path. It is never less than `least`, so that cutting the way gains nothing. */
export function lackingPath(field: WaveField, { flood, exit }: Journey, least: number): Shortfall {
  const { distance, propose } = (exit && reaching(field, flood, exit)) ?? field.approach(flood, []);
  return { distance: least + distance, propose };
}

/** Breaks one move of a path, or else draws a stretch of it anew. */
export function cutting(field: WaveField, path: readonly number[], random: Random): Move {
  const at = random.below(path.length);
  const [from, to] = [path[at], path.at(at + 1) ?? path[at]].map((it) => field.graph.cellOf(it));
  const cut = field.builder.cut(from, to);
  return cut.length > 0 && random.below(2) ? cut : [...cut, { cell: from }];
}

function assess(spec: RouteLength, field: WaveField): Shortfall | undefined {
  const { min = 0, max = Infinity } = spec;
  const journey = journeyOn(field);
  const { flood, path, exit, exits } = journey;
  const length = flood.distanceTo(exits);
  if (length === UNREACHED)
    return lackingPath(field, journey, Math.max(min, flood.distances[flood.nodes.at(-1)!] ?? 0));
  if (isWithin(length, spec)) return undefined;
  return {
    distance: Math.max(min - length, length - max),
    propose(random) {
      const { graph, builder } = field;
      if ('tag' in exit!.marker && random.below(2)) {
        const missOf = (node: number): number =>
          Math.max(min - flood.distances[node], flood.distances[node] - max, 0);
        const least = flood.nodes.reduce((best, node) => Math.min(best, missOf(node)), Infinity);
        const places = Array.from(
          flood.nodes.filter((it) => missOf(it) <= least),
          (it) => graph.cellOf(it),
        );
        const moved = field.relocate(exit!.marker.tag, places, random, [exit!.cell]);
        if (moved) return moved;
      }
      const [from, to] = [0, 1].map(() => graph.cellOf(random.oneOf(path)));
      if (length > max)
        return random.below(4) ? builder.extend(from, to, random) : [{ cell: from }];
      // A way that is not needed yet may let a later cut through.
      if (random.below(4) === 0) return builder.extend(random.oneOf(flood.cells()), to, random);
      return cutting(field, path, random);
    },
  };
}
