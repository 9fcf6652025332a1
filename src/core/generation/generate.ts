import { findHoles, findMapFaults, findUnfounded } from '../checker/faults';
import type { MapFault } from '../checker/faults';
import { findViolations } from '../checker/violations';
import type { Violation } from '../checker/violations';
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { findUnmetConstraints } from '../constraints/constraints';
import type { UnmetConstraint } from '../constraints/constraints';
import { EMPTY, storedCells } from '../document/maps/layout';
import type { Layout } from '../document/maps/layout';
import { layoutOn } from '../document/maps/layout';
import { presetVariants } from '../document/maps/presets';
import type { KeptMap, MapLayer, RuleSource } from '../document/model';
import { patch } from '../document/patch';
import { LayerFields } from '../layers/layer-fields';
import { baseOverBelow } from '../layers/underlay';
import { indexAt } from '../points';
import type { ForeignWindow } from '../rules/overlapping/foreign-windows';
import { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import type { Bias, Guide, Outcome } from '../solver/problem';
import type { Running } from '../solver/running';
import type { Solution } from '../solver/solve';
import { findReachability } from '../walks/reachability';
import type { Reachability } from '../walks/reachability';
import { buildProblem } from './build-problem';
import { likenessGuide } from './likeness/guide';
import { mendKept } from './mend-kept';
import type { OptionTable } from './option-table';
import { needsLoneVariants } from './overlapping/partial-windows';
import { partialMap } from './partial-map';
import { search } from './search';
import type { Controls } from './search';
import { solveSteered } from './steering';

export interface Generation {
  readonly outcome: Outcome | 'kept';
  /** Without a solution, as much of a map as could be made. */
  readonly layout: Layout;
  /** Cells that no tile fits, or whose kept variant no longer exists. */
  readonly emptied: readonly number[];
  readonly violations: readonly Violation[];
  readonly foreign: readonly ForeignWindow[];
  /** Tiles with nothing to stand on, and big tiles that are cut. */
  readonly unfounded: readonly MapFault[];
  /** What a full layout fails to do. */
  readonly unmet: readonly UnmetConstraint[];
  /** By field: the share that it got. Only of a solved layer that has fields. */
  readonly shares?: readonly number[];
  /** Of an endless layer that is impossible: the side of a square that its tiles cannot fill. */
  readonly unfillable?: number;
}

export const NO_FAULTS = {
  emptied: [],
  violations: [],
  foreign: [],
  unfounded: [],
  unmet: [],
} as const;

/** Makes one layer. `generateStack` makes a whole map. */
export function* generate(
  rules: Rules,
  map: MapLayer,
  controls: Controls = {},
): Running<Generation> {
  const { checkpoint = UNINTERRUPTED } = controls;
  const solution = map.kept
    ? yield* restore(rules, map, map.kept, controls)
    : yield* solveMap(rules, map, controls);
  const { outcome } = solution;
  const { cells, emptied } =
    outcome === 'solved' || outcome === 'kept'
      ? solution
      : yield* partialMap(rules, map, solution, controls);
  return describeCells(rules, map, { outcome, cells, emptied }, checkpoint);
}

export function describeCells(
  rules: Rules,
  map: MapLayer,
  { outcome, cells, emptied }: Pick<Generation, 'outcome' | 'emptied'> & { cells: Int32Array },
  checkpoint: Checkpoint,
): Generation {
  const layout = layoutOn(map, rules.variants.names, cells);
  if (outcome === 'solved') {
    // A piece of an endless map is too small a part to judge them by.
    const shares = map.fields && !map.piece && new LayerFields(rules, map).sharesIn(cells);
    return { outcome, layout, ...NO_FAULTS, ...(shares && { shares }) };
  }
  return {
    outcome,
    layout,
    emptied,
    violations: findViolations(rules, map, cells, checkpoint),
    foreign: tileModelOf(rules, map).foreignWindows(map, cells, checkpoint),
    unfounded: findUnfounded(rules, map, cells),
    unmet:
      findHoles(map, cells).length > 0
        ? []
        : findUnmetConstraints({ variants: rules.variants.list, map, cells, checkpoint }),
  };
}

/** Searches, whether or not the map is kept. No solution leaves here before the checker passes it. */
export function* solveMap(
  rules: Rules,
  layer: MapLayer,
  controls: Controls = {},
): Running<Solution> {
  const map = patch(layer, { base: baseOverBelow(rules, layer) });
  const cells = controls.createObserver ? undefined : legalBase(rules, map, controls);
  if (cells)
    return { outcome: 'solved', cells, steps: 0, observations: 0, contradictions: 0, emptied: [] };
  return yield* solveSteered(rules, map, controls, (...once) => solveOnce(rules, ...once));
}

/** Most edits of a stack leave most of its layers legal, and checking is far quicker than solving. */
function legalBase(rules: Rules, map: MapLayer, { checkpoint }: Controls): Int32Array | undefined {
  const cells = map.below && map.base && storedCells(rules.variants, map, map.base);
  if (!cells || findHoles(map, cells).length > 0) return undefined;
  return findMapFaults(rules, map, cells, checkpoint).length === 0 ? cells : undefined;
}

export function* solveOnce(
  rules: Rules,
  map: MapLayer,
  biasFor: (table: OptionTable) => Bias | undefined,
  controls: Controls,
): Running<Solution> {
  const { checkpoint = UNINTERRUPTED } = controls;
  const searchFor = (isStrict: boolean): Running<Solution> => {
    const problem = buildProblem(rules, map, checkpoint, isStrict);
    const bias = biasFor(problem.table);
    // The guide would undo what the fields ask for.
    const guide = bias ? undefined : guideOf(rules, map, problem.table, checkpoint);
    return search({ ...problem, guide, bias }, map, controls);
  };

  // Thin regions look most like the sample where its patterns go on under the mask.
  if (needsLoneVariants(tileModelOf(rules, map), map) && !map.base) {
    const strict = yield* searchFor(true);
    if (
      strict.outcome === 'solved' &&
      findMapFaults(rules, map, strict.cells, checkpoint).length === 0
    )
      return strict;
  }
  const solution = yield* searchFor(false);
  if (solution.outcome === 'solved') assertLegal(rules, map, solution.cells, checkpoint);
  return solution;
}

export function assertLegal(
  rules: Rules,
  map: MapLayer,
  cells: Int32Array,
  checkpoint: Checkpoint,
): void {
  const [fault] = findMapFaults(rules, map, cells, checkpoint);
  if (fault) throw new Error(`The solver's map fails its check: ${JSON.stringify(fault)}.`);
}

export function guideOf(
  rules: Rules,
  map: MapLayer,
  table: OptionTable,
  checkpoint: Checkpoint,
): Guide | undefined {
  return (
    likenessGuide(rules, map, table, checkpoint) ?? table.encoding.guide?.(map, table, checkpoint)
  );
}

/** The kept cells under today's rules, with the presets laid over them. */
function* restore(
  rules: Rules,
  map: MapLayer,
  kept: KeptMap,
  controls: Controls,
): Running<{ outcome: 'kept'; cells: Int32Array; emptied: number[] }> {
  const cells = yield* mendKept(rules, map, storedCells(rules.variants, map, kept), controls);
  for (const preset of map.presets) {
    const wanted = presetVariants(rules.variants, preset);
    const cell = indexAt(map, preset);
    if (!wanted.includes(cells[cell])) cells[cell] = wanted.at(0) ?? EMPTY;
  }
  return { outcome: 'kept', cells, emptied: findHoles(map, cells) };
}

/** All that the editor shows about one layer. */
export interface Preview extends Generation {
  readonly reachability: Reachability;
}

export function* preview(source: RuleSource, map: MapLayer, controls: Controls): Running<Preview> {
  const rules = new Rules(source, controls.checkpoint);
  const generation = yield* generate(rules, map, controls);
  const { cells } = generation.layout;
  const reachability = findReachability(rules.variants.list, map, cells, controls.checkpoint);
  return { ...generation, reachability };
}
