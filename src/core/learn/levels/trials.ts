/** Makes a layer under each model that may suit it, and measures which is most like the levels. */
import type { Checkpoint } from '../../checkpoint';
import { EMPTY } from '../../document/maps/layout';
import type { Tileset } from '../../document/model';
import { withinLimits } from '../../errors';
import { generate } from '../../generation/generate';
import { Statistics } from '../../generation/likeness/statistics';
import { gridOf } from '../../grid/grids';
import { stackedLayer } from '../../layers/stacking';
import { scramble, sumOf } from '../../numbers';
import type { Size } from '../../points';
import { Rules } from '../../rules/rules';
import { finish } from '../../solver/running';
import { numbered } from './dependence';
import { withLearnedLayer } from './learned-layer';
import type { LayerModel, LearnedLayer } from './learned-layer';
import type { LayerLesson } from './lessons';
import { motifGridOn } from './study';
import type { MotifGrid } from './study';

export interface ModelTrial extends LearnedLayer {
  readonly model: LayerModel;
  /** Of each layer so far, the new one last. */
  readonly stack: readonly Int32Array[];
  readonly distance: number;
}

/** A trial's map is no larger, so that learning a large level takes little longer. */
const LONGEST_SIDE = 56;
const COPY_SIDE = 8;
/** A map may have this share of its windows from the levels for free, since some parts have few ways to be. */
const COPYING = { free: 0.2, cost: 4 };
/** A window with fewer different tiles is no copy, but open ground. */
const VARIED = 4;
/** More tiles than this make patterns that seldom overlap in any new way. */
const FEW_FOR_PATTERNS = 48;

export function modelsFor(
  { isMarked, follows, motifs, layer, grids }: LayerLesson,
  wanted?: LayerModel | 'pairs',
): LayerModel[] {
  if (layer.game?.holds || layer.game?.drawnFrom || motifs.length === 1) return ['free'];
  if (follows) return isMarked ? ['marks', 'free'] : ['widened', 'free'];
  if (typeof wanted === 'object') return [wanted];
  if (isMarked) return ['marks'];
  const triesPatterns =
    !wanted && motifs.length <= FEW_FOR_PATTERNS && gridOf(grids[0]).has('patterns');
  return ['seen', 'widened', ...(triesPatterns ? [{ n: 2 }] : [])] as LayerModel[];
}

/** Nothing if the model gives no map, or is past a limit. `below` is the best trial of the layer before. */
export function tryModel(
  below: Pick<ModelTrial, 'tileset' | 'stack'>,
  levels: Tileset,
  lesson: LayerLesson,
  model: LayerModel,
  checkpoint: Checkpoint,
): ModelTrial | undefined {
  return withinLimits(() => {
    const learned = withLearnedLayer(below.tileset, levels, lesson, model);
    const [whole] = learned.tileset.maps;
    const size = {
      width: Math.min(LONGEST_SIDE, whole.width),
      height: Math.min(LONGEST_SIDE, whole.height),
    };
    const rules = new Rules(learned.tileset);
    const layer = stackedLayer(rules, { ...whole, ...size }, below.stack.length, below.stack);
    const { outcome, layout } = finish(generate(rules, layer, { checkpoint }));
    if (outcome !== 'solved') return undefined;
    const motifs = new Map(learned.names.map((name, motif) => [name, motif]));
    const cells = layout.cells.map((variant) => motifs.get(layout.variants[variant]) ?? EMPTY);
    const distance = distanceOf(lesson, motifGridOn({ ...whole, ...size }, cells));
    return { ...learned, model, stack: [...below.stack, layout.cells], distance };
  });
}

/** The same measure for every model, so it goes by the motifs and not by a model's sockets. */
function distanceOf({ grids, terrains, grounds, counts }: LayerLesson, made: MotifGrid): number {
  const samples = {
    terrains: Int32Array.from(numbered(terrains)),
    kinds: Int32Array.from(numbered(grounds)),
    list: grids.map((grid) => ({ ...grid, contexts: [] })),
    map: { ...made, contexts: [] },
  };
  const shares = counts.map((count) => count / sumOf(counts));
  const { distance } = new Statistics(samples, shares, made.cells);
  const known = new Set(grids.flatMap(variedWindows));
  const windows = variedWindows(made);
  const copied = windows.filter((it) => known.has(it)).length / (windows.length || 1);
  return distance + COPYING.cost * Math.max(0, copied - COPYING.free);
}

/** As hashes. */
function variedWindows({ width, height, cells }: Size & { cells: Int32Array }): number[] {
  const hashes: number[] = [];
  const kinds = new Set<number>();
  for (let top = 0; top + COPY_SIDE <= height; top++) {
    for (let left = 0; left + COPY_SIDE <= width; left++) {
      let hash = 0;
      kinds.clear();
      for (let at = 0; at < COPY_SIDE ** 2; at++) {
        const motif = cells[(top + Math.floor(at / COPY_SIDE)) * width + left + (at % COPY_SIDE)];
        if (kinds.size < VARIED) kinds.add(motif);
        hash = scramble(hash + motif + 1);
      }
      if (kinds.size === VARIED) hashes.push(hash);
    }
  }
  return hashes;
}
