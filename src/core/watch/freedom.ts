/** How free each cell of a finished map was, however the map came to be. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { withConstraints } from '../constraints/constraints';
import type { MapLayer } from '../document/model';
import { buildProblem } from '../generation/build-problem';
import { optionsOfMap } from '../generation/encoding';
import { NO_CELL } from '../grid/grid';
import type { Rules } from '../rules/rules';
import { Budget } from '../solver/budget';
import { mayLieBeside } from '../solver/options';
import { EMPTY } from '../solver/problem';
import { Random } from '../solver/random';
import { Wave } from '../solver/wave';
import { checkWatchable } from './recording-writer';
import { SetPool } from './set-pool';

/**
 * Lays the map's own tiles again, in the map's order, and gives each cell's entropy in bits at its
 * turn: 0 if the cells before it left no choice, and NaN if it has no tile. A recording would not
 * do, since no one search made a map that has been edited or kept.
 */
export function freedomOf(
  rules: Rules,
  map: MapLayer,
  cells: Int32Array,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Float32Array {
  checkWatchable(map, 'for the entropy overlay');
  const freedom = Float32Array.from(cells, (variant) => (variant === EMPTY ? NaN : 0));
  if (freedom.every(Number.isNaN)) return freedom;

  const problem = buildProblem(rules, withConstraints(map, []), checkpoint);
  const { table, start, kernel } = problem;
  const options = optionsOfMap(problem, cells, checkpoint);
  options.forEach((option, cell) => {
    // An empty cell is cut off from its neighbours, so any one option will do for it.
    if (option === EMPTY) start.setOnly(cell, 0);
    else start.add(cell, option);
  });
  const waveOptions = { order: map.order, random: new Random(map.seed) };
  const wave = new Wave(problem, new Budget(Infinity, checkpoint), waveOptions);
  cutIllegalSeams(wave, options);
  for (let cell = 0; cell < wave.size; cell++) wave.revisit(cell);

  const pool = new SetPool(table);
  // No propagation can fail, since the map itself is a solution.
  for (wave.propagate(); wave.undecided > 0; wave.propagate()) {
    const { cell } = wave.propose();
    freedom[cell] = pool.entropies[pool.numberOf(wave.rows, cell)];
    wave.forgetHistory();
    wave.choose(cell, options[cell]);
  }
  kernel.release();
  return freedom;
}

/** Leaves out the seams that are illegal or have an empty cell. */
function cutIllegalSeams(wave: Wave, options: Int32Array): void {
  const { directions, problem } = wave;
  wave.neighbours.forEach((other, slot) => {
    if (other === NO_CELL) return;
    const cell = Math.floor(slot / directions);
    const [near, far] = [options[cell], options[other]];
    const agree =
      near !== EMPTY &&
      far !== EMPTY &&
      mayLieBeside(problem.kernel.options, near, slot % directions, far);
    if (agree) return;
    wave.disconnect(cell, other);
    wave.disconnect(other, cell);
  });
}
