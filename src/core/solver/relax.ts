import { copied } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { NO_CELL } from '../grid/grid';
import { Budget } from './budget';
import type { Problem } from './problem';
import { Wave } from './wave';

/** No option of `cell` can lie beside any of its neighbour `source`. */
export interface Cut {
  readonly cell: number;
  readonly source: number;
}

/**
 * Parts the neighbours that contradict each other before any choice is made, so that the rest of
 * an impossible problem can still be solved and shown. Contradictions are met near `origins`.
 */
export function relax(
  problem: Problem,
  origins: readonly number[],
  checkpoint: Checkpoint,
): { relaxed: Problem; cuts: Cut[] } {
  const neighbours = copied(problem.neighbours(), checkpoint);
  const relaxed = { ...problem, neighbours: () => neighbours, isUniform: false };

  const wave = new Wave(relaxed, new Budget(Infinity, checkpoint));
  const cuts: Cut[] = [];
  for (const cells of [origins, new Int32Array(wave.size).keys()]) {
    for (const cell of cells) {
      wave.revisit(cell);
      wave.budget.spend(1);
    }
    for (let cell = wave.propagate(); cell !== NO_CELL; cell = wave.propagate()) {
      wave.disconnect(cell, wave.culprit);
      wave.disconnect(wave.culprit, cell);
      cuts.push({ cell, source: wave.culprit });
    }
  }
  // Keeping what was narrowed before each cut confines the damage to the cut itself.
  return { relaxed: { ...relaxed, start: wave.rows.clone(checkpoint) }, cuts };
}
