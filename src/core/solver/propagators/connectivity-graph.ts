import { filled } from '../../checkpoint';
import { NO_CELL } from '../../grid/grid';
import { BitRows } from '../bit-rows';
import { EMPTY } from '../problem';
import type { Wave } from '../wave';

/**
 * By option, then by passage, then by lane: the ports by which the passage leaves the cell, as bits.
 * Two passages are joined across a seam when they share a port. There is a lane for each direction,
 * and then further rounds of them if a seam has more than 32 ports.
 */
export type PassagePorts = readonly (readonly (readonly number[])[])[];

export const NO_NODE = -1;

/** The same, sorted for asking about many options at once. */
export class PassageIndex {
  /** By passage: the options that do not have so many. */
  readonly lacking: readonly BitRows[];
  /** By passage, then by lane: the options, grouped by their ports. */
  readonly groups: readonly (readonly { ports: number; options: BitRows }[])[];
  /** By option, then by passage, then by lane. */
  readonly ports: Int32Array;

  /** `depth` is at least the most passages that any option has. */
  constructor(
    readonly passages: PassagePorts,
    readonly lanes: number,
    readonly depth: number = passages.reduce((most, { length }) => Math.max(most, length), 1),
  ) {
    const those = (test: (own: PassagePorts[number]) => boolean): BitRows =>
      BitRows.single(
        passages.length,
        [...passages.keys()].filter((option) => test(passages[option])),
      );
    this.ports = new Int32Array(passages.length * this.depth * lanes);
    passages.forEach((own, option) => this.ports.set(own.flat(), option * this.depth * lanes));
    this.lacking = Array.from({ length: this.depth }, (_, passage) =>
      those(({ length }) => length <= passage),
    );
    this.groups = Array.from({ length: this.depth * lanes }, (_, slot) => {
      const portsOf = (own: PassagePorts[number]): number =>
        own.at(Math.floor(slot / lanes))?.[slot % lanes] ?? 0;
      return [...new Set(passages.map(portsOf))]
        .filter((ports) => ports !== 0)
        .map((ports) => ({ ports, options: those((own) => portsOf(own) === ports) }));
    });
  }
}

/** How the options of a problem are walked. */
export interface Passages {
  /** They all have the same depth and lanes. */
  readonly passagesAt: (cell: number) => PassageIndex;
  /** Where one can step from each cell, if that is not just to its neighbours in the problem. */
  readonly neighbours?: () => Int32Array;
}

/**
 * Where one might yet be able to walk. Node `cell * depth + n` is a cell's nth passage, with the
 * ports that it has in any option left. So the graph only loses edges as cells narrow, and is exact
 * when all are decided.
 */
export class ConnectivityGraph {
  readonly depth: number;
  readonly lanes: number;
  readonly size: number;
  /** By node, then by lane. */
  readonly ports: Int32Array;
  /** `link` writes here. */
  readonly linked: Int32Array;
  readonly neighbours: Int32Array;
  private readonly passagesAt: Passages['passagesAt'];
  private readonly certain: Uint8Array;
  private readonly opposites: readonly number[];

  constructor(
    private readonly wave: Wave,
    { passagesAt, neighbours }: Passages,
    rows: BitRows = wave.rows,
  ) {
    this.passagesAt = passagesAt;
    this.neighbours = neighbours?.() ?? wave.neighbours;
    this.depth = passagesAt(0).depth;
    this.lanes = passagesAt(0).lanes;
    this.opposites = wave.problem.kernel.options.opposites;
    this.size = wave.size * this.depth;
    this.ports = new Int32Array(this.size * this.lanes);
    this.certain = new Uint8Array(this.size);
    this.linked = new Int32Array(wave.directions * this.depth);
    for (let cell = 0; cell < wave.size; cell++) {
      this.update(cell, rows);
      wave.budget.spend(1);
    }
  }

  update(cell: number, rows: BitRows): void {
    const { groups, lacking, depth, passages, ports: byOption } = this.passagesAt(cell);
    const only = rows.only(cell);
    if (only !== EMPTY) {
      const span = groups.length;
      for (let slot = 0; slot < span; slot++)
        this.ports[cell * span + slot] = byOption[only * span + slot];
      for (let passage = 0; passage < depth; passage++)
        this.certain[cell * depth + passage] = Number(passage < passages[only].length);
      return;
    }
    for (let slot = 0; slot < groups.length; slot++) {
      let ports = 0;
      for (const group of groups[slot]) {
        if (rows.hasSomeOf(cell, group.options)) ports |= group.ports;
      }
      this.ports[cell * groups.length + slot] = ports;
    }
    for (let passage = 0; passage < depth; passage++) {
      this.certain[cell * depth + passage] = rows.hasSomeOf(cell, lacking[passage]) ? 0 : 1;
    }
  }

  /** Whether the cell has the same ports in both. */
  isAlikeAt(cell: number, other: ConnectivityGraph): boolean {
    const span = this.depth * this.lanes;
    for (let at = cell * span; at < (cell + 1) * span; at++)
      if (this.ports[at] !== other.ports[at]) return false;
    return true;
  }

  cellOf(node: number): number {
    return (node / this.depth) | 0;
  }

  /** Those that are possible. */
  nodesIn(cell: number): number[] {
    const nodes: number[] = [];
    for (let node = cell * this.depth; node < (cell + 1) * this.depth; node++)
      if (this.isPossible(node)) nodes.push(node);
    return nodes;
  }

  isPossible(node: number): boolean {
    const { lanes } = this;
    for (let at = node * lanes; at < (node + 1) * lanes; at++) {
      if (this.ports[at] !== 0) return true;
    }
    return false;
  }

  /** Whether every option left has this passage. */
  isCertain(node: number): boolean {
    return this.certain[node] === 1;
  }

  /** Lists in `linked` the nodes that are joined to this one, and gives their count. */
  link(node: number): number {
    return this.linkBy(node, this.ports);
  }

  /** The same, by other ports than it has now. */
  linkBy(node: number, ports: Int32Array): number {
    const { depth, lanes, linked } = this;
    const { neighbours, opposites } = this;
    const { directions, budget } = this.wave;
    const cell = this.cellOf(node);
    let count = 0;
    for (let lane = 0; lane < lanes; lane++) {
      const own = ports[node * lanes + lane];
      if (own === 0) continue;
      const direction = lane < directions ? lane : lane % directions;
      const other = neighbours[cell * directions + direction];
      if (other === NO_CELL) continue;
      const back = lane - direction + opposites[direction];
      for (let next = other * depth; next < (other + 1) * depth; next++) {
        if ((own & ports[next * lanes + back]) === 0) continue;
        // Two passages are linked once, by the first lane in which they share a port.
        let isFirst = true;
        for (let ago = directions; ago <= lane; ago += directions)
          isFirst &&= (ports[node * lanes + lane - ago] & ports[next * lanes + back - ago]) === 0;
        if (isFirst) linked[count++] = next;
      }
    }
    budget.spend(1);
    return count;
  }

  /** For each possible node, the lowest node that it is joined to. NO_NODE for the others. */
  regions(): Int32Array {
    const regionOf = filled(new Int32Array(this.size), NO_NODE, this.wave.budget.checkpoint);
    const open = new Int32Array(this.size);
    for (let first = 0; first < this.size; first++) {
      this.wave.budget.spend(1);
      if (regionOf[first] !== NO_NODE || !this.isPossible(first)) continue;
      regionOf[(open[0] = first)] = first;
      for (let waiting = 1; waiting > 0;) {
        for (let index = this.link(open[--waiting]) - 1; index >= 0; index--) {
          const next = this.linked[index];
          if (regionOf[next] === NO_NODE) regionOf[(open[waiting++] = next)] = first;
        }
      }
    }
    return regionOf;
  }
}
