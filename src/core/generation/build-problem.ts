/** Turns a tileset's rules and a map's demands into the solver's indices. */
import type { Checkpoint } from '../checkpoint';
import { isCounted } from '../document/counts';
import { EMPTY, storedCells } from '../document/layout';
import type { MapLayer } from '../document/model';
import { InputError } from '../errors';
import { SIDES } from '../grid/orientation';
import { LIMITS } from '../limits';
import { indexAt } from '../points';
import type { Rules } from '../rules/rules';
import { agreementDemand } from '../solver/constraints/agreement';
import { connectionDemand } from '../solver/constraints/connection';
import { PassageIndex } from '../solver/constraints/connectivity-graph';
import type { Demand } from '../solver/constraints/constraint';
import { countDemand } from '../solver/constraints/count';
import { Kernel } from '../solver/kernel';
import type { Problem } from '../solver/problem';
import { counted, sizeOf } from '../words';
import { gridNeighbours, gridOf } from './grid';
import type { Grid } from './grid';
import { describePassages } from './lanes';
import { OptionTable } from './option-table';
import { OverlappingModel } from './overlapping-model';
import { needsLoneVariants, windowLinks } from './partial-windows';
import { recall } from './recall';
import { startingRows, startsUniform } from './start';

export interface CompiledProblem extends Problem {
  /** What the problem's options stand for. */
  readonly deck: OptionTable;
  readonly grid: Grid;
}

/** If `isStrict`, patterns must go on under a mask. That rules out some legal maps, so it proves nothing. */
export function buildProblem(
  rules: Rules,
  map: MapLayer,
  checkpoint: Checkpoint,
  isStrict: boolean = false,
): CompiledProblem {
  checkMapSize(map, rules.variants.list.length);
  const deck = new OptionTable(rules, map, !isStrict && needsLoneVariants(rules, map));
  checkMapSize(map, deck.size, rules.patterns && 'pattern');
  // Lone variants free the fringe as its strands would, and leave no seam unseen.
  const grid = gridOf(map, deck.lone.length > 0 ? 1 : rules.patterns?.n);
  const posed: CompiledProblem = {
    deck,
    grid,
    kernel: new Kernel(deck.options(checkpoint)),
    neighbours: lazyNeighbours(grid, checkpoint),
    start: startingRows(rules, map, deck, checkpoint),
    isUniform: startsUniform(map, deck),
    demands: demandsOf(rules, map, deck, checkpoint),
  };
  if (!map.base) return posed;
  const cells = recall(posed, storedCells(rules.variants, map, map.base), checkpoint);
  return { ...posed, earlier: { cells, roll: map.base.roll ?? 0 } };
}

function lazyNeighbours(grid: Grid, checkpoint: Checkpoint): () => Int32Array {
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

function demandsOf(
  rules: Rules,
  map: MapLayer,
  deck: OptionTable,
  checkpoint: Checkpoint,
): Demand[] {
  const variants = rules.variants.list;
  const demands = map.counts.map((count) => {
    const counts = (variant: number): boolean =>
      variant !== EMPTY && isCounted(count, variants[variant]);
    return countDemand({
      counted: deck.those(counts),
      others: deck.those((variant) => !counts(variant)),
      min: count.min ?? 0,
      max: count.max ?? Infinity,
    });
  });
  const landmarks = [...new Set(map.markers.map((marker) => indexAt(map, marker)))];
  const isSingleRegion = map.connect === 'all';
  if (isSingleRegion || (map.connect === 'markers' && landmarks.length > 1)) {
    const byVariant = describePassages(variants);
    const byOption = deck.variantOf.map((variant) => (variant === EMPTY ? [] : byVariant[variant]));
    const passages = new PassageIndex(byOption, SIDES.length);
    // One can walk from strand to strand of the fringe.
    const neighbours = rules.patterns && lazyNeighbours(gridOf(map), checkpoint);
    demands.push(connectionDemand({ passages, landmarks, isSingleRegion, neighbours }));
  }
  if (deck.cards instanceof OverlappingModel && deck.lone.length > 0) {
    demands.unshift(agreementDemand(windowLinks(map, deck, deck.cards, checkpoint)));
  }
  return demands;
}
