/** Reads a Tiled map with its tilesets and their images. */
import { checkNotEmpty, InputError, within } from '../../../errors';
import { contains, sameSize } from '../../../geometry';
import type { Point, Rect } from '../../../geometry';
import { LIMITS } from '../../../limits';
import { MARKER_KINDS, WRAPS } from '../../../tileset/model';
import type { Marker } from '../../../tileset/model';
import { counted, listed, placeOf, sizeOf } from '../../../words';
import type { SourceFile } from '../../source-file';
import { PixelBudget } from './art';
import type { Inflate } from './layer-data';
import { listLayers, readTileLayers } from './layers';
import type { TiledMap, TiledTileset } from './model';
import { checked, parseTiled } from './parse';
import type { TiledFile } from './parse';
import { mapSchema } from './schema';
import type { LayerData, MapData, ObjectData } from './schema';
import { padTiles } from './sizes';
import { readTiledTileset } from './tileset';
import { leftOut, lostProperties, quoted } from './wording';

/** An isometric cell has four neighbours too. */
const SQUARE_GRIDS = ['', 'orthogonal', 'isometric'];

export function readTiledMap(fields: unknown, file: SourceFile, inflate: Inflate): TiledMap {
  const map = checked(mapSchema, fields);
  if (!SQUARE_GRIDS.includes(map.orientation)) {
    throw new InputError(
      `is a ${map.orientation} map; only orthogonal and isometric ones are read`,
    );
  }
  const all = listLayers(map);
  const { bounds, layers } = readTileLayers(map, all, inflate);
  const tilesets = readTilesets(map, file);
  const { markers, warnings } = readObjects(map, all, bounds);
  const settings = settingsOf(map);
  const properties = map.properties.filter(({ name }) => !Object.hasOwn(settings, name));
  return {
    name: file.stem,
    width: bounds.width,
    height: bounds.height,
    tilesets,
    layers,
    markers,
    settings,
    warnings: [
      ...gridNotes(map, tilesets, bounds),
      ...warnings,
      ...lossesOf({ ...map, properties }, all),
    ],
  };
}

function settingsOf({ properties }: MapData): TiledMap['settings'] {
  const textOf = (name: string): string => String(properties.find((it) => it.name === name)?.value);
  const wrap = WRAPS.find((known) => known === textOf('wrap'));
  const seed = /^-?\d+$/.test(textOf('seed')) ? Number(textOf('seed')) : NaN;
  return { ...(wrap && { wrap }), ...(Number.isSafeInteger(seed) && { seed }) };
}

/** A map may name any file, so only one with a tileset's extension is opened, or quoted in an error. */
function fieldsOf(file: SourceFile): unknown {
  let found: TiledFile | undefined;
  if (/\.ts[xj]$/i.test(file.path)) found = parseTiled(file.text());
  else if (/\.(json|xml)$/i.test(file.path)) found = parseQuietly(file.text());
  if (found?.kind === 'tileset') return found.fields;
  throw new InputError('is not a Tiled tileset');
}

function parseQuietly(text: string): TiledFile | undefined {
  checkNotEmpty(text);
  try {
    return parseTiled(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function readTilesets(map: MapData, file: SourceFile): TiledMap['tilesets'] {
  if (map.tilesets.length > LIMITS.tiledTilesets) {
    throw new InputError(`has more than the limit of ${counted(LIMITS.tiledTilesets, 'tileset')}`);
  }
  const budget = new PixelBudget();
  const byPath = new Map<string, TiledTileset>();
  const tilesets = map.tilesets.map((entry, index) => {
    const { firstgid: firstGid, source } = entry;
    if (source === undefined) {
      const read = within(`tileset ${index + 1}`, () => readTiledTileset(entry, file, budget));
      return { ...read, firstGid };
    }
    const own = file.beside(source);
    const known = byPath.get(own.path);
    const read = known ?? within(own.path, () => readTiledTileset(fieldsOf(own), own, budget));
    if (known) budget.count(known.tiles.length);
    byPath.set(own.path, read);
    return { ...read, firstGid };
  });
  tilesets.sort((a, b) => a.firstGid - b.firstGid);
  const cell = { width: map.tilewidth, height: map.tileheight };
  const fillsCell = tilesets.some(({ tiles }) => tiles.some(({ image }) => sameSize(image, cell)));
  if (!fillsCell) return tilesets;
  return tilesets.map((tileset) => {
    const { tiles, warnings } = padTiles(tileset.tiles, cell, budget);
    return { ...tileset, tiles, warnings: [...warnings, ...tileset.warnings] };
  });
}

function readObjects(
  map: MapData,
  layers: readonly LayerData[],
  bounds: Rect,
): { markers: Marker[]; warnings: string[] } {
  const markers = new Map<string, Marker>();
  const warnings: string[] = [];
  for (const layer of layers) {
    const others: string[] = [];
    const misplaced: string[] = [];
    for (const object of layer.objects) {
      const type = object.class || object.type;
      const kind = MARKER_KINDS.find((known) => known === type.trim().toLowerCase());
      const { x, y } = cellOf(map, layer, object);
      const cell = { x: x - bounds.x, y: y - bounds.y };
      const name = object.name || type;
      const label = `${name ? quoted(name) : 'unnamed'} at ${placeOf(cell)}`;
      if (!kind) others.push(label);
      else if (!contains(bounds, cell) || markers.has(placeOf(cell))) misplaced.push(label);
      else markers.set(placeOf(cell), { kind, ...cell });
    }
    warnings.push(
      ...leftOut('object', others, ` of the layer ${quoted(layer.name)}`),
      ...leftOut('marker', misplaced, " outside the map or in another's cell"),
    );
  }
  return { markers: [...markers.values()], warnings };
}

/** The cell under the object's middle. */
function cellOf(map: MapData, layer: LayerData, object: ObjectData): Point {
  // A tile object stands on its place, while a shape hangs from it.
  const down = object.gid === undefined ? object.height / 2 : -object.height / 2;
  // An isometric map measures both of its axes in tile heights.
  const across = map.orientation === 'isometric' ? map.tileheight : map.tilewidth;
  return {
    x: Math.floor((layer.offsetx + object.x + object.width / 2) / across),
    y: Math.floor((layer.offsety + object.y + down) / map.tileheight),
  };
}

function gridNotes(map: MapData, tilesets: TiledMap['tilesets'], bounds: Rect): string[] {
  const notes: string[] = [];
  const cell = sizeOf({ width: map.tilewidth, height: map.tileheight });
  const sizes = new Set(tilesets.flatMap(({ tiles }) => tiles.map(({ image }) => sizeOf(image))));
  if (map.orientation === 'isometric') {
    notes.push('The map is isometric, but is shown here on a square grid.');
  } else if (sizes.size > 0 && !sizes.has(cell)) {
    const tiles = listed([...sizes]);
    notes.push(
      `In Tiled the cells are ${cell} pixels and the tiles ${tiles}; here a tile fills its cell.`,
    );
  }
  if (bounds.x !== 0 || bounds.y !== 0) {
    notes.push(`The infinite map is cut to its tiles: (0, 0) here is ${placeOf(bounds)} in Tiled.`);
  }
  return notes;
}

function lossesOf(map: MapData, layers: readonly LayerData[]): string[] {
  const namesOf = (has: (layer: LayerData) => unknown): string[] =>
    layers.filter(has).map(({ name }) => quoted(name));
  const effects = namesOf(
    ({ type, opacity, tintcolor, offsetx, offsety, parallaxx, parallaxy }) =>
      ['tilelayer', 'group'].includes(type) &&
      (opacity < 1 || tintcolor || offsetx || offsety || parallaxx !== 1 || parallaxy !== 1),
  );
  const ofObjects = layers.flatMap(({ objects }) => objects.flatMap((it) => it.properties));
  return [
    ...leftOut(
      'image layer',
      namesOf(({ type }) => type === 'imagelayer'),
    ),
    ...(effects.length > 0
      ? [`Left out the opacity, tint, offset or parallax of ${listed(effects)}.`]
      : []),
    ...(map.backgroundcolor ? ["Left out the map's background colour."] : []),
    ...lostProperties('the map', map.properties),
    ...lostProperties(
      'layers',
      layers.flatMap(({ properties }) => properties),
    ),
    ...lostProperties('objects', ofObjects),
  ];
}
