import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import type { MapLayer, Marker } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import { gridOf } from '../grid/grids';
import { lazy } from '../memo';
import { indexAt } from '../points';
import { cellsOfKind, markerCells, placedMarkers } from './markers';
import type { MarkerCell } from './markers';
import { cellsAlong, Flood, UNREACHED } from './move-graph';
import { nodesOf, routeOf } from './places';
import { playfieldOf } from './playfield';
import type { Playfield } from './playfield';
import { WalkGraph } from './walk-graph';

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
  /** The cells that a shortest route from an entrance to an exit passes. Empty when there is none. */
  readonly route: readonly number[];
  /** Cells with one way out, apart from those that hold a marker. */
  readonly deadEnds: Int32Array;
  /** From the side: the cells that one can come to, and from which the exit is then out of reach. */
  readonly pits: readonly number[];
  /** Those with a tag too, each in its place. */
  readonly markers: readonly Marker[];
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
  pits: [],
  markers: [],
  strandedMarkers: [],
  connected: true,
};

type Regions = Omit<Reachability, 'route' | 'markers' | 'strandedMarkers' | 'connected'> & {
  readonly reaches: (cell: number) => boolean;
  readonly joinsMarkers: boolean;
  readonly joinsAll: boolean;
};

export function findReachability(
  variants: readonly Variant[],
  map: MapLayer,
  cells: Int32Array,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Reachability {
  const field = playfieldOf({ map, variants, cells, checkpoint });
  const { graph } = field;
  const placed = markerCells(field);
  const { reaches, joinsMarkers, joinsAll, ...regions } =
    graph instanceof WalkGraph ? seenFromAbove(graph, placed, map) : seenFromTheSide(field, placed);
  const markers = placedMarkers(field, placed);
  const hasEntrance = cellsOfKind(placed, 'entrance').length > 0;
  return {
    ...regions,
    route: cellsAlong(graph, routeOf(field, placed)),
    markers,
    strandedMarkers: hasEntrance ? markers.filter((it) => !reaches(indexAt(map, it))) : [],
    connected: map.connect === 'none' || (joinsMarkers && (map.connect === 'markers' || joinsAll)),
  };
}

function seenFromAbove(graph: WalkGraph, markers: readonly MarkerCell[], map: MapLayer): Regions {
  const { regionOf, found } = labelRegions(graph);
  const regionsAt = (cell: number): number[] => graph.nodesIn(cell).map((node) => regionOf[node]);
  const entrances = cellsOfKind(markers, 'entrance');
  // In a piece of an endless map, the regions that come to the edge may meet beyond it.
  const edge = map.piece ? gridOf(map).openSides() : [];
  const leaving = new Set(edge.flatMap(({ cell }) => regionsAt(cell)));
  const reached = new Set(entrances.flatMap(regionsAt));
  if ([...reached].some((it) => leaving.has(it))) for (const it of leaving) reached.add(it);
  const [first, ...others] = cellsOfKind(markers).map(regionsAt);
  return {
    regions: found.map((it, at) => ({ ...it, cutOff: entrances.length > 0 && !reached.has(at) })),
    regionOf,
    firstNode: graph.firstNode,
    deadEnds: findDeadEnds(graph, new Set(cellsOfKind(markers))),
    pits: [],
    reaches: (cell) => regionsAt(cell).some((region) => reached.has(region)),
    joinsMarkers:
      !first || !!map.piece || first.some((region) => others.every((it) => it.includes(region))),
    joinsAll: map.piece ? leaving.size === found.length : found.length <= 1,
  };
}

/** There are two regions at most: what the entrance reaches, and all else that one could stand on. */
function seenFromTheSide(field: Playfield, markers: readonly MarkerCell[]): Regions {
  const { map, graph } = field;
  const { starts, flood, pits } = floodFromTheSide(field, markers);
  const standing = nodesOf(field);
  const isLost = (cell: number): boolean => flood.distances[cell] === UNREACHED;
  const parts = [[...flood.nodes], standing.filter(isLost)].filter((it) => it.length > 0);
  const firstNode = new Int32Array(map.width * map.height + 1);
  for (let cell = 0; cell < graph.size; cell++)
    firstNode[cell + 1] = firstNode[cell] + graph.nodesIn(cell).length;
  const reaches = (cell: number): boolean =>
    starts.includes(cell) ? flood.nodes.length > 0 : flood.reaches([cell]);
  return {
    regions: parts.map((it) => ({ cell: it[0], size: it.length, cutOff: isLost(it[0]) })),
    regionOf: Int32Array.from(standing, (cell) => (isLost(cell) ? parts.length - 1 : 0)),
    firstNode,
    deadEnds: new Int32Array(),
    pits: pits(),
    reaches,
    joinsMarkers: cellsOfKind(markers).every(reaches),
    joinsAll: flood.nodes.length === standing.length && pits().length === 0,
  };
}

/** It starts at the entrance, or else at a marker or anywhere. Without an exit, a pit leads not back there. */
export function floodFromTheSide(
  field: Playfield,
  markers: readonly MarkerCell[],
): { starts: number[]; flood: Flood; pits: () => number[] } {
  const { graph } = field;
  const entrances = cellsOfKind(markers, 'entrance');
  const starts =
    entrances.length > 0 ? entrances : [...cellsOfKind(markers), ...nodesOf(field)].slice(0, 1);
  const flood = Flood.from(graph, starts);
  const exits = cellsOfKind(markers, 'exit');
  const goals = exits.length > 0 ? exits : [...flood.nodes.subarray(0, 1)];
  // With the exit out of reach, every place would be a pit.
  return { starts, flood, pits: lazy(() => (flood.reaches(goals) ? flood.trapped(goals) : [])) };
}

function labelRegions(graph: WalkGraph): {
  regionOf: Int32Array;
  found: { cell: number; size: number }[];
} {
  const regionOf = new Int32Array(graph.size).fill(UNREACHED);
  const open = new Int32Array(graph.size);
  const found: { cell: number; size: number }[] = [];
  const lastCells: number[] = [];
  for (let node = 0; node < graph.size; node++) {
    if (regionOf[node] === UNREACHED) {
      regionOf[(open[0] = node)] = found.length;
      for (let waiting = 1; waiting > 0;) {
        for (let at = graph.link(open[--waiting]) - 1; at >= 0; at--) {
          const next = graph.linked[at];
          if (regionOf[next] === UNREACHED) regionOf[(open[waiting++] = next)] = found.length;
        }
      }
      found.push({ cell: graph.cellOf(node), size: 0 });
    }
    // A region may cross itself on a bridge. The passages of a cell are numbered in a row.
    if (lastCells[regionOf[node]] !== graph.cellOf(node)) found[regionOf[node]].size++;
    lastCells[regionOf[node]] = graph.cellOf(node);
  }
  return { regionOf, found };
}

function findDeadEnds(graph: WalkGraph, markerCells: ReadonlySet<number>): Int32Array {
  const cells = new Int32Array(graph.size);
  let count = 0;
  for (let node = 0; node < graph.size; node++) {
    const cell = graph.cellOf(node);
    const isListed = count > 0 && cells[count - 1] === cell;
    if (!isListed && graph.link(node) === 1 && !markerCells.has(cell)) cells[count++] = cell;
  }
  return cells.slice(0, count);
}
