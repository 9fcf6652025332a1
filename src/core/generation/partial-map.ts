/** Fills a map that has no solution as far as it can, so that the author sees the fault in its setting. */
import { UNINTERRUPTED } from '../checkpoint';
import { constraintsOf, withConstraints } from '../constraints/constraints';
import { EMPTY } from '../document/maps/layout';
import { presetVariants } from '../document/maps/presets';
import type { MapLayer } from '../document/model';
import { indexAt } from '../points';
import type { Rules } from '../rules/rules';
import type { PartialSolution } from '../solver/propagate-start';
import { relax } from '../solver/relax';
import type { Running } from '../solver/running';
import { isPlainlyImpossible } from '../solver/solve';
import type { Solution } from '../solver/solve';
import { buildProblem } from './build-problem';
import { search } from './search';
import type { Controls } from './search';

export function* partialMap(
  rules: Rules,
  map: MapLayer,
  failed: Solution,
  controls: Controls,
): Running<PartialSolution> {
  const { checkpoint = UNINTERRUPTED } = controls;
  const givesUp = map.recovery === 'stop' || map.recovery === 'restart';
  // Where such a search stopped is the very thing to show.
  if (givesUp && failed.outcome === 'budget') return failed;

  // Blocks stay, as presets do, or the author would build on without seeing any of it.
  const free: MapLayer = { ...withConstraints(map, []), built: map.built, recovery: 'repair' };
  const hasConstraints = constraintsOf(map).length > constraintsOf(free).length;
  const freely = hasConstraints
    ? yield* search(buildProblem(rules, free, checkpoint), free, controls)
    : failed;
  if (freely.outcome === 'solved') return freely;
  const parted =
    freely.outcome === 'impossible' ? yield* solveAroundClashes(rules, free, controls) : undefined;
  // Repair and backtracking undo their work as they fail, so a search that does not shows more.
  return (
    parted ??
    (yield* search(buildProblem(rules, free, checkpoint), { ...free, recovery: 'stop' }, controls))
  );
}

/**
 * Solves the map with its contradictions cut out. Presets stay, even when they clash; other cells
 * that nothing fits are left empty. Gives nothing when the fault shows only after choices are made.
 */
function* solveAroundClashes(
  rules: Rules,
  map: MapLayer,
  controls: Controls,
): Running<PartialSolution | undefined> {
  const { checkpoint = UNINTERRUPTED } = controls;
  const problem = buildProblem(rules, map, checkpoint);
  const { start, table } = problem;
  if (table.size === 0) return undefined;
  const presets = new Map(map.presets.map((preset) => [indexAt(map, preset), preset]));
  const emptied = new Set<number>();

  for (let cell = 0; cell < start.rows; cell++) {
    if (cell % map.width === 0) checkpoint();
    if (!start.isEmpty(cell)) continue;
    emptied.add(cell);
    const preset = presets.get(cell);
    const standIns = preset ? presetVariants(rules.variants, preset) : [];
    for (const variant of standIns.length > 0 ? standIns : rules.variants.list.keys()) {
      for (const option of table.optionsShowing(cell, variant)) start.add(cell, option);
    }
    // No pattern may show the preset's colour.
    if (start.isEmpty(cell)) start.add(cell, 0);
  }
  const { relaxed, cuts } = relax(problem, [...presets.keys()], checkpoint);
  for (const { cell, source } of cuts) {
    emptied.add(presets.has(cell) && !presets.has(source) ? source : cell);
  }
  if (emptied.size === 0) return undefined;

  // The links beside a mask reach across the cuts.
  const constraints =
    relaxed.constraints.length > 0 && isPlainlyImpossible(relaxed) ? [] : relaxed.constraints;
  const parted = { ...problem, ...relaxed, constraints };
  const { cells } = yield* search(parted, map, { ...controls, isWhole: true });
  for (const cell of emptied) {
    const preset = presets.get(cell);
    const wanted = preset ? presetVariants(rules.variants, preset) : [];
    if (!wanted.includes(cells[cell])) cells[cell] = wanted.at(0) ?? EMPTY;
  }
  return { cells, emptied: [...emptied] };
}
