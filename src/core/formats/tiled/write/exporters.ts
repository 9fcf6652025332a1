/** Side files take the whole name of the file that they serve, so that no two exports share one. */
import type { MapSpec, Tile, Tileset } from '../../../document/model';
import { blocksAnyCell, Variants } from '../../../document/variants';
import { Atlas } from '../../export/atlas';
import { drawnLayers, STAMP_FIELD, variantCells } from '../../export/exporter';
import type {
  ExportPlan,
  ExportTarget,
  FilledMap,
  MapExporter,
  SideFile,
  Stampable,
  TileNumbering,
  TilesetExporter,
} from '../../export/exporter';
import {
  lostEmptyTiles,
  lostInXml,
  lostLayerRules,
  lostParts,
  withNames,
} from '../../export/omissions';
import { printJson } from '../../text/json';
import { quoteXml } from '../../text/xml-writer';
import { VARIANT_PROPERTY } from '../read/schema';
import { property, relative, tiledMap, tiledTileset } from './documents';
import type { TiledMap, TiledProperty } from './documents';
import { findWangSet } from './wang';
import { printTmx, printTsx } from './xml';

export const TMX_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Tiled map',
  extension: '.tmx',
  options: ['extrude'],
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
  plan: (tileset, target) => planTiledTileset(tileset, target, 'xml'),
};

export const TSJ_EXPORTER: TilesetExporter = {
  ...TSX_EXPORTER,
  label: 'Tiled JSON tileset',
  extension: '.tsj',
  plan: (tileset, target) => planTiledTileset(tileset, target, 'json'),
};

type Syntax = 'xml' | 'json';

/** Each variant is a tile of its own, since Tiled can only let all of a set's tiles turn, or none. */
function planTiledTileset(
  tileset: Tileset,
  { name, options: { extrude } }: ExportTarget,
  syntax: Syntax,
): ExportPlan {
  const atlas = new Atlas(tileset, new Variants(tileset), { turns: false, extrude });
  const { wangSet, omissions } = findWangSet(tileset, atlas.cells);
  const image = `${name}.png`;
  const document = tiledTileset(atlas, tileset, { image, wangSet });
  const names = [
    tileset.name,
    ...[...tileset.tiles, ...tileset.sockets].map(({ id }) => id),
    ...textsInProperties(tileset),
  ];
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
        'tags',
        'footings',
        'subsets',
        'examples',
        'maps',
      ]),
      ...(syntax === 'xml' ? lostInXml(names) : []),
    ],
    sides: [{ name: image, contents: () => atlas.picture() }],
    isStamped: true,
    numbering: numberingOf(name, atlas),
    contents: () => stampable(document, syntax === 'xml' ? printTsx : printJson),
  };
}

/** A .tmj holds its tileset, since Phaser and other readers of JSON load no separate one. */
function planTiledMap(
  tileset: Tileset,
  { name, options: { extrude } }: ExportTarget,
  map: MapSpec,
  syntax: Syntax,
): ExportPlan<FilledMap> {
  const variants = new Variants(tileset);
  const atlas = new Atlas(tileset, variants, { turns: true, extrude });
  const hasEveryVariant = atlas.cells.size === variants.list.filter((it) => !it.isEmpty).length;
  const { wangSet } = hasEveryVariant ? findWangSet(tileset, atlas.cells) : {};
  const image = `${name}.png`;
  const document = tiledTileset(atlas, tileset, { image, wangSet });
  // A copy of the map, or another seed's, may use its side files too.
  const shared = (name: string, contents: SideFile['contents']): SideFile => ({
    name,
    contents,
    numbering: numberingOf(name, atlas),
  });
  const picture = shared(image, () => atlas.picture());
  const mapWith = <Reference>(reference: Reference, filled: FilledMap): TiledMap<Reference> => {
    const drawn = drawnLayers(filled).map(({ id, layout }) => ({
      id,
      cells: variantCells(variants, layout),
    }));
    return tiledMap(atlas, reference, filled.map, drawn);
  };

  if (syntax === 'json') {
    return {
      omissions: lostProperties(tileset),
      sides: [picture],
      isStamped: true,
      contents: (filled) =>
        stampable(mapWith(document, filled), (map) => `${JSON.stringify(map)}\n`),
    };
  }
  const source = `${name}.tsx`;
  return {
    omissions: [
      ...lostProperties(tileset),
      ...lostInXml([
        tileset.name,
        ...[...tileset.tiles, ...tileset.maps, ...map.layers].map(({ id }) => id),
        ...textsInProperties(tileset),
      ]),
    ],
    sides: [picture, shared(source, () => stampable(document, printTsx))],
    isStamped: true,
    contents: (filled) => stampable(mapWith({ source: relative(source) }, filled), printTmx),
  };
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
      idsOf((own, tile) => tile.empty && (blocksAnyCell(tile) || Object.keys(own).length > 0)),
    ),
  ];
}

function textsInProperties({ tiles }: Tileset): string[] {
  return tiles.flatMap(({ properties = {} }) => Object.entries(properties).flat().map(String));
}

function numberingOf(name: string, atlas: Atlas): TileNumbering {
  const names: string[] = [];
  for (const [cell, variant] of atlas.cells) names[cell] = variant.name;
  const key = JSON.stringify([atlas.tileSize, atlas.margin, names]);
  const references = [name, `./${name}`].flatMap((path) => [quoteXml(path), JSON.stringify(path)]);
  return { key, mapNames: /\.tm[xj]$/i, references };
}

/** Tiled keeps a property when it saves the file, and would drop a comment. */
function stampable<Document extends { readonly properties?: readonly TiledProperty[] }>(
  document: Document,
  print: (it: Document) => string,
): Stampable {
  const { properties = [] } = document;
  return (stamp) =>
    print({ ...document, properties: [...properties, property(STAMP_FIELD, stamp)] });
}
