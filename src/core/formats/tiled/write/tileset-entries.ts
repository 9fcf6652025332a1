/**
 * How a map lists its tilesets. A .tmj holds them all, since Phaser loads no separate one.
 * Side files take the whole name of the file that they serve, so that no two exports share one.
 */
import type { Tileset } from '../../../document/model';
import { CLEAR } from '../../../pixels/color';
import { recolored } from '../../../pixels/mask';
import type { Raster } from '../../../pixels/raster';
import type { Atlas } from '../../export/atlas';
import type { ExportTarget, SideFile, TileNumbering } from '../../export/exporter';
import { referenceTo } from '../../export/game-files';
import type { GameFiles, GameTileset } from '../../export/game-files';
import { distinctStems } from '../../export/safe-names';
import { uniqueNamer } from '../../../words';
import { quoteXml } from '../../text/xml-writer';
import { relative, stampable } from './documents';
import type { TiledTileset } from './documents';
import { embeddedTileset } from './embedding';
import type { GidRange, MapTilesets } from './map-tilesets';
import { ownTileset } from './own-tileset';
import { isTiledSource } from './source';
import { findWangSet } from './wang';
import { printTsx } from './xml';

export type Syntax = 'xml' | 'json';

export interface WrittenTileset {
  readonly range: GidRange;
  readonly document: TiledTileset;
  readonly sides: readonly SideFile[];
}

type Contents = Omit<WrittenTileset, 'range'>;

export function tilesetEntries(
  tileset: Tileset,
  tilesets: MapTilesets,
  { name, files }: ExportTarget,
  syntax: Syntax,
): WrittenTileset[] {
  const { ranges, atlas, pictures } = tilesets;
  const names = ranges.flatMap(({ set }) => (typeof set === 'object' ? set.name : []));
  const stems = distinctStems(names);
  // Engines find a tileset by its name.
  const unique = uniqueNamer();
  names.forEach((it) => unique(it));
  return ranges.flatMap((range, at) => {
    const { set } = range;
    if (typeof set === 'object')
      return { range, ...gameEntry(set, files!, `${name}.${stems[at]}`, syntax) };
    if (set === 'objects') {
      const title = unique(`${tileset.name} objects`);
      return pictures.length > 0 ? { range, ...objectsEntry(pictures, title, name) } : [];
    }
    if (atlas.cells.size === 0 && names.length > 0) return [];
    const named = { ...tileset, name: unique(tileset.name) };
    return { range, ...ownEntry(named, tilesets, name, syntax) };
  });
}

function gameEntry(set: GameTileset, files: GameFiles, stem: string, syntax: Syntax): Contents {
  if (syntax === 'xml' && isTiledSource(set) && !set.isEmbedded)
    return { document: { source: relative(referenceTo(set.source, files)) }, sides: [] };
  const document = embeddedTileset(set, files);
  if (syntax === 'xml') return { document, sides: [] };

  // Phaser and other readers of JSON ignore a colour key, so such an image gets a clear copy.
  const sides: SideFile[] = [];
  const cleared = <Holder extends TiledTileset>(
    holder: Holder,
    name: string,
    contents: () => Raster,
  ): Holder => {
    if (!holder.transparentcolor) return holder;
    sides.push({ name, contents });
    return { ...holder, image: relative(name), transparentcolor: undefined };
  };
  const { sheet } = set;
  if (sheet) {
    const image = (): Raster => recolored(files.open(sheet.path).image(), sheet.key!, CLEAR);
    return { document: cleared(document, `${stem}.png`, image), sides };
  }
  const tiles = document.tiles?.map((tile) => {
    const art = set.tiles.get(tile.id)?.image;
    return art && tile.width === undefined
      ? cleared(tile, `${stem}.${tile.id}.png`, () => art)
      : tile;
  });
  return { document: { ...document, tiles }, sides };
}

function ownEntry(
  tileset: Tileset,
  { atlas, variants }: MapTilesets,
  name: string,
  syntax: Syntax,
): Contents {
  const hasEveryVariant = atlas.cells.size === variants.list.filter((it) => !it.isEmpty).length;
  const { wangSet } = hasEveryVariant ? findWangSet(tileset, atlas.cells) : {};
  const [image, source] = [`${name}.png`, `${name}.tsx`];
  const document = ownTileset(atlas, tileset, { image, wangSet });
  // A copy of the map, or another seed's, may use its side files too.
  const shared = (name: string, contents: SideFile['contents']): SideFile => ({
    name,
    contents,
    numbering: numberingOf(name, atlas),
  });
  const picture = shared(image, () => atlas.picture());
  if (syntax === 'json') return { document, sides: [picture] };
  return {
    document: { source: relative(source) },
    sides: [picture, shared(source, () => stampable(document, printTsx))],
  };
}

/** A collection of images, since objects come in any size. */
function objectsEntry(pictures: readonly Raster[], title: string, name: string): Contents {
  const sides = pictures.map((picture, id) => ({
    name: `${name}.object ${id}.png`,
    contents: () => picture,
  }));
  const most = (side: 'width' | 'height'): number => Math.max(...pictures.map((it) => it[side]));
  const tiles = pictures.map(({ width, height }, id) => ({
    id,
    image: relative(sides[id].name),
    imagewidth: width,
    imageheight: height,
  }));
  const sizes = { tilewidth: most('width'), tileheight: most('height'), margin: 0, spacing: 0 };
  return { document: { name: title, ...sizes, tilecount: tiles.length, columns: 0, tiles }, sides };
}

export function numberingOf(name: string, atlas: Atlas): TileNumbering {
  const names: string[] = [];
  for (const [cell, variant] of atlas.cells) names[cell] = variant.name;
  const key = JSON.stringify([atlas.tileSize, atlas.margin, names]);
  const references = [name, `./${name}`].flatMap((path) => [quoteXml(path), JSON.stringify(path)]);
  return { key, mapNames: /\.tm[xj]$/i, references };
}
