/** Turns a tileset's rules and a map's constraints into the solver's indices. */
import type { Checkpoint } from '../checkpoint';
import { isCounted } from '../document/counts';
import { EMPTY, storedCells } from '../document/layout';
import type { MapLayer } from '../document/model';
import { InputError } from '../errors';
import { SIDES } from '../grid/orientation';
import { LIMITS } from '../limits';
import { indexAt } from '../points';
import type { Rules } from '../rules/rules';
import { Kernel } from '../solver/kernel';
import type { Problem } from '../solver/problem';
import { agreementConstraint } from '../solver/propagators/agreement';
import { connectivityConstraint } from '../solver/propagators/connectivity';
import { PassageIndex } from '../solver/propagators/connectivity-graph';
import { countConstraint } from '../solver/propagators/count';
import type { Constraint } from '../solver/propagators/propagator';
import { counted, sizeOf } from '../words';
import { gridNeighbours, patternGridOf } from './grid';
import type { PatternGrid } from './grid';
import { describePassages } from './lanes';
import { OptionTable } from './option-table';
import { OverlappingModel } from './overlapping-model';
import { needsLoneVariants, windowLinks } from './partial-windows';
import { recall } from './recall';
import { startingRows, startsUniform } from './start';

export interface CompiledProblem extends Problem {
  /** What the problem's options stand for. */
  readonly table: OptionTable;
  readonly grid: PatternGrid;
}

/** If `isStrict`, patterns must go on under a mask. That rules out some legal maps, so it proves nothing. */
export function buildProblem(
  rules: Rules,
  map: MapLayer,
  checkpoint: Checkpoint,
  isStrict: boolean = false,
): CompiledProblem {
  checkMapSize(map, rules.variants.list.length);
  const table = new OptionTable(rules, map, !isStrict && needsLoneVariants(rules, map));
  checkMapSize(map, table.size, rules.patterns && 'pattern');
  // Lone variants free the fringe as its strands would, and leave no seam unseen.
  const grid = patternGridOf(map, table.lone.length > 0 ? 1 : rules.patterns?.n);
  const problem: CompiledProblem = {
    table,
    grid,
    kernel: new Kernel(table.options(checkpoint)),
    neighbours: lazyNeighbours(grid, checkpoint),
    start: startingRows(rules, map, table, checkpoint),
    isUniform: startsUniform(map, table),
    constraints: constraintsOf(rules, map, table, checkpoint),
  };
  if (!map.base) return problem;
  const cells = recall(problem, storedCells(rules.variants, map, map.base), checkpoint);
  return { ...problem, earlier: { cells, roll: map.base.roll ?? 0 } };
}

function lazyNeighbours(grid: PatternGrid, checkpoint: Checkpoint): () => Int32Array {
  let neighbours: Int32Array | undefined;
  return () => (neighbours ??= gridNeighbours(grid, checkpoint));
}

export function checkMapSize(map: MapLayer, variants: number, noun: string = 'variant'): void {
  if (map.width * map.height * variants <= LIMITS.candidates) return;
  const most = counted(Math.floor(LIMITS.candidates / variants), 'cell');
  throw new InputError(
    `A ${sizeOf(map)} map is too large: with ${counted(variants, noun)} the limit is ${most}.`,
  );
}

function constraintsOf(
  rules: Rules,
  map: MapLayer,
  table: OptionTable,
  checkpoint: Checkpoint,
): Constraint[] {
  const variants = rules.variants.list;
  const constraints = map.counts.map((count) => {
    const counts = (variant: number): boolean =>
      variant !== EMPTY && isCounted(count, variants[variant]);
    return countConstraint({
      counted: table.those(counts),
      others: table.those((variant) => !counts(variant)),
      min: count.min ?? 0,
      max: count.max ?? Infinity,
    });
  });
  const landmarks = [...new Set(map.markers.map((marker) => indexAt(map, marker)))];
  const isSingleRegion = map.connect === 'all';
  if (isSingleRegion || (map.connect === 'markers' && landmarks.length > 1)) {
    const byVariant = describePassages(variants);
    const byOption = table.variantOf.map((variant) =>
      variant === EMPTY ? [] : byVariant[variant],
    );
    const passages = new PassageIndex(byOption, SIDES.length);
    // One can walk from strand to strand of the fringe.
    const neighbours = rules.patterns && lazyNeighbours(patternGridOf(map), checkpoint);
    constraints.push(connectivityConstraint({ passages, landmarks, isSingleRegion, neighbours }));
  }
  if (table.model instanceof OverlappingModel && table.lone.length > 0) {
    constraints.unshift(agreementConstraint(windowLinks(map, table, table.model, checkpoint)));
  }
  return constraints;
}
