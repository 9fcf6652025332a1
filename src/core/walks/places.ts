/** The parts of a map that a designer speaks of: rooms, corridors, dead ends and chokepoints. */
import type { PlaceKind } from '../document/model';
import { UnionFind } from '../union-find';
import { cellsOfKind, markerCells } from './markers';
import type { MarkerCell } from './markers';
import { cellsAlong, chokepointsOn, Flood } from './move-graph';
import type { MoveGraph } from './move-graph';
import type { Playfield } from './playfield';

/** Each place is a list of cells, and no cell is in two. */
export function findPlaces(field: Playfield, kind: PlaceKind): number[][] {
  const { graph } = field;
  const isTaken = new Set<number>();
  return FINDERS[kind](field)
    .map((nodes) =>
      kind === 'route' ? cellsAlong(graph, nodes) : nodes.map((it) => graph.cellOf(it)),
    )
    .map((cells) => cells.filter((cell) => !isTaken.has(cell) && isTaken.add(cell)))
    .filter((cells) => cells.length > 0);
}

/** Each gives lists of nodes. */
const FINDERS: Record<PlaceKind, (field: Playfield) => number[][]> = {
  rooms: roomsOf,

  corridors(field) {
    const isInRoom = new Set(roomsOf(field).flat());
    const others = nodesOf(field).filter((node) => !isInRoom.has(node));
    return joined(field.graph, others, (node) =>
      linksOf(field.graph, node).filter((it) => !isInRoom.has(it)),
    );
  },

  /** A passage with one way out, or a room with one door. Those with a marker lead somewhere. */
  'dead-ends'(field) {
    const { graph } = field;
    const marked = new Set(cellsOfKind(markerCells(field)));
    return [...roomsOf(field), ...nodesOf(field).map((node) => [node])].filter((nodes) => {
      const inside = new Set(nodes);
      const ways = nodes.flatMap((node) => linksOf(graph, node)).filter((it) => !inside.has(it));
      return ways.length === 1 && !nodes.some((node) => marked.has(graph.cellOf(node)));
    });
  },

  chokepoints: (field) => chokepointsOn(field.graph, routeOf(field)).map((node) => [node]),
  route: (field) => [routeOf(field)],
};

/** The nodes of a shortest walk from an entrance to an exit. */
export function routeOf(
  field: Playfield,
  markers: readonly MarkerCell[] = markerCells(field),
): number[] {
  const exits = cellsOfKind(markers, 'exit');
  if (exits.length === 0) return [];
  return Flood.from(field.graph, cellsOfKind(markers, 'entrance')).pathTo(exits);
}

/** A room is where one can walk in a ring of four cells or fewer. From the side, it is one stretch of floor. */
function roomsOf(field: Playfield): number[][] {
  const { graph } = field;
  const stepsFrom = (node: number): number[] =>
    linksOf(graph, node).filter((_, at) => (graph.lengths?.[at] ?? 1) === 1);
  const isOnRing = (a: number, b: number): boolean => {
    const beyond = stepsFrom(b).filter((it) => it !== a);
    const beside = stepsFrom(a).filter((it) => it !== b);
    return beside.some((it) => [it, ...stepsFrom(it)].some((far) => beyond.includes(far)));
  };
  return joined(graph, nodesOf(field), (node) =>
    stepsFrom(node).filter((next) => next > node && (graph.lengths || isOnRing(node, next))),
  ).filter((nodes) => nodes.length > 1);
}

function joined(
  graph: MoveGraph,
  nodes: readonly number[],
  partners: (node: number) => number[],
): number[][] {
  const sets = new UnionFind(graph.size);
  for (const node of nodes) for (const other of partners(node)) sets.union(node, other);
  return sets.groupsOf(nodes);
}

export function nodesOf({ map, graph }: Playfield): number[] {
  const nodes: number[] = [];
  for (let cell = 0; cell < map.width * map.height; cell++) nodes.push(...graph.nodesIn(cell));
  return nodes;
}

export function linksOf(graph: MoveGraph, node: number): number[] {
  return [...graph.linked.subarray(0, graph.link(node))];
}
