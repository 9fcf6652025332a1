/** Turns a tileset's rules and a map's constraints into the solver's indices. */
import type { Checkpoint } from '../checkpoint';
import { getOrInsert } from '../collections';
import { compileConstraints } from '../constraints/constraints';
import { storedCells } from '../document/maps/layout';
import { exemptCells } from '../document/maps/presets';
import type { MapLayer } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import { InputError } from '../errors';
import { directionsOf, neighbourTable, withoutSeamsAmong } from '../grid/directions';
import type { GridShape } from '../grid/grid';
import { gridOf, latticeOf, tilingOf } from '../grid/grids';
import { nameSize } from '../grid/names';
import { LIMITS } from '../limits';
import { lazy, Memo } from '../memo';
import type { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import type { TileModel } from '../rules/tile-model';
import { layerVariants } from '../rules/zones';
import { Kernel } from '../solver/kernel';
import { Random } from '../solver/random';
import { counted } from '../words';
import { optionsOfMap, variantEncoding } from './encoding';
import type { CompiledProblem, Encoding } from './encoding';
import { latticeNeighbours, windowLattice } from './lattice';
import { OptionTable } from './option-table';
import { needsLoneVariants } from './overlapping/partial-windows';
import { PatternEncoding } from './overlapping/pattern-encoding';
import { scatterDraft } from './scatter-draft';
import { startingRows, startsUniform } from './start';

const encodings = new WeakMap<TileModel, Encoding>();

/** Throws if there are too many patterns. */
export function encodingOf(model: TileModel): Encoding {
  const { patterns, rules } = model;
  return getOrInsert(encodings, model, () =>
    patterns ? new PatternEncoding(patterns, rules) : variantEncoding(rules),
  );
}

const layerEncodings = new Memo<readonly Variant[], Encoding>();

/** A layer of a stack uses few of the tileset's variants, and shorter rows make every step faster. */
function layerEncodingOf(model: TileModel, map: MapLayer): Encoding {
  const used = map.below && !model.patterns ? layerVariants(model.rules, map) : [];
  if (used.length === 0) return encodingOf(model);
  return layerEncodings.of(used, [], () => variantEncoding(model.rules, used));
}

export function optionTableOf(rules: Rules, map: MapLayer, isStrict: boolean = false): OptionTable {
  const model = tileModelOf(rules, map);
  return new OptionTable(
    model,
    layerEncodingOf(model, map),
    map,
    !isStrict && needsLoneVariants(model, map),
  );
}

/** If `isStrict`, patterns must go on under a mask. That rules out some legal maps, so it proves nothing. */
export function buildProblem(
  rules: Rules,
  map: MapLayer,
  checkpoint: Checkpoint,
  isStrict: boolean = false,
): CompiledProblem {
  checkMapSize(map, rules.variants.list.length);
  const { terms, windowSize, patterns } = tileModelOf(rules, map);
  const table = optionTableOf(rules, map, isStrict);
  checkMapSize(map, table.size, terms.option);
  const grid = gridOf(map);
  const directions = directionsOf(grid);
  // With lone variants the margin needs no seams cut.
  const n = table.lone.length > 0 ? 1 : windowSize;
  const rows = n > 1 ? latticeOf(map) : grid.rows;
  const lattice = rows && windowLattice({ ...rows, ...tilingOf(map) }, n);
  const allNeighbours = lazy(() => neighbourTable(grid, checkpoint));
  const context = { map, variants: rules.variants.list, table, directions, allNeighbours };
  const exempt = patterns ? new Set<number>() : exemptCells(rules.variants, map);
  const judged =
    exempt.size > 0
      ? lazy(() =>
          withoutSeamsAmong(allNeighbours(), directions.length, (cell) => exempt.has(cell)),
        )
      : allNeighbours;
  const problem: CompiledProblem = {
    table,
    lattice: exempt.size > 0 ? undefined : lattice,
    kernel: new Kernel(table.options(directions, checkpoint)),
    neighbours: n > 1 ? lazy(() => latticeNeighbours(lattice!, checkpoint)) : judged,
    start: startingRows(rules, map, table, checkpoint),
    isUniform: startsUniform(rules, map, table),
    constraints: [
      ...(table.encoding.constraints?.(map, table, checkpoint) ?? []),
      ...compileConstraints(context),
    ],
    draft: scatterDraft(rules, { ...context, table }, checkpoint),
  };
  if (!map.base) return problem;
  const cells = optionsOfMap(problem, storedCells(rules.variants, map, map.base), checkpoint);
  const { roll = 0 } = map.base;
  // With the same draws at every click, each new house would be a copy of the last.
  const ownRoll = map.built ? new Random(roll, map.built.length).bits() : roll;
  return { ...problem, earlier: { cells, roll: ownRoll } };
}

export function checkMapSize(map: GridShape, variants: number, noun: string = 'variant'): void {
  if (map.width * map.height * variants <= LIMITS.candidates) return;
  const most = counted(Math.floor(LIMITS.candidates / variants), 'cell');
  throw new InputError(
    `A ${nameSize(map)} map is too large: with ${counted(variants, noun)} the limit is ${most}.`,
  );
}
