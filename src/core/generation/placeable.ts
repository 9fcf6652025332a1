import type { Checkpoint } from '../checkpoint';
import { maskOf } from '../document/areas';
import { withoutStoredCells } from '../document/maps/choose-map';
import type { MapLayer } from '../document/model';
import { indexAt, samePoint } from '../points';
import type { Point } from '../points';
import type { Rules } from '../rules/rules';
import { Budget } from '../solver/budget';
import { failingOptions } from '../solver/propagate-start';
import { buildProblem } from './build-problem';

/** It answers while the pointer moves, so it stops trying variants after this much work. */
const STEPS = 200_000;

/**
 * The variants with which a preset at that place would leave no map. Each is proved, by propagation
 * alone, so one that fails only after further choices is not among them. Where the rest of the map
 * is impossible already, it blames none.
 */
export function unplaceableAt(
  rules: Rules,
  map: MapLayer,
  place: Point,
  checkpoint: Checkpoint,
): number[] {
  const variants = [...rules.variants.list.keys()];
  const cell = indexAt(map, place);
  if (maskOf(map)?.[cell]) return variants;

  const anything = { ...place, tiles: rules.tiles.map(({ id }) => id) };
  const presets = [...map.presets.filter((preset) => !samePoint(preset, place)), anything];
  const problem = buildProblem(rules, { ...withoutStoredCells(map), presets }, checkpoint);
  const failing = failingOptions(problem, cell, new Budget(STEPS, checkpoint));
  problem.kernel.release();
  return variants.filter(
    (variant) =>
      failing.size > 0 &&
      problem.table.optionsShowing(cell, variant).every((option) => failing.has(option)),
  );
}
