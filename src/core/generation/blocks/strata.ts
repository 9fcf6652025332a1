/** A map to begin modifying from: each level is one state, such as earth, grass or air. */
import { mayLieBeside } from '../../solver/options';
import { EMPTY } from '../../solver/problem';
import type { Problem } from '../../solver/problem';
import { UP, isCap } from '../../grid/cube/cube-cell';
import { directionsOf } from '../../grid/directions';
import type { Grid } from '../../grid/grid';
import type { OptionTable } from '../option-table';

/** A column of states from the floor up to some level. */
interface Column {
  readonly states: readonly number[];
  readonly score: number;
}

/**
 * By cell: its option, or EMPTY where its start forbids the level's state. Of all strata, these are
 * forbidden in the fewest cells, and then the most like `hint`, a part of a solution (Viterbi).
 */
export function strataOf(
  { kernel: { options }, start }: Problem,
  table: OptionTable,
  grid: Grid,
  hint: Int32Array,
): Int32Array | undefined {
  const directions = directionsOf(grid);
  const [up, size] = [directions.findIndex(({ side }) => side === UP), grid.plan.cellCount];
  const plain = [...table.encoding.weights.keys()].filter((state) =>
    directions.every(({ side }, way) => isCap(side) || mayLieBeside(options, state, way, state)),
  );
  const scoreOf = (state: number, level: number): number => {
    let score = 0;
    for (let cell = level * size; cell < (level + 1) * size; cell++) {
      const option = table.optionAt(cell, state);
      if (start.has(cell, option)) score += grid.cellCount + Number(hint[cell] === option);
    }
    return score;
  };
  const bestOf = (columns: readonly Column[]): Column | undefined =>
    columns.toSorted((a, b) => b.score - a.score).at(0);

  let columns: readonly Column[] = [{ states: [], score: 0 }];
  for (let level = 0; level < grid.levels; level++) {
    const lower = columns;
    columns = plain.flatMap((state) => {
      const below = bestOf(
        lower.filter(
          ({ states }) => level === 0 || mayLieBeside(options, states.at(-1)!, up, state),
        ),
      );
      return below
        ? { states: [...below.states, state], score: below.score + scoreOf(state, level) }
        : [];
    });
  }
  const best = bestOf(columns);
  return (
    best &&
    hint.map((_, cell) => {
      const option = table.optionAt(cell, best.states[Math.floor(cell / size)]);
      return start.has(cell, option) ? option : EMPTY;
    })
  );
}
