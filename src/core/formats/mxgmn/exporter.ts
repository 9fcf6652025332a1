/** Writes a tileset for mxgmn's simple tiled model, which places every tile in all orientations. */
import { variantArt } from '../../art/art';
import type { Tile, Tileset } from '../../document/model';
import { isBig } from '../../document/tiles/footprint';
import { canonicalOrientation, countVariants } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { orientRaster, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { counted, sizeOf } from '../../words';
import { STAMP_FIELD, withoutExtension } from '../export/exporter';
import type { ExportPlan, SideFile, TilesetExporter } from '../export/exporter';
import { SQUARE_GRIDS } from '../export/grid-support';
import { lostInXml, lostLayerRules, lostParts, PROP_PARTS, withNames } from '../export/omissions';
import { distinctStems } from '../export/safe-names';
import { element, printXml } from '../text/xml-writer';
import { entryFor } from './entry';
import type { Entry } from './entry';
import { findNeighbors } from './neighbors';
import type { Neighbor } from './neighbors';

export const MXGMN_EXPORTER: TilesetExporter = {
  subject: 'tileset',
  label: 'mxgmn tileset',
  extension: '.xml',
  options: [],
  grids: SQUARE_GRIDS,
  plan: (tileset, { name }) => planMxgmn(tileset, withoutExtension(name)),
};

function planMxgmn(whole: Tileset, folder: string): ExportPlan {
  const big = whole.tiles.filter(isBig).map(({ id }) => id);
  const tileset = withoutTiles(whole, new Set(big));
  const { tileSize, tiles, subsets = [] } = tileset;
  if (tileSize.width !== tileSize.height) {
    throw new InputError(`mxgmn’s tiles are square, and these are ${sizeOf(tileSize)}.`);
  }
  if (tileset.patterns) {
    throw new InputError('mxgmn’s XML holds pairs of tiles, and cannot hold learned patterns.');
  }
  if (tiles.length === 0)
    throw new InputError('mxgmn’s tiles fill one cell, and all these are big.');
  if (/^\.*$/.test(folder))
    throw new InputError('The file needs a name that can be its folder’s too.');
  const names = distinctStems(tiles.map(({ id }) => id));
  const entries = tiles.map((tile, at) => entryFor(tile, names[at]));
  const { neighbors, changedPairs } = findNeighbors(tileset, entries);

  const artOf = ({ tile, base }: Entry, turn: Orientation): Raster => {
    const shape = { ...tile, orientations: 'all' } as const;
    const orientation = SQUARE.compose(base, turn);
    const own =
      canonicalOrientation(SQUARE, tile, orientation) ??
      canonicalOrientation(SQUARE, shape, orientation);
    return variantArt(tileset, tile, own!);
  };
  const isUnique = entries.some((entry) =>
    entry.turns.some(
      (turn) => !sameRaster(artOf(entry, turn), orientRaster(artOf(entry, 0), turn)),
    ),
  );
  const imagesOf = (entry: Entry): SideFile[] =>
    entry.turns.slice(0, isUnique ? undefined : 1).map((turn, index) => ({
      name: `${folder}/${entry.name}${isUnique ? ` ${index}` : ''}.png`,
      contents: () => artOf(entry, turn),
    }));

  const idsOf = (test: (entry: Entry) => boolean): string[] =>
    entries.filter(test).map(({ tile }) => tile.id);
  const countIfFree = (tile: Tile): number =>
    countVariants(SQUARE, [{ ...tile, orientations: 'all' }]);
  return {
    omissions: [
      ...withNames('mxgmn’s tiles fill one cell, so big tiles are left out', big),
      ...withNames(
        'mxgmn has no empty tiles, so these become clear images',
        idsOf(({ tile }) => !!tile.empty),
      ),
      ...withNames(
        'mxgmn turns and mirrors every tile, so these gain variants',
        idsOf(({ tile }) => countVariants(SQUARE, [tile]) < countIfFree(tile)),
      ),
      ...withNames(
        'mxgmn has no letter for the symmetry of these, so their variants repeat',
        idsOf(({ tile, turns }) => turns.length > countIfFree(tile)),
      ),
      ...withNames(
        'mxgmn has no presets, so it cannot place tiles of weight 0',
        idsOf(({ tile }) => tile.weight === 0),
      ),
      ...(changedPairs > 0
        ? [
            `mxgmn holds each pair in all orientations, which changes ${counted(changedPairs, 'pair')}.`,
          ]
        : []),
      ...lostLayerRules(tileset),
      ...lostParts(tileset, ['sockets', 'walking', 'tags', ...PROP_PARTS]),
      ...lostInXml([...tiles, ...subsets].map(({ id }) => id)),
    ],
    sides: entries.flatMap(imagesOf),
    isStamped: true,
    contents: () => (stamp) => printSet(tileset, entries, neighbors, isUnique, stamp),
  };
}

/** Rules that name them stay, and are idle. */
function withoutTiles(tileset: Tileset, ids: ReadonlySet<string>): Tileset {
  return {
    ...tileset,
    tiles: tileset.tiles.filter(({ id }) => !ids.has(id)),
    subsets: tileset.subsets?.map((it) => ({
      ...it,
      tiles: it.tiles.filter((id) => !ids.has(id)),
    })),
  };
}

function printSet(
  { tileSize, subsets = [] }: Tileset,
  entries: readonly Entry[],
  neighbors: readonly Neighbor[],
  isUnique: boolean,
  stamp: string,
): string {
  const tiles = entries.map(({ tile, name, letter, turns }) =>
    element('tile', {
      name,
      symmetry: letter,
      weight: tile.weight / turns.length,
      tilewright: name === tile.id ? undefined : tile.id,
    }),
  );
  const nameOf = new Map(entries.map(({ tile, name }) => [tile.id, name]));
  const lists = subsets.map(({ id, tiles }) =>
    element(
      'subset',
      { name: id },
      tiles.map((it) => element('tile', { name: nameOf.get(it) })),
    ),
  );
  return printXml(
    element(
      'set',
      { size: tileSize.width, unique: isUnique ? 'True' : undefined, [STAMP_FIELD]: stamp },
      [
        element('tiles', {}, tiles),
        element(
          'neighbors',
          {},
          neighbors.map((pair) => element('neighbor', pair)),
        ),
        ...(lists.length > 0 ? [element('subsets', {}, lists)] : []),
      ],
    ),
  );
}
