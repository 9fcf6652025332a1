import type { Ways } from './connectivity-graph';

interface Flood {
  /** In the order found. Those from `next` on are still to be looked at. */
  readonly nodes: number[];
  next: number;
  /** The floods that have met form a group, which one of them stands for. */
  leader: Flood;
  /** For a leader: how many floods of its group still run. */
  running: number;
}

/**
 * Finds out whether some nodes are still joined, by flooding from all of them at the same pace until
 * at most one group of floods runs on. That costs the size of what is cut off, not of the map.
 */
export class Splits {
  /** Each search numbers its floods from where the last left off, so this is never cleared. */
  private readonly floodOf: Int32Array;
  private firstFlood = 1;

  constructor(private readonly ways: Ways) {
    this.floodOf = new Int32Array(ways.nodes);
  }

  /** The nodes of each region that was explored to its end. The first of each is a seed. */
  find(seeds: Iterable<number>): number[][] {
    const { floodOf, firstFlood, ways } = this;
    const floods = Array.from(seeds, (seed, index) => {
      floodOf[seed] = firstFlood + index;
      const flood = { nodes: [seed], next: 0, running: 1 } as Flood;
      return (flood.leader = flood);
    });
    this.firstFlood += floods.length;

    let groupsRunning = floods.length;
    for (let running = floods; groupsRunning > 1; running = running.filter(runs)) {
      for (const flood of running) {
        const node = flood.nodes[flood.next++];
        const leader = leaderOf(flood);
        for (let index = ways.link(node) - 1; index >= 0; index--) {
          const next = ways.linked[index];
          if (floodOf[next] < firstFlood) {
            floodOf[next] = floodOf[node];
            flood.nodes.push(next);
            continue;
          }
          const other = leaderOf(floods[floodOf[next] - firstFlood]);
          if (other === leader) continue;
          other.leader = leader;
          leader.running += other.running;
          groupsRunning--;
        }
        if (!runs(flood) && --leader.running === 0) groupsRunning--;
      }
    }

    const ended = new Map<Flood, number[][]>();
    for (const flood of floods) {
      const leader = leaderOf(flood);
      if (leader.running > 0) continue;
      if (!ended.has(leader)) ended.set(leader, []);
      ended.get(leader)!.push(flood.nodes);
    }
    return Array.from(ended.values(), (parts) => parts.flat());
  }
}

function runs({ next, nodes }: Flood): boolean {
  return next < nodes.length;
}

function leaderOf(flood: Flood): Flood {
  while (flood.leader !== flood.leader.leader) flood.leader = flood.leader.leader;
  return flood.leader;
}
