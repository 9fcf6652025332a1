/** Where one can go in a map, seen from above or from the side, and the shortest ways there. */
import { NO_CELL } from '../grid/grid';
import { CellHeap } from '../cell-heap';

export const UNREACHED = -1;

export interface MoveGraph {
  /** How many nodes there are. Some numbers may stand for none. */
  readonly size: number;
  /** `link` writes the nodes here, and in `lengths` the seams that each move crosses. */
  readonly linked: Int32Array;
  /** Without them, each move crosses one seam and can be taken back. */
  readonly lengths?: Int32Array;
  cellOf(node: number): number;
  /** Where one can be in a cell. */
  nodesIn(cell: number): number[];
  /** Where one who is put in a cell comes to be. Without it, `nodesIn`. */
  startsIn?(cell: number): number[];
  /** Lists the moves from a node, and gives their count. `shut` is by cell. */
  link(node: number, shut?: Uint8Array): number;
  /** The cells that a move passes after its first. Without it, only its last. */
  passed?(from: number, to: number): number[];
}

/** The shortest walks from some cells: breadth first, or by Dijkstra's algorithm. */
export class Flood {
  /** The nodes that it came to, nearest first. */
  readonly nodes: Int32Array;
  /** Both by node. A start comes from itself. */
  readonly distances: Int32Array;
  private readonly cameFrom: Int32Array;

  constructor(
    private readonly graph: MoveGraph,
    starts: readonly number[],
    shut?: Uint8Array,
  ) {
    const { size, linked, lengths } = graph;
    const all = new Int32Array(3 * size);
    const distances = (this.distances = all.subarray(0, size).fill(UNREACHED));
    const cameFrom = (this.cameFrom = all.subarray(size, 2 * size));
    const nodes = all.subarray(2 * size);
    const heap = lengths && new CellHeap(size);
    let count = 0;
    const reach = (node: number, from: number, distance: number): void => {
      if (distances[node] !== UNREACHED && distances[node] <= distance) return;
      if (shut?.[graph.cellOf(node)]) return;
      distances[node] = distance;
      cameFrom[node] = from;
      if (heap) heap.set(node, distance);
      else nodes[count++] = node;
    };
    for (const start of starts) reach(start, start, 0);
    for (let next = 0; heap ? heap.top !== NO_CELL : next < count; next++) {
      if (heap) heap.delete((nodes[count++] = heap.top));
      const node = nodes[next];
      for (let at = 0, links = graph.link(node, shut); at < links; at++)
        reach(linked[at], node, distances[node] + (lengths ? lengths[at] : 1));
    }
    this.nodes = nodes.subarray(0, count);
  }

  static from(graph: MoveGraph, cells: readonly number[], shut?: Uint8Array): Flood {
    const starts = cells.flatMap((cell) => graph.startsIn?.(cell) ?? graph.nodesIn(cell));
    return new Flood(graph, starts, shut);
  }

  /** Nearest first. */
  cells(): number[] {
    return Array.from(this.nodes, (node) => this.graph.cellOf(node));
  }

  /** The nearest node in any of the cells, or UNREACHED. */
  nearestIn(cells: readonly number[]): number {
    const { distances } = this;
    let best = UNREACHED;
    for (const cell of cells) {
      for (const node of this.graph.nodesIn(cell)) {
        if (distances[node] === UNREACHED) continue;
        if (best === UNREACHED || distances[node] < distances[best]) best = node;
      }
    }
    return best;
  }

  /** In seams, or UNREACHED. */
  distanceTo(cells: readonly number[]): number {
    return this.distances[this.nearestIn(cells)] ?? UNREACHED;
  }

  reaches(cells: readonly number[]): boolean {
    return this.nearestIn(cells) !== UNREACHED;
  }

  /** The nodes from a start to the nearest of the cells. None if it reaches none. */
  pathTo(cells: readonly number[]): number[] {
    const path = [this.nearestIn(cells)];
    if (path[0] === UNREACHED) return [];
    for (let [node] = path; this.cameFrom[node] !== node;) path.push((node = this.cameFrom[node]));
    return path.reverse();
  }

  /** Those of its nodes from which no walk leads to any of the goals, which are nodes too. */
  trapped(goals: readonly number[]): number[] {
    const { graph } = this;
    const before = new Map<number, number[]>(Array.from(this.nodes, (node) => [node, []]));
    for (const node of this.nodes)
      for (let at = graph.link(node) - 1; at >= 0; at--) before.get(graph.linked[at])!.push(node);
    const free = new Set(goals);
    for (const node of free) for (const other of before.get(node) ?? []) free.add(other);
    return [...this.nodes].filter((node) => !free.has(node));
  }
}

/** Every cell that a path of nodes passes. */
export function cellsAlong(graph: MoveGraph, path: readonly number[]): number[] {
  return path.flatMap(
    (node, at) => (at > 0 && graph.passed?.(path[at - 1], node)) || graph.cellOf(node),
  );
}

/** The nodes inside a path that every walk between its ends must pass. */
export function chokepointsOn(graph: MoveGraph, path: readonly number[]): number[] {
  const places = new Map(path.map((node, at) => [node, at]));
  const isSeen = new Uint8Array(graph.size);
  let furthest = 0;
  return path.filter((start, at) => {
    const isPassed = at > 0 && at < path.length - 1 && furthest <= at;
    for (const open = [start]; open.length > 0;) {
      for (let link = graph.link(open.pop()!) - 1; link >= 0; link--) {
        const next = graph.linked[link];
        if (places.has(next)) furthest = Math.max(furthest, places.get(next)!);
        else if (!isSeen[next]) open.push(next);
        isSeen[next] = 1;
      }
    }
    return isPassed;
  });
}
