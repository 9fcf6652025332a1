import { NO_CELL } from '../../grid/grid';
import { UnionFind } from '../../union-find';
import type { Constraint, Propagator } from '../constraint';
import { EMPTY } from '../problem';
import type { Random } from '../random';
import type { Wave } from '../wave';
import { ConnectivityGraph } from './connectivity-graph';
import type { Passages } from './connectivity-graph';

export function noLoopsConstraint(passages: Passages): Constraint {
  return {
    propagator: (wave, { random }) => new LoopPropagator(wave, passages, random),
    isMetByBareMaps: true,
  };
}

/** Refuses a cycle among the decided cells. */
class LoopPropagator implements Propagator {
  private readonly graph: ConnectivityGraph;
  /** The cells through which a cycle may run. */
  private readonly pending = new Set<number>();
  /** By node: the branch of a search that reached it. Branches are numbered on from search to search. */
  private readonly branchOf: Int32Array;
  private branches = 1;

  constructor(
    private readonly wave: Wave,
    passages: Passages,
    private readonly random: Random,
  ) {
    this.graph = new ConnectivityGraph(wave, passages);
    this.branchOf = new Int32Array(this.graph.size);
    for (const cell of this.obstacles()) this.pending.add(cell);
  }

  notice(cell: number): void {
    this.graph.update(cell, this.wave.rows);
    this.pending.add(cell);
  }

  /** Some cell of every cycle is pending, so there is nothing more to look at. */
  audit(): number {
    return this.review();
  }

  review(): number {
    for (const cell of this.pending) {
      if (this.isDecided(cell) && this.graph.nodesIn(cell).some((it) => this.isOnCycle(it)))
        return cell;
      this.pending.delete(cell);
    }
    return NO_CELL;
  }

  /** The ends of the links that a random spanning forest leaves out. */
  obstacles(): number[] {
    const { graph, random } = this;
    const links: { from: number; to: number; rank: number }[] = [];
    const found: number[] = [];
    for (let from = 0; from < graph.size; from++) {
      for (const to of this.isDecided(graph.cellOf(from)) ? this.linksOf(from) : [])
        if (from <= to) links.push({ from, to, rank: random.fraction() });
    }
    const trees = new UnionFind(graph.size);
    for (const { from, to } of links.sort((a, b) => a.rank - b.rank))
      if (!trees.union(from, to)) found.push(graph.cellOf(from));
    return found;
  }

  /** Searches from each link in turn, and stops when at most one branch goes on, so a large tree costs little. */
  private isOnCycle(node: number): boolean {
    const { branchOf } = this;
    const first = this.branches;
    const starts = this.linksOf(node);
    if (starts.includes(node) || new Set(starts).size < starts.length) return true;
    let queues = starts.map((start) => {
      branchOf[start] = this.branches++;
      return { nodes: [start], next: 0 };
    });
    for (; queues.length > 1; queues = queues.filter(({ nodes, next }) => next < nodes.length)) {
      for (const queue of queues) {
        const from = queue.nodes[queue.next++];
        for (const to of this.linksOf(from)) {
          if (to === node || branchOf[to] === branchOf[from]) continue;
          if (branchOf[to] >= first) return true;
          branchOf[to] = branchOf[from];
          queue.nodes.push(to);
        }
      }
    }
    return false;
  }

  private linksOf(node: number): number[] {
    const { graph } = this;
    const found: number[] = [];
    for (let at = graph.link(node) - 1; at >= 0; at--)
      if (this.isDecided(graph.cellOf(graph.linked[at]))) found.push(graph.linked[at]);
    return found;
  }

  private isDecided(cell: number): boolean {
    return this.wave.rows.only(cell) !== EMPTY;
  }
}
