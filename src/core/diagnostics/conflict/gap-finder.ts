/** Works out which edges a cell would need, by solving its surroundings without it. */
import type { Checkpoint } from '../../checkpoint';
import { maskOf } from '../../document/areas';
import type { Edge, MapLayer, RuleSource } from '../../document/model';
import { buildProblem } from '../../generation/build-problem';
import type { CompiledProblem } from '../../generation/encoding';
import type { Side } from '../../grid/cell-type';
import { directionsOf } from '../../grid/directions';
import { NO_CELL } from '../../grid/grid';
import type { HalfEdge } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { groundSockets, matchingSockets, needAcross, soleSocket } from '../../rules/gaps';
import type { Gap, Need } from '../../rules/gaps';
import type { Rules } from '../../rules/rules';
import { Budget } from '../../solver/budget';
import { EMPTY } from '../../solver/problem';
import type { Problem } from '../../solver/problem';
import { relax } from '../../solver/relax';
import { isPlainlyImpossible } from '../../solver/solve';
import { Wave } from '../../solver/wave';
import { limitsAt } from '../map/cell-options';

/** A map without its counts and joins, in which one cell at a time is cut off from the rest. */
export class GapFinder {
  private readonly problem: CompiledProblem;
  private readonly grounds: ReadonlySet<string | undefined>;
  /** The cells that no tile fits even on its own. They stay cut off. */
  private readonly unfillable: number[] = [];

  constructor(
    private readonly source: RuleSource,
    private readonly rules: Rules,
    private readonly map: MapLayer,
    /** Where contradictions spread from. */
    private readonly origins: readonly number[],
    private readonly checkpoint: Checkpoint,
  ) {
    this.problem = { ...buildProblem(rules, map, checkpoint), constraints: [], isUniform: false };
    this.grounds = groundSockets(source);
    const { start } = this.problem;
    for (let cell = 0; cell < start.rows; cell++) {
      if (!start.isEmpty(cell)) continue;
      this.unfillable.push(cell);
      start.add(cell, 0);
    }
  }

  /** The first cells where propagation from the origins meets a contradiction. */
  meetingCells(): number[] {
    if (this.unfillable.length > 0) return this.unfillable.slice(0, 1);
    const cut = relax(this.problem, this.origins, this.checkpoint).cuts.at(0);
    return cut ? [cut.cell, cut.source] : [];
  }

  /** Whether propagation finds no contradiction once the cell is taken out. */
  isClearedBy(cell: number): boolean {
    return !isPlainlyImpossible(this.without(cell));
  }

  /**
   * The edges that the cell needs with its simplest neighbours. The most constrained side is first.
   */
  gapAt(cell: number): Gap {
    const { map, checkpoint } = this;
    const { relaxed } = relax(this.without(cell), this.origins, checkpoint);
    const wave = new Wave(relaxed, new Budget(Infinity, checkpoint));
    const grid = gridOf(map);
    const sides = grid.cellType.sides
      .map((side) => {
        const far = grid.neighbour(cell, side);
        const neighbour = far && !maskOf(map)?.[far.cell] ? far.cell : NO_CELL;
        const isOpen =
          neighbour !== NO_CELL && neighbour !== cell && !this.unfillable.includes(neighbour);
        return { side, neighbour, choices: isOpen ? wave.rows.members(neighbour).length : 0 };
      })
      .sort((a, b) => a.choices - b.choices);

    const gap: Record<Side, Need> = {};
    for (const { side, neighbour, choices } of sides) {
      const border = neighbour === NO_CELL ? map.border[grid.borderFacedBy(cell, side)] : undefined;
      const socket = border ?? limitsAt(map, { ...grid.placeOf(cell), side }).painted.at(0);
      if (choices > 0) gap[side] = this.settleOn(wave, side, grid.neighbour(cell, side)!);
      else if (socket) gap[side] = { edge: matchingSockets(this.source.sockets, [socket]) };
    }
    const isGround = ([, { edge }]: [string, Need]): number => Number(this.isGround(edge));
    return Object.fromEntries(Object.entries(gap).sort((a, b) => isGround(a) - isGround(b)));
  }

  release(): void {
    this.problem.kernel.release();
  }

  private isGround(edge: Edge): boolean {
    return this.grounds.has(soleSocket(edge));
  }

  /** Decides a neighbour: for a ground if it can, and else for the commonest tile. */
  private settleOn(wave: Wave, side: Side, { cell: neighbour, side: facing }: HalfEdge): Need {
    const { variantOf, weights } = this.problem.table;
    const choices = wave.rows
      .members(neighbour)
      .filter((option) => variantOf[option] !== EMPTY)
      .map((option) => {
        const variant = this.rules.variants.list[variantOf[option]];
        const need = needAcross(this.rules, side, variant, facing);
        return { option, need, isGround: Number(this.isGround(need.edge)) };
      })
      .sort((a, b) => b.isGround - a.isGround || weights[b.option] - weights[a.option]);
    for (const { option, need } of choices) {
      const { trailMark } = wave;
      wave.choose(neighbour, option);
      if (wave.propagate() === NO_CELL) return need;
      wave.undo(trailMark);
    }
    return choices[0].need;
  }

  private without(cell: number): Problem {
    const neighbours = this.problem.neighbours().slice();
    const directions = directionsOf(gridOf(this.map));
    for (const loose of [cell, ...this.unfillable]) {
      directions.forEach(({ opposite }, direction) => {
        const slot = loose * directions.length + direction;
        if (neighbours[slot] === NO_CELL) return;
        neighbours[neighbours[slot] * directions.length + opposite] = NO_CELL;
        neighbours[slot] = NO_CELL;
      });
    }
    return { ...this.problem, neighbours: () => neighbours };
  }
}
