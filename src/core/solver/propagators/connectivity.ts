import { copied } from '../../checkpoint';
import type { Wave } from '../wave';
import { planChannels } from './channels';
import { ConnectivityGraph, NO_NODE } from './connectivity-graph';
import type { Passages } from './connectivity-graph';
import type { Constraint, Propagator, PropagatorContext } from '../constraint';
import { Splits } from './splits';
import { NO_CELL } from '../../grid/grid';

export interface Connectivity extends Passages {
  /** Cells that one region must touch. Every option that they start with has a passage. */
  readonly landmarks: readonly number[];
  /** Whether that region must also be the only one. */
  readonly isSingleRegion: boolean;
  /** Whether new ways should be about the shortest, and not wander. */
  readonly isDirect?: boolean;
  /** Whether another constraint forbids loops, so that no needless one may be kept. */
  readonly isTree?: boolean;
}

/** A heuristic attempt lets no more nodes than this be walled off and left empty. */
const LARGEST_POCKET = 12;
/**
 * The repair of a map this large refuses a cut unless a flood of that many nodes shows it harmless.
 * That keeps a few needless loops, and the cost of a cut no longer grows with the map.
 */
const LARGE_MAP = 160 * 160;
const LONGEST_FLOOD = 64;
/** Ground varies by up to 1, so with this a detour seldom pays. */
const DIRECT_HARDNESS = 1;

export function connectivityConstraint(connectivity: Connectivity): Constraint {
  return { propagator: (wave, context) => new ConnectivityPropagator(wave, connectivity, context) };
}

/** Keeps a way open between everything that must be joined. */
class ConnectivityPropagator implements Propagator {
  private readonly graph: ConnectivityGraph;
  private readonly splits: Splits;
  private readonly landmarks: ReadonlySet<number>;
  /** By node, then by lane: its ports at the last check that passed. */
  private readonly portsSeen: Int32Array;
  /** The cells whose ports may differ from those. */
  private readonly changed = new Set<number>();
  /** The ways that the wave started with, once they have been needed. */
  private graphAtStart?: ConnectivityGraph;
  /** Where the search for a certain node last found one. */
  private witness = 0;

  constructor(
    private readonly wave: Wave,
    private readonly connectivity: Connectivity,
    private readonly context: PropagatorContext,
  ) {
    this.graph = new ConnectivityGraph(wave, connectivity);
    this.splits = new Splits(this.graph);
    this.landmarks = new Set(connectivity.landmarks);
    this.portsSeen = copied(this.graph.ports, wave.budget.checkpoint);
  }

  notice(cell: number): void {
    this.graph.update(cell, this.wave.rows);
    this.changed.add(cell);
  }

  audit(): number {
    const regionOf = this.graph.regions();
    const [main, ...strays] = this.neededRegions(regionOf);
    if (strays.length > 0) return this.graph.cellOf(strays[0]);
    this.rememberChanged();
    if (!this.connectivity.isSingleRegion || main === undefined) return NO_CELL;
    for (let node = 0; node < regionOf.length; node++) {
      if (regionOf[node] !== NO_NODE && regionOf[node] !== main) this.close(node);
      this.wave.budget.spend(1);
    }
    return NO_CELL;
  }

  review(): number {
    const pockets: number[][] = [];
    const ends = this.endsOfLostEdges();
    const isHasty =
      this.context.isRepairing && this.wave.size >= LARGE_MAP && !this.connectivity.isTree;
    const regions = this.splits.find(ends, isHasty ? LONGEST_FLOOD : Infinity);
    if (!regions) return this.graph.cellOf([...ends][0]);
    for (const region of regions) {
      const verdict = this.connectivity.isSingleRegion
        ? this.judgeForSingleRegion(region)
        : this.judge(region);
      if (verdict === 'fault') return this.graph.cellOf(region[0]);
      if (verdict === 'close') pockets.push(region);
    }
    this.rememberChanged();
    for (const node of pockets.flat()) this.close(node);
    return NO_CELL;
  }

  obstacles(): number[] {
    const regionOf = this.graph.regions();
    const needed = this.neededRegions(regionOf);
    if (needed.size < 2) return [];
    const { wave, connectivity, context } = this;
    this.graphAtStart ??= new ConnectivityGraph(wave, connectivity, wave.problem.start);
    const hardness = connectivity.isDirect ? DIRECT_HARDNESS : 0;
    return planChannels(this.graphAtStart, regionOf, needed, context.random, wave.budget, hardness);
  }

  /** The regions that must be one. */
  private neededRegions(regionOf: Int32Array): Set<number> {
    const { connectivity } = this;
    if (connectivity.isSingleRegion) return this.certainRegions(regionOf);
    const touching = connectivity.landmarks.map((cell) =>
      this.graph.nodesIn(cell).map((node) => regionOf[node]),
    );
    // A bridge is touched by two regions, of which the one that touches more landmarks serves.
    const touches = new Map<number, number>();
    for (const region of touching.flatMap((regions) => [...new Set(regions)])) {
      touches.set(region, (touches.get(region) ?? 0) + 1);
    }
    // Every landmark must settle a tie alike, or two regions that would each serve would seem a fault.
    const better = (a: number, b: number): number =>
      (touches.get(b)! - touches.get(a)! || a - b) > 0 ? b : a;
    return new Set(touching.map((regions) => regions.reduce(better)));
  }

  private certainRegions(regionOf: Int32Array): Set<number> {
    const regions = new Set<number>();
    for (let node = 0, last = NO_NODE; node < regionOf.length; node++) {
      if (regionOf[node] !== last && this.graph.isCertain(node))
        regions.add((last = regionOf[node]));
      this.wave.budget.spend(1);
    }
    return regions;
  }

  /** A region that has come apart from the rest is a fault if it traps some landmarks but not all. */
  private judge(region: readonly number[]): 'fault' | 'fine' {
    const inside = new Set(region.filter((node) => this.landmarks.has(this.graph.cellOf(node))));
    const touched = new Set(Array.from(inside, (node) => this.graph.cellOf(node)));
    const isTrapped = (cell: number): boolean =>
      this.graph.nodesIn(cell).every((node) => inside.has(node));
    return touched.size < this.landmarks.size && [...touched].some(isTrapped) ? 'fault' : 'fine';
  }

  private judgeForSingleRegion(region: readonly number[]): 'fault' | 'close' | 'fine' {
    const { graph, context } = this;
    const inside = new Set(region);
    const isNeeded = region.some((node) => graph.isCertain(node));
    if (this.findOutside(inside, (node) => graph.isCertain(node))) {
      return isNeeded || (context.isHeuristic && region.length > LARGEST_POCKET)
        ? 'fault'
        : 'close';
    }
    let room = LARGEST_POCKET;
    const isShutOut = (node: number): boolean => graph.isPossible(node) && --room < 0;
    return isNeeded && context.isHeuristic && this.findOutside(inside, isShutOut)
      ? 'fault'
      : 'fine';
  }

  private findOutside(region: ReadonlySet<number>, test: (node: number) => boolean): boolean {
    for (let left = this.graph.size; left > 0; left--) {
      if (!region.has(this.witness) && test(this.witness)) return true;
      this.witness = (this.witness + 1) % this.graph.size;
      this.wave.budget.spend(1);
    }
    return false;
  }

  private endsOfLostEdges(): Set<number> {
    const { graph } = this;
    const ends = new Set<number>();
    for (const cell of this.changed) {
      for (let node = cell * graph.depth; node < (cell + 1) * graph.depth; node++) {
        if (!this.hasChanged(node)) continue;
        const before = graph.linked.slice(0, graph.linkBy(node, this.portsSeen));
        const now = graph.linked.subarray(0, graph.link(node));
        for (const other of before) {
          if (now.includes(other)) continue;
          if (graph.isPossible(node)) ends.add(node);
          if (graph.isPossible(other)) ends.add(other);
        }
      }
    }
    return ends;
  }

  private hasChanged(node: number): boolean {
    const { lanes } = this.graph;
    for (let at = node * lanes; at < (node + 1) * lanes; at++) {
      if (this.portsSeen[at] !== this.graph.ports[at]) return true;
    }
    return false;
  }

  /** Takes away the options that have this passage, which must not be certain. */
  private close(node: number): void {
    this.wave.narrow(
      this.graph.cellOf(node),
      this.connectivity.passagesAt(this.graph.cellOf(node)).lacking[node % this.graph.depth],
    );
  }

  private rememberChanged(): void {
    const span = this.graph.depth * this.graph.lanes;
    for (const cell of this.changed) {
      for (let at = cell * span; at < (cell + 1) * span; at++)
        this.portsSeen[at] = this.graph.ports[at];
      this.wave.budget.spend(1);
    }
    this.changed.clear();
  }
}
