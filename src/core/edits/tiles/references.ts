/** Keeps up all that names a tile or a variant, when that is renamed, replaced or deleted. */
import { EMPTY, fromKept, toKept } from '../../document/maps/layout';
import type { KeptMap, MapLayer, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { parseVariantName, variantName } from '../../document/tiles/variants';
import type { Size } from '../../points';
import { rewriteDismissals } from '../dismissals';
import { retargetFields } from '../maps/fields';
import { reviseStamps } from '../maps/saved-stamps';
import { revisePatternWeights } from '../patterns';
import { updateLayers } from '../update';
import { rewriteLinks } from './art';

/** Gives a variant name's replacement, or nothing if what it names is gone. */
type Rewrite = (name: string) => string | undefined;

export function renamer(id: string, newId: string): (name: string) => string {
  return (name) => {
    const { tileId, orientation, offset } = parseVariantName(name);
    return tileId === id ? variantName(newId, orientation, offset) : name;
  };
}

export function rewriteNames(tileset: Tileset, rewrite: Rewrite): Tileset {
  const inLayer = (map: MapLayer): MapLayer =>
    [rewritePresets, rewriteCounts, rewriteZones, rewriteCells].reduce(
      (done, next) => next(done, rewrite),
      retargetFields(map, 'tile', rewrite),
    );
  const reweighed = revisePatternWeights(tileset, (entry) => {
    const cells = revise(entry.cells, rewrite);
    return cells.length === entry.cells.length ? patch(entry, { cells }) : undefined;
  });
  const followed = rewriteDismissals(
    rewriteStamps(rewriteLinks(reweighed, rewrite), rewrite),
    ['tiles', 'others'],
    rewrite,
  );
  return patch(updateLayers(followed, inLayer), {
    subsets:
      tileset.subsets &&
      revise(tileset.subsets, (subset) => patch(subset, { tiles: revise(subset.tiles, rewrite) })),
    rules: revise(tileset.rules, (rule) => {
      const [from, to] = [rewrite(rule.from), rewrite(rule.to)];
      return from && to ? patch(rule, { from, to }) : undefined;
    }),
    examples:
      tileset.examples &&
      revise(tileset.examples, (example) => rewriteStored(example, example, rewrite)),
  });
}

export function rewritePresets(map: MapLayer, rewrite: Rewrite): MapLayer {
  const presets = revise(map.presets, (preset) => {
    const tiles = revise(preset.tiles, rewrite);
    return tiles.length > 0 || preset.tag !== undefined ? patch(preset, { tiles }) : undefined;
  });
  return patch(map, { presets });
}

export function rewriteStamps(tileset: Tileset, rewrite: Rewrite): Tileset {
  return reviseStamps(tileset, (stamp) => rewriteStored(stamp, stamp, rewrite));
}

function rewriteCounts(map: MapLayer, rewrite: Rewrite): MapLayer {
  const counts = revise(map.counts, (count) => {
    if (count.tile === undefined) return count;
    const tile = rewrite(count.tile);
    return tile === undefined ? undefined : patch(count, { tile });
  });
  return patch(map, { counts });
}

function rewriteZones(map: MapLayer, rewrite: Rewrite): MapLayer {
  const zones = revise(map.zones, (zone) => {
    const weights = revise(zone.weights, (entry) => {
      const tile = rewrite(entry.tile);
      return tile === undefined ? undefined : patch(entry, { tile });
    });
    return patch(zone, { weights });
  });
  return patch(map, { zones });
}

function rewriteCells(map: MapLayer, rewrite: Rewrite): MapLayer {
  const { base, kept } = map;
  return patch(map, {
    base: base && rewriteStored(base, map, rewrite),
    kept: kept && rewriteStored(kept, map, rewrite),
  });
}

function rewriteStored<Stored extends KeptMap>(
  stored: Stored,
  size: Size,
  rewrite: Rewrite,
): Stored {
  if (stored.variants.every((name) => rewrite(name) === name)) return stored;
  const variants = stored.variants.map((name) => rewrite(name) ?? '');
  const layout = fromKept(stored, size);
  const cells = layout.cells.map((cell) => (variants[cell] ? cell : EMPTY));
  return { ...stored, ...toKept({ ...layout, variants, cells }) };
}
