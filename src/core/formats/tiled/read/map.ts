/** Reads a Tiled map with its tilesets and their images. */
import { RENDER_ORDERS } from '../../../document/game-data';
import type {
  GameLayer,
  GameMap,
  GameObject,
  LayerGroup,
  LayerLook,
} from '../../../document/game-data';
import { LevelSpace } from '../../../document/game/level-space';
import { within } from '../../../errors';
import { WRAPS } from '../../../grid/grid';
import type { GridShape } from '../../../grid/grid';
import { cellTypeOf, tilingFault, tilingOf } from '../../../grid/grids';
import { clamp } from '../../../numbers';
import { ORIGIN } from '../../../points';
import type { Point } from '../../../points';
import { placeOf } from '../../../words';
import { STAMP_FIELD } from '../../export/exporter';
import type { Decompress, SourceFile } from '../../import/importer';
import type { ImportedLayer, ImportedMap } from '../../import/model';
import { leftOut, quoted } from '../../import/wording';
import { checked } from '../../text/json';
import { fromTiledGrid } from '../grids';
import { isEmbedded } from './art';
import { listLayers, readTileLayers } from './layers';
import type { ListedLayer } from './layers';
import { readTilesets } from './map-tilesets';
import { isMarkerLayer, readObjects } from './objects';
import { References } from './references';
import { colorOf, colorWithAlphaOf, mapSchema } from './schema';
import type { MapData } from './schema';

const LAYER_TYPES = ['tilelayer', 'objectgroup', 'imagelayer'];

export function readTiledMap(fields: unknown, file: SourceFile, inflate: Decompress): ImportedMap {
  const map = checked(mapSchema, fields);
  const { tiling, cell } = fromTiledGrid(map);
  const all = listLayers(map);
  const { bounds, cells } = readTileLayers(map, all, inflate);
  const shape = { width: bounds.width, height: bounds.height, ...tilingOf(tiling, bounds) };
  const space = new LevelSpace(shape, cell);
  const uncut = new LevelSpace({ ...tiling, width: map.width || 1, height: map.height || 1 }, cell);
  // Where the cut of an infinite map begins, among objects and on the screen.
  const [before, after] = [uncut.cornerOf(bounds), space.cornerOf(ORIGIN)];
  const origin = difference(before, after);
  const corner = difference(uncut.toPicture(before), space.toPicture(after));
  const references = new References(map, file);
  const { objects, markers } = readObjects({ map, shape, space, origin }, all, references);
  const tilesets = readTilesets(references, cells, cellTypeOf(tiling));
  const taken = all.filter(
    (it) =>
      LAYER_TYPES.includes(it.type) && !(isMarkerLayer(map, it) && objects.get(it)!.length === 0),
  );
  const layers = taken.map((layer): ImportedLayer => ({
    id: layer.id,
    game: {
      ...lookOf(layer, references),
      ...(layer.type === 'objectgroup' && objectLayerOf(layer, objects.get(layer)!)),
      ...(layer.type === 'imagelayer' && imageLayerOf(layer, corner, references)),
    },
    locked: layer.locked || undefined,
    gids: cells.get(layer),
  }));
  const settings = settingsOf(map, shape);
  const game = {
    ...gameMapOf(map, settings, references),
    groups: groupsOf(all, taken, references),
  };
  const cut = `The infinite map is cut to its tiles: (0, 0) here is ${placeOf(bounds)} in Tiled.`;
  const embedded = all.filter(({ image }) => isEmbedded(image)).map(({ id }) => quoted(id));
  return {
    name: file.stem,
    ...shape,
    cell,
    tilesets,
    layers,
    markers,
    game,
    sources: references.sources,
    settings,
    warnings: [
      ...references.faults,
      ...leftOut('picture', embedded, ' that an image layer has inside the map'),
      ...(bounds.x !== 0 || bounds.y !== 0 ? [cut] : []),
    ],
  };
}

function settingsOf({ properties }: MapData, shape: GridShape): ImportedMap['settings'] {
  const textOf = (name: string): string => String(properties.find((it) => it.name === name)?.value);
  const wrap = WRAPS.find(
    (known) => known === textOf('wrap') && !tilingFault({ ...shape, wrap: known }),
  );
  const seed = /^-?\d+$/.test(textOf('seed')) ? Number(textOf('seed')) : NaN;
  return { ...(wrap && { wrap }), ...(Number.isSafeInteger(seed) && { seed }) };
}

function gameMapOf(
  map: MapData,
  settings: ImportedMap['settings'],
  references: References,
): GameMap {
  // An export writes these again, as text.
  const own = map.properties.filter(
    ({ name, type }) =>
      name !== STAMP_FIELD && !(Object.hasOwn(settings, name) && ['', 'string'].includes(type)),
  );
  const tilesets = references.entries
    .filter((entry) => references.isReferable(entry))
    .map((entry) => ({ source: references.sourceOfTileset(entry), firstGid: entry.firstgid }));
  return {
    kind: map.class || undefined,
    background: colorWithAlphaOf(map.backgroundcolor),
    properties: references.properties(own),
    renderOrder: RENDER_ORDERS.find((order) => order === map.renderorder),
    parallaxOrigin: unless(0, { x: map.parallaxoriginx, y: map.parallaxoriginy }),
    tilesets: tilesets.length > 0 ? tilesets : undefined,
  };
}

function lookOf(layer: ListedLayer, references: References): LayerLook {
  return {
    name: layer.name === layer.id ? undefined : layer.name,
    group: layer.group,
    kind: layer.class || undefined,
    opacity: layer.opacity >= 1 ? undefined : clamp(layer.opacity, 0, 1),
    invisible: !layer.visible || undefined,
    offset: unless(0, { x: layer.offsetx, y: layer.offsety }),
    parallax: unless(1, { x: layer.parallaxx, y: layer.parallaxy }),
    tint: colorWithAlphaOf(layer.tintcolor),
    properties: within(`layer ${quoted(layer.id)}`, () => references.properties(layer.properties)),
  };
}

function objectLayerOf({ color, draworder }: ListedLayer, objects: GameObject[]): GameLayer {
  return {
    holds: 'objects',
    objects: objects.length > 0 ? objects : undefined,
    color: colorWithAlphaOf(color),
    drawOrder: draworder === 'index' ? draworder : undefined,
  };
}

/** `corner` is where the cut of an infinite map begins. */
function imageLayerOf(layer: ListedLayer, corner: Point, references: References): GameLayer {
  const { image, offsetx, offsety } = layer;
  return {
    holds: 'image',
    image: image && !isEmbedded(image) ? references.sourceOf(image) : undefined,
    // Before version 0.15, its place was in x and y.
    offset: unless(0, { x: offsetx + layer.x - corner.x, y: offsety + layer.y - corner.y }),
    key: colorOf(layer.transparentcolor),
    repeatX: layer.repeatx || undefined,
    repeatY: layer.repeaty || undefined,
  };
}

function groupsOf(
  all: readonly ListedLayer[],
  taken: readonly ListedLayer[],
  references: References,
): LayerGroup[] | undefined {
  const groups = all.flatMap((layer, at) => {
    if (layer.type !== 'group') return [];
    const before =
      layer.layers.length > 0 ? undefined : all.slice(0, at).findLast((it) => taken.includes(it));
    return { id: layer.id, ...lookOf(layer, references), after: before?.id };
  });
  return groups.length > 0 ? groups : undefined;
}

function difference(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

function unless(usual: number, point: Point): Point | undefined {
  return point.x === usual && point.y === usual ? undefined : point;
}
