/** Moves that make a way or break one, for each kind of movement. */
import type { Movement } from '../../document/model';
import { lengthOf } from '../../grid/geometry';
import { NO_CELL } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { Memo } from '../../memo';
import type { Point } from '../../points';
import { BitRows } from '../../solver/bit-rows';
import type { Move } from '../../solver/constraint';
import type { PassageIndex } from '../../solver/propagators/connectivity-graph';
import type { Random } from '../../solver/random';
import { TERRAIN, terrainOf } from '../../walks/jump-graph';
import type { JumpGraph } from '../../walks/jump-graph';
import type { CompileContext } from '../constraint-kind';
import { splitOptions } from '../options';
import { passagesOf } from './ports';

export interface WayBuilder {
  /** A new way from a cell that one can be in, mostly towards the target. */
  extend(cell: number, target: number, random: Random): Move;
  /** Breaks the move between two cells. */
  cut(from: number, to: number): Move;
}

/** One time in this many, a way goes off anywhere, to get round what is in its path. */
const STRAYS = 4;
const LONGEST_DIG = 4;

export function passageBuilder(context: CompileContext): WayBuilder {
  const { directions, allNeighbours } = context;
  const [grid, { passagesAt }] = [gridOf(context.map), passagesOf(context)];
  const known = new Memo<PassageIndex, BitRows>(2 * directions.length);
  const beside = (cell: number, way: number): number =>
    allNeighbours()[cell * directions.length + way];
  const side = (cell: number, way: number, isOpen: boolean): Move[number] => {
    const index = passagesAt(cell);
    const leaves = (byLane: readonly number[]): boolean =>
      byLane.some((ports, lane) => ports !== 0 && lane % directions.length === way);
    const suits = (option: number): boolean => index.passages[option].some(leaves) === isOpen;
    const options = (): BitRows =>
      BitRows.single(index.passages.length, [...index.passages.keys()].filter(suits));
    return { cell, allowed: known.of(index, [way, isOpen], options) };
  };
  const { plan } = grid;
  const centreOf = (cell: number): Point =>
    plan.geometry.centre(plan.placeOf(cell % plan.cellCount));
  const levelOf = (cell: number): number => Math.floor(cell / plan.cellCount);
  const waysFrom = (cell: number): number[] =>
    [...directions.keys()].filter((it) => beside(cell, it) !== NO_CELL);
  return {
    extend(from, target, random) {
      const to = centreOf(target);
      const distanceOf = (cell: number): number =>
        lengthOf({ from: centreOf(cell), to }) + Math.abs(levelOf(cell) - levelOf(target));
      const move: Move[number][] = [];
      for (let [cell, left] = [from, 1 + random.below(LONGEST_DIG)]; left > 0; left--) {
        const ways = waysFrom(cell);
        const nearer = ways.filter((it) => distanceOf(beside(cell, it)) < distanceOf(cell));
        if (ways.length === 0) return [{ cell }];
        const way = random.oneOf(nearer.length > 0 && random.below(STRAYS) > 0 ? nearer : ways);
        move.push(side(cell, way, true), side(beside(cell, way), directions[way].opposite, true));
        if ((cell = beside(cell, way)) === target) break;
      }
      return move;
    },
    cut: (from, to) =>
      waysFrom(from)
        .filter((way) => beside(from, way) === to)
        .map((way) => side(from, way, false)),
  };
}

/** `below` is the terrain of the earlier layers. */
export function jumpBuilder(
  context: CompileContext,
  movement: Movement,
  graph: JumpGraph,
  below: Uint8Array,
): WayBuilder {
  const { jumpUp, jumpAcross } = movement;
  const grid = gridOf(context.map);
  const [solid, floor] = [TERRAIN.solid, TERRAIN.solid | TERRAIN.platform].map((bits) =>
    splitOptions(context, (variant) => (terrainOf(movement, variant) & bits) !== 0),
  );
  const floorUnder = (cell: number): Move => {
    const under = graph.step(cell, 0, 1);
    return under === NO_CELL || below[under] & (TERRAIN.solid | TERRAIN.platform)
      ? []
      : [{ cell: under, allowed: floor.counted }];
  };
  return {
    extend(from, target, random) {
      const [start, goal] = [grid.placeOf(from), grid.placeOf(target)];
      const strays = random.below(STRAYS) === 0;
      const way = (!strays && Math.sign(goal.x - start.x)) || random.oneOf([-1, 1]);
      const aim = Math.abs(goal.x - start.x) <= jumpAcross && !strays;
      const run = (aim && Math.abs(goal.x - start.x)) || 1 + random.below(jumpAcross);
      const climb = aim
        ? Math.min(jumpUp, start.y - goal.y)
        : random.below(2 * jumpUp + 2) - jumpUp - 1;
      const cells = [from];
      const go = (steps: number, east: number, south: number): void => {
        for (let step = 0; step < steps; step++) cells.push(graph.step(cells.at(-1)!, east, south));
      };
      go(climb, 0, -1);
      go(run, way, 0);
      go(-climb, 0, 1);
      if (cells.includes(NO_CELL)) return [{ cell: from }];
      return [
        ...cells.map((cell) => ({ cell, allowed: solid.others })),
        ...floorUnder(from),
        ...floorUnder(cells.at(-1)!),
      ];
    },
    cut: (_from, to) => [{ cell: to, allowed: solid.counted }],
  };
}
