/** Side files take the whole name of the file that they serve, so that no two exports share one. */
import { Atlas } from '../../../export/atlas';
import { leftOut, lostInXml } from '../../../export/omissions';
import type { Plan, SideFile, Stampable, Target } from '../../../export/plan';
import type { MapSpec, Tileset } from '../../../tileset/model';
import type { Rules } from '../../../tileset/rules';
import { printJson } from '../../json';
import { STAMP_PROPERTY } from '../properties';
import { property, relative, tiledMap, tiledTileset } from './documents';
import type { TiledTileset } from './documents';
import { findWangSet } from './wang';
import { printTmx, printTsx } from './xml';

/** Each variant is a tile of its own, since Tiled can only let all of a set's tiles turn, or none. */
export function planTiledTileset(
  tileset: Tileset,
  rules: Rules,
  { format, name, options: { extrude } }: Target<'tsx' | 'tsj'>,
): Plan {
  const atlas = new Atlas(tileset, rules.variants, { turns: false, extrude });
  const { wangSet, omissions } = findWangSet(tileset, atlas.cells);
  const image = `${name}.png`;
  const document = tiledTileset(atlas, { name: tileset.name, image, wangSet });
  const names = [tileset.name, ...[...tileset.tiles, ...tileset.sockets].map(({ id }) => id)];
  return {
    omissions: [
      ...omissions,
      ...leftOut(tileset, [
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
    contents: () => stampable(document, format === 'tsx' ? printTsx : printJson),
  };
}

/** A .tmj holds its tileset, since Phaser and other readers of JSON load no separate one. */
export function planTiledMap(
  tileset: Tileset,
  rules: Rules,
  { format, name, options: { extrude } }: Target<'tmx' | 'tmj'>,
): Plan<[MapSpec, cells: Int32Array]> {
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
      contents: (filled) => `${JSON.stringify(tiledMap(atlas, document, ...filled))}\n`,
    };
  }
  const source = `${name}.tsx`;
  return {
    omissions: lostInXml([
      tileset.name,
      ...[...tileset.tiles, ...tileset.maps].map(({ id }) => id),
    ]),
    sides: [picture, { name: source, numbering, contents: () => stampable(document, printTsx) }],
    contents: (filled) => printTmx(tiledMap(atlas, { source: relative(source) }, ...filled)),
  };
}

/** Tiled keeps a property when it saves the file, and would drop a comment. */
function stampable(document: TiledTileset, print: (it: TiledTileset) => string): Stampable {
  return (stamp) => print({ ...document, properties: [property(STAMP_PROPERTY, stamp)] });
}
