/** Turns a tileset's rules and a map's demands into the solver's indices. */
import type { Checkpoint } from '../checkpoint';
import { InputError } from '../errors';
import { indexAt } from '../geometry';
import { LIMITS } from '../limits';
import { agreementDemand } from '../solver/constraints/agreement';
import { connectionDemand } from '../solver/constraints/connection';
import type { Demand } from '../solver/constraints/constraint';
import { countDemand } from '../solver/constraints/count';
import { PassageIndex } from '../solver/constraints/ways';
import { Kernel } from '../solver/kernel';
import type { Problem } from '../solver/problem';
import { isCounted } from '../tileset/counts';
import { EMPTY, storedCells } from '../tileset/layout';
import type { MapSpec } from '../tileset/model';
import { SIDES } from '../tileset/orientation';
import type { Rules } from '../tileset/rules';
import { counted, sizeOf } from '../words';
import { Deck } from './deck';
import { gridNeighbours, gridOf } from './grid';
import type { Grid } from './grid';
import { describePassages } from './lanes';
import { needsLoneVariants, windowLinks } from './partial-windows';
import { PatternCards } from './pattern-cards';
import { recall } from './recall';
import { startingRows, startsUniform } from './start';

export interface Posed extends Problem {
  /** What the problem's options stand for. */
  readonly deck: Deck;
  readonly grid: Grid;
}

/** If `isStrict`, patterns must go on under a mask. That rules out some legal maps, so it proves nothing. */
export function pose(
  rules: Rules,
  map: MapSpec,
  checkpoint: Checkpoint,
  isStrict: boolean = false,
): Posed {
  checkMapSize(map, rules.variants.list.length);
  const deck = new Deck(rules, map, !isStrict && needsLoneVariants(rules, map));
  checkMapSize(map, deck.size, rules.patterns && 'pattern');
  // Lone variants free the fringe as its strands would, and leave no seam unseen.
  const grid = gridOf(map, deck.lone.length > 0 ? 1 : rules.patterns?.n);
  const posed: Posed = {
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

export function checkMapSize(map: MapSpec, variants: number, noun: string = 'variant'): void {
  if (map.width * map.height * variants <= LIMITS.candidates) return;
  const most = counted(Math.floor(LIMITS.candidates / variants), 'cell');
  throw new InputError(
    `A ${sizeOf(map)} map is too large: with ${counted(variants, noun)} the limit is ${most}.`,
  );
}

function demandsOf(rules: Rules, map: MapSpec, deck: Deck, checkpoint: Checkpoint): Demand[] {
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
  const isSole = map.connect === 'all';
  if (isSole || (map.connect === 'markers' && landmarks.length > 1)) {
    const byVariant = describePassages(variants);
    const byOption = deck.variantOf.map((variant) => (variant === EMPTY ? [] : byVariant[variant]));
    const passages = new PassageIndex(byOption, SIDES.length);
    // One can walk from strand to strand of the fringe.
    const neighbours = rules.patterns && lazyNeighbours(gridOf(map), checkpoint);
    demands.push(connectionDemand({ passages, landmarks, isSole, neighbours }));
  }
  if (deck.cards instanceof PatternCards && deck.lone.length > 0) {
    demands.unshift(agreementDemand(windowLinks(map, deck, deck.cards, checkpoint)));
  }
  return demands;
}
