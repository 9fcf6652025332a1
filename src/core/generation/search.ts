import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import type { MapLayer } from '../document/model';
import { gridOf } from '../grid/grids';
import { solverSeed } from '../layers/stacking';
import type { ObserverFactory } from '../solver/attempt';
import { relay } from '../solver/running';
import type { Running } from '../solver/running';
import type { Staging, Strategy } from '../solver/search';
import { solve } from '../solver/solve';
import type { Solution } from '../solver/solve';
import { isSweepBiased } from './blocks/bias';
import { stagesOf } from './blocks/column-plan';
import { mendInColumns, modifyInColumns } from './blocks/columns';
import { modifyInBlocks } from './blocks/modify';
import { planBlocks } from './blocks/plan';
import { solveInBlocks } from './blocks/solve-blocks';
import type { WorkerPool } from './blocks/solve-blocks';
import { strataOf } from './blocks/strata';
import type { CompiledProblem } from './encoding';
import type { OptionTable } from './option-table';

/** How a search is run. None of it has any effect on the map. */
export interface Controls {
  readonly checkpoint?: Checkpoint;
  readonly pool?: WorkerPool;
  /** How many choices to make between pauses. */
  readonly stride?: number;
  /** With one, the search keeps to this thread. */
  readonly createObserver?: ObserverFactory;
}

const STRIDE = 4096;
/** A sweep round a torus may end at a seam that nothing closes, so it is given up soon. */
const TORUS_STEPS_PER_CELL = 50;

/**
 * Solves a problem that was built for this map, with the map's order and recovery, and uses it up.
 * One that is guided, or whose neighbours are no longer those of the grid, must be solved whole.
 * The cells that it gives hold variants, not options.
 */
export function* search(
  problem: CompiledProblem,
  map: MapLayer,
  controls: Controls & { readonly isWhole?: boolean },
): Running<Solution> {
  const { checkpoint = UNINTERRUPTED, stride = STRIDE, pool, createObserver, isWhole } = controls;
  const { order, recovery } = map;
  const { table, lattice } = problem;
  const modify: Strategy['lastResort'] = (settled, context) =>
    modifyInBlocks(settled, context, lattice!, table.innerSets()[0]);
  const sweep: Strategy['blockwise'] = function* (settled, context) {
    const { wrapsX, wrapsY } = lattice!;
    const isTorus = wrapsX && wrapsY;
    const helpers = createObserver ? undefined : pool;
    const steps = isTorus ? TORUS_STEPS_PER_CELL * settled.start.rows : Infinity;
    const cells = yield* solveInBlocks(settled, context, lattice!, steps, helpers);
    return cells ?? (isTorus ? yield* modify(settled, context) : undefined);
  };
  const hasBlocks = !isWhole && !!lattice;
  const solving = solve(problem, {
    seed: solverSeed(map),
    order,
    recovery,
    stride,
    checkpoint,
    createObserver,
    blockwise: hasBlocks && !problem.guide && planBlocks(lattice).length > 1 ? sweep : undefined,
    lastResort: hasBlocks ? modify : undefined,
    staging: isWhole ? undefined : stagingOf(map, table),
    isBlockwiseBiased: ({ kernel, isUniform = false }) =>
      table.innerSets().some((set) => isSweepBiased(kernel.options, set, isUniform, checkpoint)),
  });
  const solution = yield* relay(solving, (snapshot) => ({
    progress: snapshot.progress,
    cells: () => table.variantsIn(snapshot.cells()),
  }));
  problem.kernel.release();
  return { ...solution, cells: table.variantsIn(solution.cells) };
}

/** Only of cubes. Any order but the usual one is kept over the whole map. */
function stagingOf(map: MapLayer, table: OptionTable): Staging | undefined {
  const grid = gridOf(map);
  if (!grid.cellType.isSolid) return undefined;
  return {
    stages: map.order === 'entropy' ? stagesOf(grid) : undefined,
    mend: (settled, context, cells) => mendInColumns(settled, context, grid, cells),
    *fallback(settled, context, nearest) {
      const strata = strataOf(settled, table, grid, nearest);
      return strata && (yield* modifyInColumns(settled, context, grid, strata));
    },
  };
}
