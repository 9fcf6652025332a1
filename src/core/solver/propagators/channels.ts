import { filled } from '../../checkpoint';
import { NO_CELL } from '../../grid/grid';
import { UnionFind } from '../../union-find';
import type { Budget } from '../budget';
import { CellHeap } from '../../cell-heap';
import type { Random } from '../random';
import { NO_NODE } from './connectivity-graph';
import type { ConnectivityGraph } from './connectivity-graph';

/** The cost of a step along a way that exists. Breaking new ground costs this and up to 1 more. */
const WALKING = 0.01;

/**
 * Plans how to join some regions by any of `ways`, and returns the cells that would have to change.
 * All the regions spread at once, cheapest step first, and a channel is dug where two that are not
 * yet joined meet. The ground's cost is uneven, so channels wander, and they follow what they find.
 * They wander less the harder all ground is.
 */
export function planChannels(
  graph: ConnectivityGraph,
  regionOf: Int32Array,
  wanted: ReadonlySet<number>,
  random: Random,
  budget: Budget,
  leastHardness: number = 0,
): number[] {
  const hardness = new Float32Array(graph.size / graph.depth);
  for (let cell = 0; cell < hardness.length; cell++) {
    const fraction = random.fraction();
    hardness[cell] = leastHardness + fraction * fraction * fraction;
    budget.spend(1);
  }
  const cost = filled(new Float64Array(graph.size), Infinity, budget.checkpoint);
  const cameFrom = filled(new Int32Array(graph.size), NO_NODE, budget.checkpoint);
  const owner = filled(new Int32Array(graph.size), NO_NODE, budget.checkpoint);
  const heap = new CellHeap(graph.size);
  for (let node = 0; node < graph.size; node++) {
    if (wanted.has(regionOf[node])) heap.set(node, (cost[node] = 0));
    budget.spend(1);
  }

  // The regions that the channels have joined so far.
  const networks = new UnionFind(graph.size);
  let networkCount = wanted.size;
  const dug = new Set<number>();
  const isWay = (from: number, to: number): boolean =>
    regionOf[from] !== NO_NODE && regionOf[from] === regionOf[to];
  const dig = (from: number, to: number): void => {
    if (!isWay(from, to)) dug.add(graph.cellOf(from)).add(graph.cellOf(to));
  };

  for (let node = heap.top; node !== NO_CELL && networkCount > 1; node = heap.top) {
    heap.delete(node);
    owner[node] = cameFrom[node] === NO_NODE ? regionOf[node] : owner[cameFrom[node]];
    for (let index = graph.link(node) - 1; index >= 0; index--) {
      const next = graph.linked[index];
      if (owner[next] === NO_NODE) {
        const total = cost[node] + WALKING + (isWay(node, next) ? 0 : hardness[graph.cellOf(next)]);
        if (total >= cost[next]) continue;
        cameFrom[next] = node;
        heap.set(next, (cost[next] = total));
      } else if (networks.union(owner[node], owner[next])) {
        networkCount--;
        dig(node, next);
        for (const end of [node, next]) {
          for (let at = end; cameFrom[at] !== NO_NODE; at = cameFrom[at]) dig(cameFrom[at], at);
        }
      }
    }
  }

  // What no channel can reach has to be made afresh.
  if (networkCount > 1) {
    const largest = [...wanted]
      .filter((region) => networks.find(region) === region)
      .reduce((a, b) => (networks.sizeOf(b) > networks.sizeOf(a) ? b : a));
    regionOf.forEach((region, node) => {
      budget.spend(1);
      if (wanted.has(region) && networks.find(region) !== largest) dug.add(graph.cellOf(node));
    });
  }
  return [...dug];
}
