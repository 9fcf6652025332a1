/** Reads a Tiled map with its tilesets and their images. */
import { InputError, within } from '../../../errors';
import { WRAPS } from '../../../grid/grid';
import { LIMITS } from '../../../limits';
import { sameSize } from '../../../points';
import type { Rect } from '../../../points';
import { listed, placeOf, sizeOf } from '../../../words';
import { STAMP_FIELD } from '../../export/exporter';
import type { Decompress, SourceFile } from '../../import/importer';
import { fromGid, NO_TILE } from '../../import/model';
import type { ImportedLayer, ImportedMap, ImportedTileset, MapTileset } from '../../import/model';
import { commonestSize, padTiles, PixelBudget } from '../../import/sizes';
import { defaultLayers } from '../../import/stacks';
import { leftOut, lostProperties, quoted } from '../../import/wording';
import { shrinkFactor, shrinkNotes, withShrunkImage } from '../../sheet/shrink';
import { listLayers, readTileLayers } from './layers';
import { readMarkers } from './objects';
import { checked } from './parse';
import { References } from './references';
import type { NamedTileset } from './references';
import { mapSchema } from './schema';
import type { LayerData, MapData } from './schema';
import { tilesetOf } from './tileset';

/** An isometric cell has four neighbours too. */
const SQUARE_GRIDS = ['', 'orthogonal', 'isometric'];

const NO_TILES: ImportedTileset = {
  name: '',
  tiles: [],
  orientations: 'fixed',
  wangSets: [],
  warnings: [],
};

export function readTiledMap(fields: unknown, file: SourceFile, inflate: Decompress): ImportedMap {
  const map = checked(mapSchema, fields);
  if (!SQUARE_GRIDS.includes(map.orientation)) {
    throw new InputError(
      `is a ${map.orientation} map; only orthogonal and isometric ones are read`,
    );
  }
  const all = listLayers(map);
  const { bounds, layers } = readTileLayers(map, all, inflate);
  const references = new References(map, file);
  const shown = idsIn(defaultLayers(layers));
  const full = readTilesets(map, references, shown, idsIn(layers));
  const { tilesets, warnings: shrunk } = shrinkTilesets(full, shown);
  const { markers, warnings } = readMarkers(map, all, bounds, references);
  const settings = settingsOf(map);
  const properties = map.properties.filter(
    ({ name }) => name !== STAMP_FIELD && !Object.hasOwn(settings, name),
  );
  return {
    name: file.stem,
    width: bounds.width,
    height: bounds.height,
    tilesets,
    layers,
    markers,
    settings,
    warnings: [
      ...shrunk,
      ...gridNotes(map, full, bounds),
      ...warnings,
      ...lossesOf({ ...map, properties }, all),
    ],
  };
}

function settingsOf({ properties }: MapData): ImportedMap['settings'] {
  const textOf = (name: string): string => String(properties.find((it) => it.name === name)?.value);
  const wrap = WRAPS.find((known) => known === textOf('wrap'));
  const seed = /^-?\d+$/.test(textOf('seed')) ? Number(textOf('seed')) : NaN;
  return { ...(wrap && { wrap }), ...(Number.isSafeInteger(seed) && { seed }) };
}

/** Global ids without their flips. */
function idsIn(layers: readonly ImportedLayer[]): Set<number> {
  const ids = new Set<number>();
  for (const { gids } of layers) {
    gids.forEach((gid, cell) => {
      // More than this are refused when the layers are stacked.
      if (gid === NO_TILE || gid === gids[cell - 1] || ids.size > LIMITS.tiledTiles) return;
      ids.add(fromGid(gid).id);
    });
  }
  return ids;
}

/** Only art that a visible cell shows must be readable. A tileset that no cell uses is not read. */
function readTilesets(
  map: MapData,
  references: References,
  shown: ReadonlySet<number>,
  used: ReadonlySet<number>,
): MapTileset[] {
  const [needed, wanted] = [shown, used].map(
    (ids) => new Set([...ids].map((id) => references.entryOf(id))),
  );
  const budget = new PixelBudget();
  const known = new Map<NamedTileset, ImportedTileset>();
  const tilesets = references.entries.map((entry): MapTileset => {
    const firstGid = entry.firstgid;
    if (!wanted.has(entry)) return { ...NO_TILES, firstGid };
    try {
      const named = references.tileset(entry);
      const ids = needed.has(entry) ? shown : used;
      const isNeeded = (id: number): boolean => ids.has(firstGid + id);
      const earlier = known.get(named);
      const read =
        earlier ?? within(named.place, () => tilesetOf(named.data, named.file, budget, isNeeded));
      if (earlier) budget.count(earlier.tiles.length);
      known.set(named, read);
      return { ...read, firstGid };
    } catch (error) {
      if (needed.has(entry) || !(error instanceof InputError)) throw error;
      return { ...NO_TILES, firstGid, fault: error.message };
    }
  });
  const cell = { width: map.tilewidth, height: map.tileheight };
  const fillsCell = tilesets.some(({ tiles }) => tiles.some(({ image }) => sameSize(image, cell)));
  if (!fillsCell) return tilesets;
  return tilesets.map((tileset) => {
    const { tiles, warnings } = padTiles(tileset.tiles, cell, budget);
    return { ...tileset, tiles, warnings: [...warnings, ...tileset.warnings] };
  });
}

/** All by one factor, so that they keep their proportions. */
function shrinkTilesets(
  tilesets: readonly MapTileset[],
  shown: ReadonlySet<number>,
): { tilesets: readonly MapTileset[]; warnings: string[] } {
  const inCells = tilesets.flatMap(({ tiles, firstGid }) =>
    tiles.filter(({ id }) => shown.has(firstGid + id)),
  );
  const size = inCells.length > 0 ? commonestSize(inCells) : undefined;
  const factor = size ? shrinkFactor(size) : 1;
  return {
    tilesets: tilesets.map((tileset) => ({
      ...tileset,
      tiles: tileset.tiles.map((tile) => withShrunkImage(tile, factor)),
    })),
    warnings: shrinkNotes([size]),
  };
}

function gridNotes(map: MapData, tilesets: ImportedMap['tilesets'], bounds: Rect): string[] {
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
