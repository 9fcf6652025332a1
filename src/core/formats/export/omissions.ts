/** Words for what a format cannot carry. */
import { patternsOf } from '../../document/layer-patterns';
import { isFlat, layersOf } from '../../document/layers';
import type { MapSpec, Tileset } from '../../document/model';
import { blocksAnyCell } from '../../document/tiles/variants';
import { counted, countedIfAny, listed } from '../../words';
import { survivesXml } from '../text/xml-writer';

/** Each gives its name if the tileset has any of it. */
const PARTS = {
  sockets: ({ sockets }) => countedIfAny(sockets.length, 'socket'),
  rules: ({ rules }) => countedIfAny(rules.length, 'allow or ban rule'),
  walking: ({ sockets }) => sockets.some(({ walkable }) => walkable) && 'what is walkable',
  passages: ({ tiles }) => tiles.some(({ passages }) => passages) && 'passages',
  tags: ({ tiles }) => tiles.some(({ tags }) => tags?.length) && 'tags',
  footings: ({ tiles }) => tiles.some(({ on }) => on) && 'what tiles stand on',
  blocking: ({ tiles }) => tiles.some(blocksAnyCell) && 'what blocks',
  properties: ({ tiles }) =>
    tiles.some(({ properties = {} }) => Object.keys(properties).length > 0) && 'properties',
  collision: ({ tiles }) => tiles.some(({ collision }) => collision?.length) && 'collision shapes',
  frames: ({ tiles }) => tiles.some(({ frames }) => frames?.length) && 'animation',
  subsets: ({ subsets = [] }) => countedIfAny(subsets.length, 'subset'),
  patterns: ({ patterns }) => !!patterns && 'the learned patterns',
  ground: ({ patterns }) => !!patterns?.ground && 'the ground',
  proportions: ({ patterns }) => !!patterns?.keepProportions && 'the keeping of proportions',
} satisfies Record<string, (tileset: Tileset) => string | false>;

export type TilesetPart = keyof typeof PARTS;

/** What only the editor has a use for. */
export const EDITOR_PARTS: readonly TilesetPart[] = ['walking', 'tags', 'subsets'];

export function lostParts(tileset: Tileset, parts: readonly TilesetPart[]): string[] {
  return noPlaceFor(parts.map((part) => PARTS[part](tileset)));
}

/** What a tile says of the layers round it, and to the game. */
export const PROP_PARTS: readonly TilesetPart[] = [
  'footings',
  'blocking',
  'properties',
  'collision',
  'frames',
];

/** An export has one set of rules, the tileset's. */
export function lostLayerRules(tileset: Tileset): string[] {
  const names = tileset.maps.flatMap((map) =>
    layersOf(map)
      .filter((layer) => patternsOf(tileset, layer) !== tileset.patterns)
      .map(({ id, layerId }) => (isFlat(map) ? id : `${id}/${layerId}`)),
  );
  const exported = tileset.patterns ? 'patterns' : 'sockets';
  return withNames(`The rules are the tileset’s ${exported}, which do not hold in`, names);
}

export function lostEmptyTiles({ tiles }: Tileset): string[] {
  const empty = tiles.filter((tile) => tile.empty).map(({ id }) => id);
  return withNames('Empty tiles have no art, so they are left out', empty);
}

export function blocksInPlaceOfModels({ tiles }: Tileset): string[] {
  const bare = tiles.filter(({ model, empty }) => !model && !empty).map(({ id }) => id);
  return withNames('Modules without a model go out as blocks in their sockets’ colours', bare);
}

export function markersOf({ markers, taggedMarkers = [] }: MapSpec): string | false {
  return countedIfAny(markers.length + taggedMarkers.length, 'marker');
}

export function noPlaceFor(things: readonly (string | false)[]): string[] {
  const present = things.filter((thing) => thing !== false);
  return present.length > 0 ? [`The format has no place for ${listed(present)}.`] : [];
}

const MOST_NAMES = 5;
const LONGEST_NAME = 40;

/** The sentence and the first few names, or nothing if there are none. */
export function withNames(sentence: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const shown = names.slice(0, names.length > MOST_NAMES ? MOST_NAMES - 1 : undefined);
  const more = names.length - shown.length;
  const quoted = shown.map((name) => {
    const letters = [...name];
    return `“${letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join('')}…` : name}”`;
  });
  return [`${sentence}: ${listed(more > 0 ? [...quoted, counted(more, 'other')] : quoted)}.`];
}

/** Looks at every text within the values, and at the names of their fields. */
export function lostInXml(values: readonly unknown[]): string[] {
  const textsIn = (value: unknown): string[] => {
    if (typeof value === 'string') return survivesXml(value) ? [] : [value];
    if (Array.isArray(value)) return value.flatMap(textsIn);
    return value && typeof value === 'object' ? textsIn(Object.entries(value)) : [];
  };
  return withNames('XML cannot hold control characters, so they are replaced in', [
    ...new Set(textsIn(values)),
  ]);
}
