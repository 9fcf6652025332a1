/** Reads a Tiled tileset and its images. */
import { parseVariantName } from '../../../document/variants';
import type { OrientationSet } from '../../../grid/cell-type';
import { STAMP_FIELD } from '../../export/exporter';
import type { SourceFile } from '../../import/importer';
import type { ImportedTile, ImportedTileset } from '../../import/model';
import { PixelBudget } from '../../import/sizes';
import { leftOut, lostProperties, quoted, uniqueNamer } from '../../import/wording';
import { readArt } from './art';
import { VARIANT_PROPERTY } from './schema';
import type { TileData, TilesetData } from './schema';
import { readWangSets } from './wang';

/** `file` holds the tileset, whether by itself or inside a map. */
export function tilesetOf(
  data: TilesetData,
  file: SourceFile,
  budget: PixelBudget,
  isNeeded: (id: number) => boolean,
): ImportedTileset {
  const { art, columns, warnings } = readArt(data, file, budget, isNeeded);
  budget.count(Math.max(art.length, data.tiles.length));
  const described = new Map(data.tiles.map((tile) => [tile.id, tile]));
  const unique = uniqueNamer();
  const tiles = art.map(({ id, name, image }): ImportedTile => {
    const tile = described.get(id);
    const [variant, tag] = [variantOf(tile), tile?.class || tile?.type];
    return {
      id,
      name: unique(variant ? idFor(variant) : name.replaceAll('@', '_')),
      image,
      probability: tile?.probability ?? 1,
      tags: tag ? [tag] : [],
      variant,
    };
  });
  const wangSets = readWangSets(data);
  const unlabelled = wangSets.filter(({ labels }) => labels.length === 0);
  return {
    name: data.name || file.stem,
    tiles,
    columns,
    orientations: orientationsOf(data),
    wangSets: wangSets.filter((set) => !unlabelled.includes(set)),
    warnings: [
      ...warnings,
      ...leftOut(
        'Wang set',
        unlabelled.map(({ name }) => quoted(name)),
        ' with no tiles',
      ),
      ...lossesOf(data),
    ],
  };
}

function variantOf(tile?: TileData): string | undefined {
  const value = tile?.properties.find(({ name }) => name === VARIANT_PROPERTY)?.value;
  return typeof value === 'string' && /^[^@]+(@[0-7](\+\d+,\d+)?)?$/.test(value)
    ? value
    : undefined;
}

/** Tiled has a tile for each picture, so a part, or a variant with art of its own, comes back as a tile. */
function idFor(variant: string): string {
  const { tileId, orientation, offset } = parseVariantName(variant);
  return [tileId, orientation, offset && `${offset.x},${offset.y}`].filter(Boolean).join(' ');
}

function orientationsOf({ transformations }: TilesetData): OrientationSet {
  const { hflip, vflip, rotate } = transformations;
  if (rotate) return hflip || vflip ? 'all' : 'rotate';
  if (hflip) return vflip ? 'flips' : 'flip-x';
  return vflip ? 'flip-y' : 'fixed';
}

function lossesOf(data: TilesetData): string[] {
  const { tiles, tileoffset, grid, transformations } = data;
  const idsOf = (has: (tile: TileData) => unknown): string[] =>
    tiles.filter(has).map(({ id }) => `tile ${id}`);
  const tileProperties = [
    ...tiles.flatMap(({ properties }) => properties),
    ...Object.values(data.tileproperties).flat(),
  ];
  const losses = [
    ...leftOut(
      'animation',
      idsOf(({ animation }) => animation.length),
    ),
    ...leftOut(
      'collision outline',
      idsOf(({ objectgroup }) => objectgroup?.objects.length),
    ),
    ...lostProperties(
      'the tileset',
      data.properties.filter(({ name }) => name !== STAMP_FIELD),
    ),
    ...lostProperties(
      'tiles',
      tileProperties.filter(({ name }) => name !== VARIANT_PROPERTY),
    ),
  ];
  if (tileoffset?.x || tileoffset?.y) losses.push("Left out the tiles' drawing offset.");
  if (grid?.orientation === 'isometric') {
    losses.push('The tiles are isometric, but are shown here on a square grid.');
  }
  if (transformations.preferuntransformed && orientationsOf(data) !== 'fixed') {
    losses.push(
      "Left out the preference for untransformed tiles: a tile's variants weigh the same.",
    );
  }
  return losses;
}
