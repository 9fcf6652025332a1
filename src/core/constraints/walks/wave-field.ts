/** A full wave as a playfield, kept up to date, and the moves that a local search can make on it. */
import type { MapLayer } from '../../document/model';
import type { Variant } from '../../document/tiles/variants';
import { NO_CELL } from '../../grid/grid';
import { latticeOf } from '../../grid/grids';
import type { BitRows } from '../../solver/bit-rows';
import type { Constraint, Move, Shortfall } from '../../solver/constraint';
import { Memo } from '../../memo';
import { mayLieBeside } from '../../solver/options';
import { ConnectivityGraph } from '../../solver/propagators/connectivity-graph';
import { countConstraint } from '../../solver/propagators/count';
import type { Random } from '../../solver/random';
import type { Wave } from '../../solver/wave';
import { JumpGraph, terrainOf } from '../../walks/jump-graph';
import type { Flood, MoveGraph } from '../../walks/move-graph';
import { cellsTagged, drawnBelow, terrainIn } from '../../walks/playfield';
import type { Playfield } from '../../walks/playfield';
import type { CompileContext } from '../constraint-kind';
import { splitOptions } from '../options';
import { jumpBuilder, passageBuilder } from './builders';
import type { WayBuilder } from './builders';
import { passagesOf } from './ports';

export function objectiveOf(
  context: CompileContext,
  assess: (field: WaveField) => Shortfall | undefined,
): Constraint['objective'] {
  return (wave) => {
    const field = new WaveField(wave, context);
    return { notice: (cell) => field.notice(cell), assess: () => assess(field) };
  };
}

/** A move may begin this many steps behind the front. */
const MOST_SLACK = 10;
const RECENT_TARGETS = 4;
const MOST_CANDIDATES = 16;

/** By cell: the steps to the nearest of some sources, and that source. */
interface Steps {
  readonly steps: Int32Array;
  readonly nearest: Int32Array;
}

interface Tagged extends ReturnType<typeof splitOptions> {
  readonly below: readonly number[];
  readonly own: Set<number>;
}

export class WaveField implements Playfield {
  readonly map: MapLayer;
  readonly graph: MoveGraph;
  readonly builder: WayBuilder;
  private readonly update: (cell: number) => void;
  /** Most targets are markers, which stay where they are from move to move. */
  private readonly knownSteps = new Memo<WaveField, Steps>(RECENT_TARGETS);
  private readonly byTag = new Map<string, Tagged>();

  constructor(
    private readonly wave: Wave,
    private readonly context: CompileContext,
  ) {
    const { map, variants } = context;
    const { movement } = (this.map = map);
    if (movement) {
      const below = terrainIn(movement, variants, drawnBelow(map), wave.size);
      const terrain = below.slice();
      const graph = new JumpGraph(latticeOf(map), movement, terrain, (moves) =>
        wave.budget.spend(moves),
      );
      this.update = (cell) =>
        (terrain[cell] = below[cell] | terrainOf(movement, this.variantAt(cell)));
      terrain.forEach((_, cell) => this.update(cell));
      [this.graph, this.builder] = [graph, jumpBuilder(context, movement, graph, below)];
    } else {
      const graph = new ConnectivityGraph(wave, passagesOf(context));
      this.update = (cell) => graph.update(cell, wave.rows);
      [this.graph, this.builder] = [graph, passageBuilder(context)];
    }
  }

  notice(cell: number): void {
    this.update(cell);
    for (const { own, counted } of this.byTag.values()) {
      if (this.wave.rows.hasSomeOf(cell, counted)) own.add(cell);
      else own.delete(cell);
    }
  }

  cellsTagged(tag: string): number[] {
    const { below, own } = this.tagged(tag);
    return below.length > 0 ? [...new Set([...below, ...own])] : [...own];
  }

  /** Takes the tag from one cell that has it, if there is any, to one of the places. */
  relocate(
    tag: string,
    places: readonly number[],
    random: Random,
    from: readonly number[] = [],
  ): Move | undefined {
    const { counted, others, own } = this.tagged(tag);
    const { start } = this.wave.problem;
    const open = places.filter((cell) => !own.has(cell) && start.hasSomeOf(cell, counted));
    if (open.length === 0) return undefined;
    const old = from.filter((cell) => own.has(cell) && start.hasSomeOf(cell, others));
    return [
      { cell: this.likeliest(open, counted, random), allowed: counted },
      ...(old.length > 0 ? [{ cell: random.oneOf(old), allowed: others }] : []),
    ];
  }

  /** How many steps a flood ends from the nearest of the targets, and moves that go on from there. */
  approach(flood: Flood, targets: readonly number[]): Shortfall {
    const reached = flood.cells();
    const { steps, nearest } = this.knownSteps.of(this, targets, () => this.stepsFrom(targets));
    this.wave.budget.spend(1 + (this.wave.size >> 2));
    const gap = reached.reduce((least, cell) => Math.min(least, steps[cell]), this.wave.size);
    return {
      distance: 1 + gap,
      propose: (random) => {
        const slack = random.below(1 + random.below(MOST_SLACK));
        const front = reached.filter((cell) => steps[cell] <= gap + slack);
        if (front.length === 0) return [{ cell: random.below(this.wave.size) }];
        const cell = random.oneOf(front);
        return random.below(4) === 0
          ? [{ cell }]
          : this.builder.extend(cell, nearest[cell], random);
      },
    };
  }

  private stepsFrom(sources: readonly number[]): Steps {
    const { size, directions } = this.wave;
    const neighbours = this.context.allNeighbours();
    const [steps, nearest] = [new Int32Array(size).fill(size), new Int32Array(size)];
    const open = [...sources];
    for (const cell of open) [steps[cell], nearest[cell]] = [0, cell];
    for (const cell of open) {
      for (let slot = cell * directions; slot < (cell + 1) * directions; slot++) {
        const next = neighbours[slot];
        if (next === NO_CELL || steps[next] < size) continue;
        steps[next] = steps[cell] + 1;
        nearest[next] = nearest[cell];
        open.push(next);
      }
    }
    return { steps, nearest };
  }

  /** Of a few cells by chance, one where some of the options would fit as its neighbours are. */
  private likeliest(cells: readonly number[], options: BitRows, random: Random): number {
    const { wave } = this;
    const fits = (cell: number, option: number): boolean =>
      [...wave.neighbours.subarray(cell * wave.directions, (cell + 1) * wave.directions)].every(
        (next, direction) =>
          next === NO_CELL ||
          mayLieBeside(wave.problem.kernel.options, option, direction, wave.rows.only(next)),
      );
    const members = options.members(0);
    const some = Array.from({ length: 1 + random.below(MOST_CANDIDATES) }, () =>
      random.oneOf(cells),
    );
    return (
      some.find((cell) =>
        members.some((it) => wave.problem.start.has(cell, it) && fits(cell, it)),
      ) ?? some[0]
    );
  }

  private tagged(tag: string): Tagged {
    if (!this.byTag.has(tag)) {
      const { context, wave } = this;
      const options = splitOptions(context, ({ tags }) => tags.includes(tag));
      const own = new Set<number>();
      for (let cell = 0; cell < wave.size; cell++)
        if (wave.rows.hasSomeOf(cell, options.counted)) own.add(cell);
      this.byTag.set(tag, { ...options, own, below: cellsTaggedBelow(context, tag) });
    }
    return this.byTag.get(tag)!;
  }

  private variantAt(cell: number): Variant | undefined {
    const { variants, table } = this.context;
    return variants[table.variantOf[this.wave.rows.only(cell)]];
  }
}

export function cellsTaggedBelow({ map, variants }: CompileContext, tag: string): number[] {
  return cellsTagged({ map, variants, cells: new Int32Array() }, tag);
}

/** At least that many cells have the tag. It is implied by a constraint, and makes plain when that is hopeless. */
export function needing(context: CompileContext, tag: string, least: number): Constraint[] {
  const min = least - cellsTaggedBelow(context, tag).length;
  const options = splitOptions(context, ({ tags }) => tags.includes(tag));
  return min > 0 ? [countConstraint({ ...options, min, max: Infinity })] : [];
}
