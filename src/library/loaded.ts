/** What lies behind the tilesets that the library hands out. */
import { findMap, overridden } from '../core/document/choose-map';
import type { Overrides } from '../core/document/choose-map';
import { soleLayer } from '../core/document/layers';
import type { MapLayer, Tileset } from '../core/document/model';
import { resized } from '../core/edits/maps';
import { InputError } from '../core/errors';
import { parseMap } from '../core/formats/tileset-file/tileset-file';
import { Rules } from '../core/rules/rules';
import { listed } from '../core/words';
import type { LoadedTileset, MapOptions } from './types';

const OPTIONS: readonly (keyof MapOptions)[] = [
  'map',
  'width',
  'height',
  'seed',
  'subset',
  'wrap',
  'border',
  'presets',
  'seams',
  'zones',
  'mask',
  'markers',
  'connect',
  'counts',
  'constraints',
  'order',
  'recovery',
];

const loaded = new WeakMap<LoadedTileset, { document: Tileset<string>; rules: Rules }>();

export function register(document: Tileset<string>, warnings: readonly string[]): LoadedTileset {
  const rules = new Rules(document);
  const tileset = {
    name: document.name,
    variants: rules.variants.list.map(({ name, tileId, orientation }) => ({
      id: name,
      tile: tileId,
      orientation,
    })),
    maps: document.maps.map(({ id }) => id),
    subsets: document.subsets?.map(({ id }) => id) ?? [],
    warnings,
  };
  loaded.set(tileset, { document, rules });
  return tileset;
}

/** The file's own presets and markers are left out where a new size has no room for them. */
export function resolve(
  tileset: LoadedTileset,
  options: MapOptions,
): { rules: Rules; map: MapLayer } {
  const found = loaded.get(tileset);
  if (!found) throw new InputError('the tileset must come from loadTileset');
  const unknown = Object.keys(options).find((name) => !OPTIONS.some((known) => known === name));
  if (unknown !== undefined) {
    throw new InputError(`there is no option "${unknown}"; there are ${listed(OPTIONS)}`);
  }

  const { map: id, width, height, ...settings } = options;
  const own = findMap(found.document, id);
  const size = { width: width ?? own.width, height: height ?? own.height };
  // Defaults are missing, and anything may be wrong, until `parseMap` has read them.
  const map = overridden(resized(own, size), settings as Overrides);
  return { rules: found.rules, map: soleLayer(parseMap(found.document, map)) };
}
