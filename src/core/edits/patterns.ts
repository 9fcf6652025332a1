import { DEFAULT_PATTERNS } from '../document/defaults';
import { ownPatterns, patternsOf } from '../document/layer-patterns';
import { findLayer } from '../document/layers';
import type {
  LayerPatterns,
  LayerRef,
  PatternSettings,
  PatternWeight,
  Tileset,
} from '../document/model';
import { patch, revise } from '../document/patch';
import { updateLayer, updateLayers } from './update';

/** A pattern as the document names it: its variants, by rows. */
export type PatternCells = readonly string[];

/** Changes the layer's own patterns if it has them, and else the tileset's. */
export function changePatterns(
  tileset: Tileset,
  changes: Partial<LayerPatterns>,
  layer?: LayerRef,
): Tileset {
  const own = ownIn(tileset, layer);
  return own
    ? updateLayer(tileset, layer!, (view) => patch(view, { patterns: patch(own, changes) }))
    : patch(tileset, { patterns: tileset.patterns && patch(tileset.patterns, changes) });
}

/** A layer takes the tileset's patterns if they suit it, and else gets its own. */
export function ruleLayerBy(
  tileset: Tileset,
  ref: LayerRef,
  model: 'sockets' | 'patterns',
): Tileset {
  return updateLayer(tileset, ref, (layer) => {
    if (!!patternsOf(tileset, layer) === (model === 'patterns')) return layer;
    const plain = patch(layer, { patterns: undefined });
    if (!!patternsOf(tileset, plain) === (model === 'patterns')) return plain;
    // A level is mostly plain ground, which would otherwise crowd out all else.
    const own = { ...DEFAULT_PATTERNS, keepProportions: true };
    return patch(layer, { patterns: model === 'patterns' && own });
  });
}

/** The layer gets patterns of its own, from these examples or from all. */
export function learnLayerFrom(
  tileset: Tileset,
  ref: LayerRef,
  examples?: readonly string[],
): Tileset {
  return updateLayer(tileset, ref, (layer) => {
    const settings = patternsOf(tileset, layer);
    return settings ? patch(layer, { patterns: patch(settings, { examples }) }) : layer;
  });
}

/** Changes the patterns of the layers that have their own. */
export function updateOwnPatterns(
  tileset: Tileset,
  change: (patterns: LayerPatterns) => LayerPatterns,
): Tileset {
  return updateLayers(tileset, (layer) => {
    const own = ownPatterns(layer);
    return own ? patch(layer, { patterns: change(own) }) : layer;
  });
}

/** Changes the weights of the tileset's patterns and of every layer's. */
export function revisePatternWeights(
  tileset: Tileset,
  change: (entry: PatternWeight) => PatternWeight | undefined,
): Tileset {
  const revised = (settings: PatternSettings): PatternSettings =>
    patch(settings, { weights: revise(settings.weights, change) });
  return patch(updateOwnPatterns(tileset, revised), {
    patterns: tileset.patterns && revised(tileset.patterns),
  });
}

function ownIn(tileset: Tileset, layer?: LayerRef): LayerPatterns | undefined {
  return ownPatterns((layer && findLayer(tileset, layer)) ?? {});
}

function weightsIn(tileset: Tileset, layer?: LayerRef): readonly PatternWeight[] {
  return (ownIn(tileset, layer) ?? tileset.patterns)?.weights ?? [];
}

/** At 0 the patterns are off. Without a weight, each goes back to its count. */
export function weighPatterns(
  tileset: Tileset,
  patterns: readonly PatternCells[],
  weight?: number,
  layer?: LayerRef,
): Tileset {
  const old = weightsIn(tileset, layer);
  const byKey = new Map(old.map((entry) => [keyOf(entry.cells), entry]));
  const changed = patterns.filter((cells) => byKey.get(keyOf(cells))?.weight !== weight);
  if (changed.length === 0) return tileset;
  for (const cells of changed) {
    const key = keyOf(cells);
    const entry = byKey.get(key);
    const weightWhenOn = weight === 0 ? entry?.weight : undefined;
    if (weight === undefined) byKey.delete(key);
    else byKey.set(key, patch({ ...entry, cells, weight }, { weightWhenOn }));
  }
  return changePatterns(tileset, { weights: [...byKey.values()] }, layer);
}

export function switchPatternsOn(
  tileset: Tileset,
  patterns: readonly PatternCells[],
  layer?: LayerRef,
): Tileset {
  const keys = new Set(patterns.map(keyOf));
  const weights = revise(weightsIn(tileset, layer), (entry) =>
    entry.weight === 0 && keys.has(keyOf(entry.cells)) ? switchedOn(entry) : entry,
  );
  return changePatterns(tileset, { weights }, layer);
}

/** Nothing if the pattern had no weight of its own, and so goes back to its count. */
export function switchedOn({ weightWhenOn, ...entry }: PatternWeight): PatternWeight | undefined {
  return weightWhenOn ? { ...entry, weight: weightWhenOn } : undefined;
}

function keyOf(cells: PatternCells): string {
  return JSON.stringify(cells);
}
