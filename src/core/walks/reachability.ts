import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import type { MapLayer, Marker, MarkerKind } from '../document/model';
import type { Variant } from '../document/variants';
import { indexAt } from '../points';
import { walksOf } from './stacked-walks';
import { UNSEEN, WalkGraph } from './walk-graph';

export interface Region {
  /** One of its cells. */
  readonly cell: number;
  /** How many cells it touches. */
  readonly size: number;
  /** True when the map has an entrance, and that entrance does not reach the region. */
  readonly cutOff: boolean;
}

export interface Reachability {
  readonly regions: readonly Region[];
  /** The region of a cell's nth walkable passage is `regionOf[firstNode[cell] + n]`. */
  readonly regionOf: Int32Array;
  readonly firstNode: Int32Array;
  /** The cells of a shortest route from an entrance to an exit. Empty when there is none. */
  readonly route: readonly number[];
  /** Cells with one way out, apart from those that hold a marker. */
  readonly deadEnds: Int32Array;
  /** Markers that an entrance does not reach. Empty when there is no entrance. */
  readonly strandedMarkers: readonly Marker[];
  /** Whether the map does what its `connect` setting asks. */
  readonly connected: boolean;
}

/** Of a plan, which nobody walks. */
export const NO_REACHABILITY: Reachability = {
  regions: [],
  regionOf: new Int32Array(),
  firstNode: new Int32Array(),
  route: [],
  deadEnds: new Int32Array(),
  strandedMarkers: [],
  connected: true,
};

export function findReachability(
  variants: readonly Variant[],
  map: MapLayer,
  cells: Int32Array,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Reachability {
  const walks = walksOf(variants, map, cells);
  const graph = new WalkGraph(walks.shapes, map, walks.cells, checkpoint);
  const nodesAt = (marker: Marker): number[] => graph.nodesIn(indexAt(map, marker));
  const markersOf = (kind: MarkerKind): Marker[] => map.markers.filter((m) => m.kind === kind);

  const { regionOf, found } = labelRegions(graph);
  const regionsAt = (marker: Marker): number[] => nodesAt(marker).map((node) => regionOf[node]);
  const entrances = markersOf('entrance');
  const reached = new Set(entrances.flatMap(regionsAt));
  const isCutOff = (region: number): boolean => entrances.length > 0 && !reached.has(region);
  found.forEach((region, index) => (region.cutOff = isCutOff(index)));

  const [first, ...others] = map.markers.map(regionsAt);
  const markersJoined =
    map.markers.length === 0 ||
    first.some((region) => others.every((regions) => regions.includes(region)));
  const markerCells = new Set(map.markers.map((marker) => indexAt(map, marker)));

  return {
    regions: found,
    regionOf,
    firstNode: graph.firstNode,
    route: shortestRoute(
      graph,
      entrances.flatMap(nodesAt),
      new Set(markersOf('exit').flatMap(nodesAt)),
    ),
    deadEnds: findDeadEnds(graph, markerCells),
    strandedMarkers: entrances.length
      ? map.markers.filter((marker) => regionsAt(marker).every(isCutOff))
      : [],
    connected:
      map.connect === 'none' || (markersJoined && (map.connect === 'markers' || found.length <= 1)),
  };
}

function labelRegions(graph: WalkGraph): {
  regionOf: Int32Array;
  found: { cell: number; size: number; cutOff: boolean }[];
} {
  const walk = graph.newWalk();
  const regionOf = new Int32Array(graph.size);
  const found = [];
  for (let node = 0; node < graph.size; node++) {
    graph.pace(node);
    if (walk.cameFrom[node] !== UNSEEN) continue;
    const first = walk.count;
    graph.flood([node], walk);
    for (let at = first; at < walk.count; at++) {
      regionOf[walk.order[at]] = found.length;
      graph.pace(at);
    }
    found.push({ cell: graph.cellOf[node], size: 0, cutOff: false });
  }
  // A region may cross itself on a bridge. The passages of a cell are numbered in a row.
  const lastCells = new Int32Array(found.length).fill(-1);
  for (let node = 0; node < graph.size; node++) {
    graph.pace(node);
    const region = regionOf[node];
    if (lastCells[region] !== graph.cellOf[node]) found[region].size++;
    lastCells[region] = graph.cellOf[node];
  }
  return { regionOf, found };
}

function shortestRoute(graph: WalkGraph, starts: number[], goals: ReadonlySet<number>): number[] {
  if (goals.size === 0) return [];
  const walk = graph.newWalk();
  graph.flood(starts, walk);
  let node = walk.order.subarray(0, walk.count).find((visited, at) => {
    graph.pace(at);
    return goals.has(visited);
  });
  if (node === undefined) return [];
  const route = [graph.cellOf[node]];
  while (walk.cameFrom[node] !== node) {
    node = walk.cameFrom[node];
    route.push(graph.cellOf[node]);
  }
  return route.reverse();
}

function findDeadEnds(graph: WalkGraph, markerCells: ReadonlySet<number>): Int32Array {
  const cells = new Int32Array(graph.size);
  let count = 0;
  for (let node = 0; node < graph.size; node++) {
    const cell = graph.cellOf[node];
    const isListed = count > 0 && cells[count - 1] === cell;
    if (!isListed && graph.hasOneLink(node) && !markerCells.has(cell)) cells[count++] = cell;
    graph.pace(node);
  }
  return cells.slice(0, count);
}
