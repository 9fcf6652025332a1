/** How a layer depends on those below it. */
import type { Checkpoint } from '../../checkpoint';
import { cellsIn, shifted } from '../../document/areas';
import { EMPTY } from '../../document/maps/layout';
import { blocksAnyCell } from '../../document/tiles/variants';
import { DecisionTree, likeliest } from '../../layers/decision-tree';
import { sumOf } from '../../numbers';
import { contains, indexAt, pointAt } from '../../points';
import { fillOf, NOTHING } from './study';
import type { LayerStudy } from './study';

/** A layer's study, with two tags for each motif. See terrains.ts. */
export interface NamedStudy extends LayerStudy {
  readonly terrains: readonly string[];
  readonly grounds: readonly string[];
}

/** A layer follows another if knowing that one leaves at most this share of the wrong guesses. */
const FOLLOWS = 0.25;
const FOLDS = 3;
/** Cells are held out in blocks this wide, or each would be guessed from its neighbour. */
const FOLD_SIDE = 4;
const MOST_LOOKED_AT = 3;
const MOST_FOLLOWED = 4;
const ATTACHED = 0.8;
const FOOT_PLACES = cellsIn([{ x: -1, y: 0, width: 3, height: 5 }]);
const NEARLY_EVERYWHERE = 0.97;

/** Those that all but dictate a layer. A collision layer may need several, for walls and for trunks. */
export function leadersOf<Study extends NamedStudy>(
  own: NamedStudy,
  lowers: readonly Study[],
  checkpoint: Checkpoint,
): Study[] {
  const errorOf = (some: readonly Study[]): number => errorGiven(own, some, checkpoint);
  const best = lowers
    .map((lower) => ({ lower, error: errorOf([lower]) }))
    .filter(({ error }) => error < FOLLOWS)
    .sort((a, b) => a.error - b.error)
    .at(0);
  const single = best ? [best.lower] : [];
  const holder = best
    ? undefined
    : lowers.findLast(
        (lower) => isSparse(own) && isSparse(lower) && attachedShare(own, lower) >= ATTACHED,
      );
  if (holder) return [holder];
  const fullest = lowers.toSorted((a, b) => fillOf(b) - fillOf(a));
  let several = [...new Set([...single, ...fullest])].slice(0, MOST_FOLLOWED);
  if (several.length < 2 || best?.error === 0) return single;
  const reached = errorOf(several);
  if (reached >= (best ? best.error / 2 : FOLLOWS)) return single;
  for (const lower of several.toReversed()) {
    const rest = several.filter((it) => it !== lower);
    if (rest.length > 0 && errorOf(rest) <= reached) several = rest;
  }
  return several;
}

/**
 * The share of `own`'s tiles that stand above a foot in `lower`, as a roof does above its house. A foot
 * is a tile that nearly always has one of them on it or just above. Cross-validation cannot see that
 * where each house is in the level only once.
 */
function attachedShare(own: NamedStudy, lower: NamedStudy): number {
  const topped = lower.counts.map(() => 0);
  own.grids.forEach(({ cells, width }, level) =>
    lower.grids[level].cells.forEach((motif, cell) => {
      if (motif > NOTHING && (cells[cell] > NOTHING || cells[cell - width] > NOTHING))
        topped[motif]++;
    }),
  );
  const isFoot = topped.map((count, motif) => count > 0 && count >= ATTACHED * lower.counts[motif]);
  const attached = own.grids.flatMap((grid, level) =>
    [...grid.cells.keys()].filter(
      (cell) =>
        grid.cells[cell] > NOTHING &&
        shifted(FOOT_PLACES, pointAt(grid, cell)).some(
          (place) =>
            contains(grid, place) && isFoot[lower.grids[level].cells[indexAt(grid, place)]],
        ),
    ),
  );
  return attached.length / (sumOf(own.counts) - own.counts[NOTHING]);
}

/** The share of wrong guesses at `own`'s terrains that `lowers` leave, by cross-validation. */
function errorGiven(
  own: NamedStudy,
  lowers: readonly NamedStudy[],
  checkpoint: Checkpoint,
): number {
  const labels = numbered(own.terrains);
  const counts = labels.map(() => 0);
  own.counts.forEach((count, motif) => (counts[labels[motif]] += count));
  const blind = sumOf(counts) - Math.max(...counts);
  if (blind === 0) return 1;
  const terrains = lowers.flatMap((lower) => lower.terrains);
  const levels = [numbered(terrains), [...terrains.keys()]];
  const unders = own.grids.map((_, level) =>
    lowers.map(({ grids }, at) => {
      const first = sumOf(lowers.slice(0, at).map(({ motifs }) => motifs.length));
      return grids[level].cells.map((motif) => (motif === EMPTY ? EMPTY : first + motif));
    }),
  );
  const foldOf = (width: number, cell: number): number =>
    (Math.floor((cell % width) / FOLD_SIDE) + Math.floor(cell / width / FOLD_SIDE)) % FOLDS;
  let wrong = 0;
  for (let fold = 0; fold < FOLDS && wrong < blind * FOLLOWS; fold++) {
    const lessons = own.grids.map((grid, level) => ({
      ...grid,
      cells: grid.cells.map((motif, cell) =>
        foldOf(grid.width, cell) === fold ? EMPTY : labels[motif],
      ),
      under: unders[level],
    }));
    const tree = new DecisionTree(lessons, levels, checkpoint);
    lessons.forEach((lesson, level) => {
      own.grids[level].cells.forEach((motif, cell) => {
        if (lesson.cells[cell] !== EMPTY) return;
        if (likeliest(tree.leafAt(lesson, lesson.under, cell)) !== labels[motif]) wrong++;
      });
    });
  }
  return wrong / blind;
}

/** Those that decide where a layer's tiles suit: solid ones first, then the fullest. */
export function lookedAt<Study extends NamedStudy>(
  own: NamedStudy,
  lowers: readonly Study[],
): Study[] {
  const matters = (lower: Study): boolean =>
    lower.counts.filter((count) => count > 0).length > 1 &&
    (isGround(lower) || (!isSolid(own) && fillOf(lower) >= fillOf(own)));
  return lowers
    .filter(matters)
    .sort((a, b) => Number(isSolid(b)) - Number(isSolid(a)) || fillOf(b) - fillOf(a))
    .slice(0, MOST_LOOKED_AT);
}

/** By motif: the tags of what its terrain was seen on. None where that is nearly everything. */
export function footingsOf(own: NamedStudy, ground: NamedStudy): (string[] | undefined)[] {
  // An object may be demanded, and must find its footing on every seed.
  const tags = own.layer.game?.holds ? ground.terrains : ground.grounds;
  const under = new Map(own.terrains.map((terrain) => [terrain, new Set<string>()]));
  own.grids.forEach(({ cells }, level) =>
    cells.forEach((motif, cell) =>
      under.get(own.terrains[motif])!.add(tags[ground.grids[level].cells[cell]]),
    ),
  );
  return own.terrains.map((terrain, motif) => {
    const seen = under.get(terrain)!;
    const cells = sumOf(ground.counts.filter((_, lower) => seen.has(tags[lower])));
    const isBound =
      motif !== NOTHING && cells > 0 && cells < NEARLY_EVERYWHERE * sumOf(ground.counts);
    return isBound ? [...seen].sort() : undefined;
  });
}

/** Whether props can be said to stand on it. */
export function isGround(study: LayerStudy): boolean {
  return isSolid(study) || !isSparse(study);
}

function isSparse(study: LayerStudy): boolean {
  return fillOf(study) < 0.5;
}

function isSolid({ motifs, counts }: LayerStudy): boolean {
  const solid = sumOf(counts.filter((_, motif) => blocksAnyCell(motifs[motif].tile)));
  return solid >= 0.05 * sumOf(counts);
}

export function numbered(names: readonly string[]): number[] {
  return names.map((name) => names.indexOf(name));
}
