/** Works back from the variants of a finished map to the options that made it. */
import type { Checkpoint } from '../../checkpoint';
import { NO_CELL } from '../../grid/grid';
import { pointAt } from '../../points';
import { UNKNOWN } from '../../rules/overlapping/window-index';
import { OUTSIDE, WindowReader } from '../../rules/overlapping/windows';
import { BitRows } from '../../solver/bit-rows';
import { Budget } from '../../solver/budget';
import { EMPTY } from '../../solver/problem';
import { relax } from '../../solver/relax';
import { finish } from '../../solver/running';
import { REPAIR_STEPS_PER_CELL, Search } from '../../solver/search';
import type { CompiledProblem } from '../encoding';
import type { PatternEncoding } from './pattern-encoding';

/** By cell: its option, or EMPTY where the map has a hole, or a window that is no pattern. */
export function matchPatterns(
  encoding: PatternEncoding,
  problem: CompiledProblem,
  variants: Int32Array,
  checkpoint: Checkpoint,
): Int32Array {
  const { table } = problem;
  const { blank } = table;
  const grid = problem.lattice!;
  const options = table.optionsIn(variants);

  const seen = variants.map((variant, cell) => (options[cell] === blank ? OUTSIDE : variant));
  const reader = new WindowReader(grid, seen, encoding.patterns.n);
  const partlyHidden = new Map<number, number[]>();
  for (let cell = 0; cell < options.length; cell++) {
    if (cell % grid.width === 0) checkpoint();
    if (options[cell] === blank) continue;
    const window = reader.at(pointAt(grid, cell));
    options[cell] = EMPTY;
    if (window.includes(EMPTY)) continue;
    if (window.includes(OUTSIDE)) {
      const showing = table.optionsShowing(cell, variants[cell]);
      const allowed = showing.filter((option) => problem.start.has(cell, option));
      if (allowed.length > 0) partlyHidden.set(cell, allowed);
    } else {
      const state = encoding.find(window);
      if (state !== UNKNOWN) options[cell] = table.optionAt(cell, state);
    }
  }
  return partlyHidden.size > 0 ? withHidden(problem, options, partlyHidden, checkpoint) : options;
}

/** A window that reaches past the edge, or under the mask, takes any option that agrees with the rest. */
function withHidden(
  problem: CompiledProblem,
  options: Int32Array,
  choices: ReadonlyMap<number, readonly number[]>,
  checkpoint: Checkpoint,
): Int32Array {
  const { kernel } = problem;
  const { directions } = kernel.options;
  const isHole = (cell: number): boolean => options[cell] === EMPTY && !choices.has(cell);
  const start = new BitRows(options.length, problem.table.size);
  options.forEach((known, cell) => {
    // A hole has no neighbours here, so any one option will do for it.
    for (const option of choices.get(cell) ?? [Math.max(0, known)]) start.add(cell, option);
  });
  const neighbours = problem
    .neighbours()
    .map((other, slot) =>
      isHole(other) || isHole(Math.floor(slot / directions)) ? NO_CELL : other,
    );

  const { relaxed } = relax(
    { kernel, start, neighbours: () => neighbours, constraints: [] },
    [],
    checkpoint,
  );
  const search = new Search(relaxed, {
    seed: 0,
    order: 'fewest',
    recovery: 'repair',
    stride: Infinity,
    budget: new Budget(REPAIR_STEPS_PER_CELL * options.length, checkpoint),
    effort: { observations: 0, contradictions: 0 },
  });
  const found = finish(search.repairOnce());
  return found?.map((option, cell) => (isHole(cell) ? EMPTY : option)) ?? options;
}
