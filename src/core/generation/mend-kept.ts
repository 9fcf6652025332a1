/** Mends a kept layer round what was painted on it. Faults elsewhere are the author's, and stay. */
import { findHoles, findUnfounded } from '../checker/faults';
import { UNINTERRUPTED } from '../checkpoint';
import { constraintsOf, findUnmetConstraints, withConstraints } from '../constraints/constraints';
import { clipped, flagsOf } from '../document/areas';
import type { MapLayer } from '../document/model';
import { neighbourTable, withoutSeamsAmong } from '../grid/directions';
import { NO_CELL } from '../grid/grid';
import { gridOf } from '../grid/grids';
import type { Rules } from '../rules/rules';
import { Nearby } from '../solver/nearby';
import { EMPTY } from '../solver/problem';
import type { Running } from '../solver/running';
import { buildProblem } from './build-problem';
import type { CompiledProblem } from './encoding';
import { search } from './search';
import type { Controls } from './search';

/** How many steps from a stroke cells may change. The least that will do is taken. */
const REACHES = [1, 2, 4, 8, 16];

/** `cells` are the kept ones. They are given back as they are if no mending is found. */
export function* mendKept(
  rules: Rules,
  map: MapLayer,
  cells: Int32Array,
  controls: Controls,
): Running<Int32Array> {
  if (!map.kept?.painted) return cells;
  const { checkpoint = UNINTERRUPTED } = controls;
  const isPainted = flagsOf(map, clipped(map.kept.painted, map));
  // A stroke on a layer below may have been mended well beyond its own cells.
  for (const fault of findUnfounded(rules, map, cells))
    if ('cell' in fault) isPainted[fault.cell] = 1;

  const loose: MapLayer = { ...map, kept: undefined, base: map.kept, recovery: 'repair' };
  const meetsConstraints =
    constraintsOf(map).length > 0 &&
    findHoles(map, cells).length === 0 &&
    findUnmetConstraints({ variants: rules.variants.list, map, cells, checkpoint }).length === 0;
  for (const layer of [
    ...(meetsConstraints ? [loose] : []),
    { ...withConstraints(loose, []), built: map.built },
  ]) {
    for (const reach of REACHES) {
      const whole = buildProblem(rules, layer, checkpoint);
      const fenced = fencedIn(whole, neighbourTable(gridOf(map), checkpoint), isPainted, reach);
      if (!fenced) return cells;
      const found = yield* search(fenced.problem, layer, { ...controls, isWhole: true });
      if (found.outcome === 'solved')
        return cells.map((variant, cell) => (fenced.isOpen[cell] ? found.cells[cell] : variant));
    }
  }
  return cells;
}

/** Leaves a choice only near the painted cells that may not stay. Nothing if all of them may. */
function fencedIn(
  problem: CompiledProblem,
  allNeighbours: Int32Array,
  isPainted: Uint8Array,
  reach: number,
): { problem: CompiledProblem; isOpen: Uint8Array } | undefined {
  const { start } = problem;
  const earlier = problem.earlier!.cells;
  const { directions } = problem.kernel.options;
  const mustChange = (cell: number): boolean =>
    isPainted[cell] === 1 && (earlier[cell] === EMPTY || !start.has(cell, earlier[cell]));
  const stroke = [...earlier.keys()].filter(mustChange);
  if (stroke.length === 0 || start.columns === 0) return undefined;

  const nearby = new Nearby(allNeighbours, directions);
  const isOpen = new Uint8Array(start.rows);
  for (let at = nearby.find(stroke, reach) - 1; at >= 0; at--) isOpen[nearby.cells[at]] = 1;
  earlier.forEach((option, cell) => {
    // An old hole holds any option, and is cut off from its neighbours below.
    if (!isOpen[cell]) start.setOnly(cell, Math.max(0, option));
    else if (option !== EMPTY && !mustChange(cell)) start.add(cell, option);
  });
  const isHole = (cell: number): boolean => !isOpen[cell] && earlier[cell] === EMPTY;
  const neighbours = withoutSeamsAmong(
    problem.neighbours(),
    directions,
    (cell) => !isOpen[cell],
  ).map((other, slot) =>
    other !== NO_CELL && (isHole(other) || isHole(Math.floor(slot / directions))) ? NO_CELL : other,
  );
  return { problem: { ...problem, neighbours: () => neighbours, isUniform: false }, isOpen };
}
