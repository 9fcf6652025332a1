import { filled } from '../../pieces';
import type { Budget } from '../budget';
import { CellHeap } from '../cell-heap';
import { NO_CELL } from '../problem';
import type { Random } from '../random';
import { NO_NODE } from './connectivity-graph';
import type { Ways } from './connectivity-graph';

/** The cost of a step along a way that exists. Breaking new ground costs this and up to 1 more. */
const WALKING = 0.01;

/**
 * Plans how to join some regions by any of `ways`, and returns the cells that would have to change.
 * All the regions spread at once, cheapest step first, and a channel is dug where two that are not
 * yet joined meet. The ground's cost is uneven, so channels wander, and they follow what they find.
 */
export function planChannels(
  ways: Ways,
  regionOf: Int32Array,
  wanted: ReadonlySet<number>,
  random: Random,
  budget: Budget,
): number[] {
  const hardness = new Float32Array(ways.nodes / ways.depth);
  for (let cell = 0; cell < hardness.length; cell++) {
    const fraction = random.fraction();
    hardness[cell] = fraction * fraction * fraction;
    budget.spend(1);
  }
  const cost = filled(new Float64Array(ways.nodes), Infinity, budget.checkpoint);
  const cameFrom = filled(new Int32Array(ways.nodes), NO_NODE, budget.checkpoint);
  const owner = filled(new Int32Array(ways.nodes), NO_NODE, budget.checkpoint);
  const heap = new CellHeap(ways.nodes);
  for (let node = 0; node < ways.nodes; node++) {
    if (wanted.has(regionOf[node])) heap.set(node, (cost[node] = 0));
    budget.spend(1);
  }

  const networks = new Networks(wanted);
  const dug = new Set<number>();
  const isWay = (from: number, to: number): boolean =>
    regionOf[from] !== NO_NODE && regionOf[from] === regionOf[to];
  const dig = (from: number, to: number): void => {
    if (!isWay(from, to)) dug.add(ways.cellOf(from)).add(ways.cellOf(to));
  };

  for (let node = heap.top; node !== NO_CELL && networks.count > 1; node = heap.top) {
    heap.delete(node);
    owner[node] = cameFrom[node] === NO_NODE ? regionOf[node] : owner[cameFrom[node]];
    for (let index = ways.link(node) - 1; index >= 0; index--) {
      const next = ways.linked[index];
      if (owner[next] === NO_NODE) {
        const total = cost[node] + WALKING + (isWay(node, next) ? 0 : hardness[ways.cellOf(next)]);
        if (total >= cost[next]) continue;
        cameFrom[next] = node;
        heap.set(next, (cost[next] = total));
      } else if (networks.join(owner[node], owner[next])) {
        dig(node, next);
        for (const end of [node, next]) {
          for (let at = end; cameFrom[at] !== NO_NODE; at = cameFrom[at]) dig(cameFrom[at], at);
        }
      }
    }
  }

  // What no channel can reach has to be made afresh.
  if (networks.count > 1) {
    const largest = networks.largest();
    regionOf.forEach((region, node) => {
      budget.spend(1);
      if (wanted.has(region) && networks.rootOf(region) !== largest) dug.add(ways.cellOf(node));
    });
  }
  return [...dug];
}

/** Which regions the channels have joined so far. */
class Networks {
  count: number;
  private readonly parents = new Map<number, number>();
  private readonly sizes = new Map<number, number>();

  constructor(regions: ReadonlySet<number>) {
    this.count = regions.size;
    for (const region of regions) this.sizes.set(region, 1);
  }

  rootOf(region: number): number {
    const parent = this.parents.get(region);
    return parent === undefined ? region : this.rootOf(parent);
  }

  /** False if they were joined already. */
  join(a: number, b: number): boolean {
    if (a === b) return false;
    const [small, large] = [this.rootOf(a), this.rootOf(b)].sort(
      (x, y) => this.sizeOf(x) - this.sizeOf(y),
    );
    if (small === large) return false;
    this.parents.set(small, large);
    this.sizes.set(large, this.sizeOf(large) + this.sizeOf(small));
    this.count--;
    return true;
  }

  largest(): number {
    return [...this.sizes.keys()].reduce((a, b) => (this.sizeOf(b) > this.sizeOf(a) ? b : a));
  }

  private sizeOf(root: number): number {
    return this.sizes.get(root)!;
  }
}
