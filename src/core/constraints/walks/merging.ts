/**
 * `connect: "all"` for a large map, or an endless map's block, that is still in many pieces. Its
 * distance is the number of regions too many. A move changes that only near itself, and so costs far
 * less than a look at the map.
 */
import { getOrInsert, maxBy } from '../../collections';
import { NO_CELL } from '../../grid/grid';
import { sumOf } from '../../numbers';
import type { Move, Objective, Shortfall } from '../../solver/constraint';
import { ConnectivityGraph, NO_NODE } from '../../solver/propagators/connectivity-graph';
import { Splits } from '../../solver/propagators/splits';
import type { Random } from '../../solver/random';
import type { Wave } from '../../solver/wave';
import { linksOf } from '../../walks/places';
import type { CompileContext } from '../constraint-kind';
import { passageBuilder } from './builders';
import type { WayBuilder } from './builders';
import { passagesOf } from './ports';

/** From a node of one region to the nearest of another. */
interface Gap {
  readonly from: number;
  readonly to: number;
  readonly steps: number;
}

/** Of an endless map's block. Each region must lead to it, and need not meet the others. */
export interface Rim {
  /** By cell. */
  readonly flags: Int32Array;
  /** Nodes that must stay joined. */
  readonly groups: readonly (readonly number[])[];
}

/** The gaps are found anew after this many moves for each region. */
const MOVES_BY_REGION = 4;
/** A move takes the narrowest of up to this many gaps. */
const MOST_CANDIDATES = 8;
/** One move in this many draws the cells at a gap anew, in place of digging across it. */
const REDRAWS = 8;

export class RegionMerger implements Objective {
  /** The map as it was last kept, and as it is. */
  private readonly kept: RegionCounter;
  private readonly current: RegionCounter;
  private readonly changed = new Set<number>();
  private readonly builder: WayBuilder;
  private readonly rimNodes: readonly number[];
  private keptCount: number;
  private count: number;
  /** By region that has yet to be joined. They may be out of date. */
  private gaps: Gap[][] = [];
  private movesLeft = 0;

  constructor(
    private readonly wave: Wave,
    context: CompileContext,
    private readonly rim?: Rim,
  ) {
    const counter = (): RegionCounter =>
      new RegionCounter(new ConnectivityGraph(wave, passagesOf(context)));
    [this.kept, this.current] = [counter(), counter()];
    this.builder = passageBuilder(context);
    const { graph } = this.kept;
    const regionOf = graph.regions();
    this.count = this.keptCount = regionOf.filter((region, node) => region === node).length;
    this.rimNodes = rim ? [...regionOf.keys()].filter((node) => rim.flags[graph.cellOf(node)]) : [];
  }

  notice(cell: number): void {
    this.current.graph.update(cell, this.wave.rows);
    if (this.current.graph.isAlikeAt(cell, this.kept.graph)) this.changed.delete(cell);
    else this.changed.add(cell);
  }

  assess(): Shortfall | undefined {
    const { kept, current, changed } = this;
    const own = [kept, current].flatMap(({ graph }) =>
      [...changed]
        .flatMap((cell) => graph.nodesIn(cell))
        .flatMap((it) => [it, ...linksOf(graph, it)]),
    );
    this.count = this.keptCount + current.regionsAmong(own) - kept.regionsAmong(own);
    const strays = this.count - (this.rim ? current.regionsAmong(this.rimNodes) : 1);
    const splits = (this.rim?.groups ?? []).map((it) => Math.max(0, current.regionsAmong(it) - 1));
    const distance = strays + sumOf(splits);
    return distance > 0 ? { distance, propose: (random) => this.propose(random) } : undefined;
  }

  keep(): void {
    for (const cell of this.changed) this.kept.graph.update(cell, this.wave.rows);
    this.changed.clear();
    this.keptCount = this.count;
  }

  private propose(random: Random): Move {
    const { current } = this;
    for (;;) {
      if (this.movesLeft-- <= 0) {
        this.gaps = this.findGaps();
        this.movesLeft = MOVES_BY_REGION * this.gaps.length;
      }
      // A mask or a hole in a mesh may leave no way at all.
      if (this.gaps.length === 0) return [{ cell: random.below(this.wave.size) }];
      const own = random.oneOf(this.gaps);
      const { from, to } = Array.from({ length: 1 + random.below(MOST_CANDIDATES) }, () =>
        random.oneOf(own),
      ).reduce((best, it) => (it.steps < best.steps ? it : best));
      if (current.regionsAmong([from, to]) < 2) continue;
      const [near, far] = [current.graph.cellOf(from), current.graph.cellOf(to)];
      return random.below(REDRAWS) === 0
        ? [{ cell: near }]
        : this.builder.extend(near, far, random);
    }
  }

  /** All regions spread at once, breadth first, and there is a gap wherever two meet. */
  private findGaps(): Gap[][] {
    const { graph } = this.current;
    const { size, directions, budget } = this.wave;
    const regionOf = graph.regions();
    const [nearest, steps] = [new Int32Array(size).fill(NO_NODE), new Int32Array(size)];
    const sizes = new Map<number, number>();
    const gaps = new Map<number, Gap[]>();
    const note = (from: number, to: number, steps: number): void => {
      if (regionOf[from] === regionOf[to]) return;
      getOrInsert(gaps, regionOf[from], () => []).push({ from, to, steps });
    };
    const open: number[] = [];
    const reach = (cell: number, node: number, distance: number): void => {
      nearest[cell] = node;
      steps[cell] = distance;
      open.push(cell);
    };
    regionOf.forEach((region, node) => {
      if (region === NO_NODE) return;
      sizes.set(region, (sizes.get(region) ?? 0) + 1);
      const cell = graph.cellOf(node);
      if (this.rim?.flags[cell]) return;
      if (nearest[cell] === NO_NODE) reach(cell, node, 0);
      else note(node, nearest[cell], 0);
    });
    for (const cell of open) {
      for (let slot = cell * directions; slot < (cell + 1) * directions; slot++) {
        const next = graph.neighbours[slot];
        if (next === NO_CELL) continue;
        if (nearest[next] !== NO_NODE)
          note(nearest[cell], nearest[next], steps[cell] + steps[next]);
        else reach(next, nearest[cell], steps[cell] + 1);
      }
      budget.spend(1);
    }
    for (const region of this.settledRegions(regionOf, sizes)) gaps.delete(region);
    return [...gaps.values()];
  }

  /** Those that the others are to join. */
  private settledRegions(regionOf: Int32Array, sizes: ReadonlyMap<number, number>): Set<number> {
    const regionsOf = (nodes: readonly number[]): number[] => nodes.map((node) => regionOf[node]);
    const groups = this.rim?.groups.map(regionsOf) ?? [[...sizes.keys()]];
    const settled = new Set(this.rim ? regionsOf(this.rimNodes) : sizes.keys());
    for (const group of groups) {
      const largest = maxBy(group, (it) => sizes.get(it)!);
      for (const region of group) if (region !== largest) settled.delete(region);
    }
    return settled;
  }
}

class RegionCounter {
  private readonly splits: Splits;

  constructor(readonly graph: ConnectivityGraph) {
    this.splits = new Splits(graph);
  }

  /** How many regions the nodes lie in. It costs the size of all but the largest. */
  regionsAmong(nodes: readonly number[]): number {
    const seeds = new Set(nodes.filter((node) => this.graph.isPossible(node)));
    const ended = this.splits.find(seeds, Infinity)!;
    const found = new Set(ended.flat());
    return ended.length + Number([...seeds].some((node) => !found.has(node)));
  }
}
