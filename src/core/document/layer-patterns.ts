/** Each layer is ruled by sockets, by the tileset's patterns, or by patterns of its own. */
import { allLayers, DEFAULT_LAYER_ID } from './layers';
import type { LayerPatterns, MapLayer, RuleSource, Tileset } from './model';
import { subsetOf } from './tiles/tile-filters';
import { parseVariantName } from './tiles/variants';

export type RuledLayer = Pick<MapLayer, 'layerId' | 'subset' | 'patterns'>;

export function ownPatterns({ patterns }: Pick<MapLayer, 'patterns'>): LayerPatterns | undefined {
  return typeof patterns === 'object' ? patterns : undefined;
}

/** Nothing if sockets rule the layer. */
export function patternsOf(source: RuleSource, layer: RuledLayer): LayerPatterns | undefined {
  if (!source.patterns) return ownPatterns(layer);
  const inherits =
    layer.patterns ?? (layer.layerId === DEFAULT_LAYER_ID || isLearnt(source, layer));
  return ownPatterns(layer) ?? (inherits ? source.patterns : undefined);
}

/** The rules as they hold in one layer. The very same source if it has nothing of its own. */
export function sourceOfLayer<Source extends RuleSource>(
  source: Source,
  layer: RuledLayer,
): Source {
  const patterns = patternsOf(source, layer);
  if (patterns === source.patterns) return source;
  const examples = source.examples?.filter(({ id }) => patterns?.examples?.includes(id) ?? true);
  return { ...source, patterns, examples };
}

/** Whether the examples have a say in any map. */
export function usesExamples(tileset: Pick<Tileset, 'patterns' | 'maps'>): boolean {
  return learnsPatterns(tileset) || allLayers(tileset).some(({ like }) => like);
}

export function learnsPatterns(tileset: Pick<Tileset, 'patterns' | 'maps'>): boolean {
  return tileset.patterns !== undefined || allLayers(tileset).some(ownPatterns);
}

/** The examples of a ground say nothing of props: they hold none of those tiles, or not the empty one. */
function isLearnt(source: RuleSource, layer: RuledLayer): boolean {
  const on = new Set(subsetOf(source, layer)?.tiles);
  if (on.size === 0) return true;
  const names = (source.examples ?? []).flatMap(({ variants }) => variants);
  const shown = new Set(names.map((name) => parseVariantName(name).tileId));
  const tiles = source.tiles.filter(({ id }) => on.has(id));
  return (
    tiles.some(({ id }) => shown.has(id)) && tiles.every((it) => !it.empty || shown.has(it.id))
  );
}
