/** Side files take the whole name of the file that they serve, so that no two exports share one. */
import type { MapLayer, Tileset } from '../../../document/model';
import type { Rules } from '../../../rules/rules';
import { Atlas } from '../../export/atlas';
import { STAMP_FIELD } from '../../export/exporter';
import type { ExportPlan, ExportTarget, SideFile, Stampable } from '../../export/exporter';
import { lostInXml, lostParts } from '../../export/omissions';
import { printJson } from '../../text/json';
import { property, relative, tiledMap, tiledTileset } from './documents';
import type { TiledProperty } from './documents';
import { findWangSet } from './wang';
import { printTmx, printTsx } from './xml';

/** Each variant is a tile of its own, since Tiled can only let all of a set's tiles turn, or none. */
export function planTiledTileset(
  tileset: Tileset,
  rules: Rules,
  { format, name, options: { extrude } }: ExportTarget<'tsx' | 'tsj'>,
): ExportPlan {
  const atlas = new Atlas(tileset, rules.variants, { turns: false, extrude });
  const { wangSet, omissions } = findWangSet(tileset, atlas.cells);
  const image = `${name}.png`;
  const document = tiledTileset(atlas, { name: tileset.name, image, wangSet });
  const names = [tileset.name, ...[...tileset.tiles, ...tileset.sockets].map(({ id }) => id)];
  return {
    omissions: [
      ...omissions,
      ...lostParts(tileset, [
        'rules',
        'patterns',
        wangSet ? 'passages' : 'walking',
        'tags',
        'subsets',
        'examples',
        'maps',
      ]),
      ...(format === 'tsx' ? lostInXml(names) : []),
    ],
    sides: [{ name: image, contents: () => atlas.picture() }],
    isStamped: true,
    contents: () => stampable(document, format === 'tsx' ? printTsx : printJson),
  };
}

/** A .tmj holds its tileset, since Phaser and other readers of JSON load no separate one. */
export function planTiledMap(
  tileset: Tileset,
  rules: Rules,
  { format, name, options: { extrude } }: ExportTarget<'tmx' | 'tmj'>,
): ExportPlan<[MapLayer, cells: Int32Array]> {
  const atlas = new Atlas(tileset, rules.variants, { turns: true, extrude });
  const hasEveryVariant = atlas.cells.length === rules.variants.list.length;
  const { wangSet } = hasEveryVariant ? findWangSet(tileset, atlas.cells) : {};
  const image = `${name}.png`;
  const document = tiledTileset(atlas, { name: tileset.name, image, wangSet });
  const numbering = JSON.stringify([atlas.tileSize, extrude, atlas.cells.map((it) => it.name)]);
  const picture: SideFile = { name: image, numbering, contents: () => atlas.picture() };

  if (format === 'tmj') {
    return {
      omissions: [],
      sides: [picture],
      isStamped: true,
      contents: (filled) =>
        stampable(tiledMap(atlas, document, ...filled), (map) => `${JSON.stringify(map)}\n`),
    };
  }
  const source = `${name}.tsx`;
  return {
    omissions: lostInXml([
      tileset.name,
      ...[...tileset.tiles, ...tileset.maps].map(({ id }) => id),
    ]),
    sides: [picture, { name: source, numbering, contents: () => stampable(document, printTsx) }],
    isStamped: true,
    contents: (filled) =>
      stampable(tiledMap(atlas, { source: relative(source) }, ...filled), printTmx),
  };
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
