/** What lies behind the tilesets that the library hands out. */
import { mapById } from '../core/collections';
import { pieceAskedFor } from '../core/constraints/edge-demands';
import { artSettingOf, plainPart, plainProperties } from '../core/document/game/plain-grid';
import { findMap, overridden, sizeAskedOf } from '../core/document/maps/choose-map';
import type { MapSpec, Tileset } from '../core/document/model';
import { NO_PASSAGE } from '../core/document/tiles/passages';
import { resized, withEndless } from '../core/edits/maps/maps';
import { laidOnMesh } from '../core/edits/maps/tiling';
import { InputError, within } from '../core/errors';
import { isObject } from '../core/formats/text/json';
import { parseMap, parseMesh, parsePlaces } from '../core/formats/tileset-file/tileset-file';
import { cellTypeOf } from '../core/grid/grids';
import { LIMITS } from '../core/limits';
import { Rules } from '../core/rules/rules';
import { requireEnds } from '../core/walks/markers';
import { listed } from '../core/words';
import type { LayerOptions, LoadedTileset, MapOptions, VariantInfo } from './types';

const LAYER_OPTIONS: readonly (keyof LayerOptions)[] = [
  'subset',
  'border',
  'presets',
  'seams',
  'zones',
  'mask',
  'built',
  'counts',
  'constraints',
  'order',
  'recovery',
];

const OPTIONS: readonly (keyof MapOptions)[] = [
  'map',
  'width',
  'height',
  'levels',
  'mesh',
  'endless',
  'at',
  'cache',
  'seed',
  'wrap',
  'markers',
  'connect',
  'movement',
  ...LAYER_OPTIONS,
  'layers',
];

const loaded = new WeakMap<LoadedTileset, { document: Tileset<string>; rules: Rules }>();

export function register(document: Tileset<string>, warnings: readonly string[]): LoadedTileset {
  const rules = new Rules(document);
  const tiles = mapById(document.tiles);
  const sides = rules.cellType.sides as VariantInfo['open'];
  const tileset = {
    name: document.name,
    grid: document.grid ?? 'square',
    ...artSettingOf(document),
    variants: rules.variants.list.map(
      ({ name, tileId, orientation, part, isEmpty, tags, blocks, edges }) => ({
        id: name,
        tile: tileId,
        orientation,
        tags,
        properties: plainProperties(tiles.get(tileId)!.properties),
        open: sides.filter((side) => edges[side].some(({ passage }) => passage !== NO_PASSAGE)),
        blocks,
        ...(part && { part: plainPart(part) }),
        ...(isEmpty && { empty: true as const }),
      }),
    ),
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
): { document: Tileset<string>; rules: Rules; map: MapSpec } {
  const found = loaded.get(tileset);
  if (!found) throw new InputError('the tileset must come from loadTileset');
  checkNames(options, OPTIONS);

  const {
    map: id,
    width,
    height,
    levels,
    mesh,
    endless,
    at,
    cache,
    layers = {},
    ...settings
  } = options;
  if (cache !== undefined && !(typeof cache === 'number' && cache >= 0))
    throw new InputError('cache: must be a number of cells, from 0 up');
  const named = findMap(found.document, id);
  const saved = mesh === undefined ? named : laidOnMesh(found.document, named, parseMesh(mesh)).map;
  const own = endless === undefined ? saved : withEndless(saved, endless);
  checkLevels(levels, height, own);
  const sized = resized(own, sizeAskedOf(own, { width, height, levels }));
  // Defaults are missing, and anything may be wrong, until `parseMap` has read them.
  let map = overridden(sized, parsePlaces(sized, settings));
  for (const [layerId, given] of Object.entries(layers)) {
    within(`layers.${layerId}`, () => checkNames(given, LAYER_OPTIONS));
    const fields = within(`layers.${layerId}`, () => parsePlaces(sized, given));
    map = overridden(map, fields, layerId);
  }
  const { document, rules } = found;
  const parsed = parseMap(document, map);
  if (!parsed.endless && at === undefined) return { document, rules, map: requireEnds(parsed) };
  if (at !== undefined && !isObject(at)) throw new InputError('at: must be a place, { x, y }');
  return { document, rules, map: pieceAskedFor(document, parsed, at) };
}

/** A map's rows are counted through its levels, which only whole numbers of them allow. */
function checkLevels(levels: unknown, height: unknown, map: MapSpec): void {
  const isCount = (value: unknown, most: number): boolean =>
    value === undefined || (Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most);
  if (!isCount(levels, LIMITS.levels))
    throw new InputError(`levels: must be a whole number from 1 to ${LIMITS.levels}`);
  if (cellTypeOf(map).isSolid && !isCount(height, LIMITS.mapSide))
    throw new InputError(`height: must be a whole number from 1 to ${LIMITS.mapSide}`);
}

function checkNames(options: unknown, names: readonly string[]): void {
  if (!isObject(options)) throw new InputError('the options must be an object');
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new InputError(`there is no option "${unknown}"; there are ${listed(names)}`);
}
