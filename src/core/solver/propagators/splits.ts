import { getOrInsert } from '../../collections';
import { UnionFind } from '../../union-find';
import type { ConnectivityGraph } from './connectivity-graph';

interface Flood {
  readonly index: number;
  /** In the order found. Those from `next` on are still to be looked at. */
  readonly nodes: number[];
  next: number;
}

/**
 * Finds out whether some nodes are still joined, by flooding from all of them at the same pace until
 * at most one group of floods runs on. That costs the size of what is cut off, not of the map.
 */
export class Splits {
  /** Each search numbers its floods from where the last left off, so this is never cleared. */
  private readonly floodOf: Int32Array;
  private firstFlood = 1;

  constructor(private readonly graph: ConnectivityGraph) {
    this.floodOf = new Int32Array(graph.size);
  }

  /**
   * The nodes of each region that was explored to its end. The first of each is a seed. Nothing if
   * that takes more than `rounds` nodes of a flood.
   */
  find(seeds: Iterable<number>, rounds: number): number[][] | undefined {
    const { floodOf, firstFlood, graph } = this;
    const floods = Array.from(seeds, (seed, index): Flood => {
      floodOf[seed] = firstFlood + index;
      return { index, nodes: [seed], next: 0 };
    });
    this.firstFlood += floods.length;

    // Floods that have met form a group. Its root counts those of them that still run.
    const groups = new UnionFind(floods.length);
    const runningIn = floods.map(() => 1);
    let groupsRunning = floods.length;
    for (let running = floods; groupsRunning > 1; running = running.filter(runs)) {
      if (rounds-- === 0) return undefined;
      for (const flood of running) {
        const node = flood.nodes[flood.next++];
        let group = groups.find(flood.index);
        for (let index = graph.link(node) - 1; index >= 0; index--) {
          const next = graph.linked[index];
          if (floodOf[next] < firstFlood) {
            floodOf[next] = floodOf[node];
            flood.nodes.push(next);
            continue;
          }
          const other = groups.find(floodOf[next] - firstFlood);
          if (!groups.union(other, group)) continue;
          const together = runningIn[group] + runningIn[other];
          group = groups.find(group);
          runningIn[group] = together;
          groupsRunning--;
        }
        if (!runs(flood) && --runningIn[group] === 0) groupsRunning--;
      }
    }

    const ended = new Map<number, number[][]>();
    for (const flood of floods) {
      const group = groups.find(flood.index);
      if (runningIn[group] > 0) continue;
      getOrInsert(ended, group, () => []).push(flood.nodes);
    }
    return Array.from(ended.values(), (parts) => parts.flat());
  }
}

function runs({ next, nodes }: Flood): boolean {
  return next < nodes.length;
}
