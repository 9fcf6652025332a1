import type { MapSpec, Tile, Tileset } from '../../../document/model';
import { projectionOf } from '../../../document/tiles/projection';
import { blocksAnyCell, Variants } from '../../../document/tiles/variants';
import { sizeOf } from '../../../words';
import { Atlas } from '../../export/atlas';
import type {
  ExportPlan,
  ExportTarget,
  FilledMap,
  MapExporter,
  TilesetExporter,
} from '../../export/exporter';
import { referenceTo } from '../../export/game-files';
import { FLAT_GRIDS, REGULAR_GRIDS } from '../../export/grid-support';
import { levelOf } from '../../export/level';
import {
  lostEmptyTiles,
  lostInXml,
  lostLayerRules,
  lostParts,
  withNames,
} from '../../export/omissions';
import { printJson } from '../../text/json';
import { VARIANT_PROPERTY } from '../read/schema';
import { printTmj, relative, stampable } from './documents';
import type { TiledMap } from './documents';
import { MapWriter } from './map';
import { MapTilesets } from './map-tilesets';
import { ownTileset } from './own-tileset';
import { numberingOf, tilesetEntries } from './tileset-entries';
import type { Syntax, WrittenTileset } from './tileset-entries';
import { findWangSet } from './wang';
import { printTmx, printTsx } from './xml';

export const TMX_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Tiled map',
  extension: '.tmx',
  options: ['extrude'],
  grids: REGULAR_GRIDS,
  plan: (tileset, target, map) => planTiledMap(tileset, target, map, 'xml'),
};

export const TMJ_EXPORTER: MapExporter = {
  ...TMX_EXPORTER,
  label: 'Tiled JSON map',
  extension: '.tmj',
  plan: (tileset, target, map) => planTiledMap(tileset, target, map, 'json'),
};

export const TSX_EXPORTER: TilesetExporter = {
  subject: 'tileset',
  family: 'tiled',
  label: 'Tiled tileset',
  extension: '.tsx',
  options: ['extrude'],
  grids: FLAT_GRIDS,
  plan: (tileset, target) => planTiledTileset(tileset, target, 'xml'),
};

export const TSJ_EXPORTER: TilesetExporter = {
  ...TSX_EXPORTER,
  label: 'Tiled JSON tileset',
  extension: '.tsj',
  plan: (tileset, target) => planTiledTileset(tileset, target, 'json'),
};

/** Each variant is a tile of its own, since Tiled can only let all of a set's tiles turn, or none. */
function planTiledTileset(
  tileset: Tileset,
  { name, options: { extrude } }: ExportTarget,
  syntax: Syntax,
): ExportPlan {
  const atlas = new Atlas(tileset, new Variants(tileset), {
    turns: false,
    animates: true,
    extrude,
  });
  const { wangSet, omissions } = findWangSet(tileset, atlas.cells);
  const image = `${name}.png`;
  const document = ownTileset(atlas, tileset, { image, wangSet });
  return {
    omissions: [
      ...omissions,
      ...lostEmptyTiles(tileset),
      ...lostProperties(tileset),
      ...(wangSet ? lostLayerRules(tileset) : []),
      ...lostParts(tileset, [
        'rules',
        'patterns',
        wangSet ? 'passages' : 'walking',
        'footings',
        'subsets',
      ]),
      ...(syntax === 'xml'
        ? lostInXml([textsOf(tileset), tileset.sockets.map(({ id }) => id)])
        : []),
    ],
    sides: [{ name: image, contents: () => atlas.picture() }],
    isStamped: true,
    numbering: numberingOf(name, atlas),
    contents: () => stampable(document, syntax === 'xml' ? printTsx : printJson),
  };
}

function planTiledMap(
  tileset: Tileset,
  target: ExportTarget,
  map: MapSpec,
  syntax: Syntax,
): ExportPlan<FilledMap> {
  const tilesets = new MapTilesets(tileset, map, target);
  const entries = tilesetEntries(tileset, tilesets, target, syntax);
  const sources = new Map(tileset.sources?.map((file) => [file.id, file]));
  const pathOf = (id: string): string | undefined =>
    sources.has(id) ? relative(referenceTo(sources.get(id)!, target.files)) : undefined;

  let last: { filled: FilledMap; document: TiledMap; needed: WrittenTileset[] } | undefined;
  const written = (filled: FilledMap): NonNullable<typeof last> => {
    if (last?.filled === filled) return last;
    const writer = new MapWriter(
      filled.map,
      levelOf(tileset, tilesets.variants, filled),
      tilesets,
      pathOf,
    );
    const { layers, ...rest } = writer.document();
    const used = new Set([...writer.used].map((gid) => tilesets.rangeOf(gid)));
    const wanted = entries.filter(({ range }) => range.isListed || used.has(range));
    const needed = wanted.length > 0 ? wanted : entries.slice(0, 1);
    const listed = needed.map(({ range, document }) => ({ firstgid: range.firstGid, ...document }));
    return (last = { filled, needed, document: { ...rest, tilesets: listed, layers } });
  };
  const { id, game, markers, layers } = map;
  const texts = [id, game, markers, layers.map((it) => [it.id, it.game]), textsOf(tileset)];
  return {
    omissions: [
      ...tilesets.origins.warnings,
      ...unevenCells(tileset),
      ...lostProperties(tileset),
      ...(syntax === 'xml' ? lostInXml(texts) : []),
    ],
    sides: entries.flatMap((entry) =>
      entry.sides.map((side) => ({
        ...side,
        isNeededBy: (filled) => written(filled).needed.includes(entry),
      })),
    ),
    isStamped: true,
    contents: (filled) =>
      stampable(written(filled).document, syntax === 'xml' ? printTmx : printTmj),
  };
}

/** We round each diamond to its nearest pixel, and Tiled rounds their size or their steps. */
function unevenCells(tileset: Tileset): string[] {
  const { cell, fillsCell } = projectionOf(tileset);
  if (fillsCell || (cell.width % 2 === 0 && cell.height % 2 === 0)) return [];
  return [
    `Cells of ${sizeOf(cell)} have no middle pixel, so Tiled may lay them otherwise than the editor does.`,
  ];
}

function lostProperties({ tiles }: Tileset): string[] {
  const idsOf = (test: (properties: object, tile: Tile) => unknown): string[] =>
    tiles.filter((tile) => test(tile.properties ?? {}, tile)).map(({ id }) => id);
  return [
    ...withNames(
      `The property “${VARIANT_PROPERTY}” holds the variant’s name, so it is replaced in`,
      idsOf((properties) => Object.hasOwn(properties, VARIANT_PROPERTY)),
    ),
    ...withNames(
      'Tiled gets no tile for an empty one, so it lacks the blocking or the properties of',
      idsOf(
        (own, tile) =>
          tile.empty && !tile.object && (blocksAnyCell(tile) || Object.keys(own).length > 0),
      ),
    ),
  ];
}

function textsOf({ name, tiles }: Tileset): unknown[] {
  return [name, tiles.map(({ id, tags, properties, object }) => [id, tags, properties, object])];
}
