/** Reads a Tiled tileset and its images. */
import { mapById } from '../../../collections';
import { parseVariantName, VARIANT_NAME } from '../../../document/tiles/variants';
import { within } from '../../../errors';
import type { CellType, OrientationSet } from '../../../grid/cell-type';
import { GRID_NAMES } from '../../../grid/grid';
import { cellTypeOf } from '../../../grid/grids';
import { ORIGIN } from '../../../points';
import { uniqueNamer } from '../../../words';
import { STAMP_FIELD } from '../../export/exporter';
import { laidOn } from '../../import/convert';
import type { SourceFile } from '../../import/importer';
import type { ImportedTile, ImportedTileset } from '../../import/model';
import { PixelBudget } from '../../import/sizes';
import { lostProperties, quoted } from '../../import/wording';
import { textOf } from '../../text/json';
import { GRID_PROPERTY, SIDE_PROPERTY } from '../grids';
import { parseTags, TAGS_PROPERTY } from '../tags';
import { readArt } from './art';
import { FRAME_PROPERTY, VARIANT_PROPERTY } from './schema';
import type { TileData, TilesetData } from './schema';
import { readTileData } from './tile-data';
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
  const described = mapById(data.tiles);
  const unique = uniqueNamer();
  const images = new Map(art.map(({ id, image }) => [id, image]));
  const tiles = art.map(({ id, name, image }): ImportedTile => {
    const tile = described.get(id);
    const variant = variantOf(tile);
    const all = [...(tile?.properties ?? []), ...(data.tileproperties[id] ?? [])];
    const tags = variant ? all.find((it) => it.name === TAGS_PROPERTY) : undefined;
    const properties = all.filter((it) => it !== tags && it.name !== VARIANT_PROPERTY);
    const kind = tile?.class || tile?.type;
    return {
      id,
      name: unique(variant ? idFor(variant) : name.replaceAll('@', '_')),
      probability: tile?.probability ?? 1,
      tags: [...new Set([...(kind ? [kind] : []), ...parseTags(textOf(tags?.value))])],
      variant,
      offset: data.tileoffset,
      ...within(`tile ${id}`, () => readTileData(image, tile, properties, (it) => images.get(it))),
    };
  });
  const stills = tiles.filter(({ properties }) => !properties?.[FRAME_PROPERTY]);
  const wangSets = readWangSets(data);
  return {
    name: data.name || file.stem,
    tiles: stills,
    columns: stills.length === tiles.length ? columns : undefined,
    orientations: orientationsOf(data),
    wangSets: wangSets.filter(({ labels }) => labels.length > 0),
    warnings,
  };
}

/** Whether it is an export of ours. The next one may replace it, so nothing should refer to it. */
export function isExported({ properties }: Pick<TilesetData, 'properties'>): boolean {
  return properties.some(({ name }) => name === STAMP_FIELD);
}

/** One that is imported by itself. */
export function readTiledTileset(data: TilesetData, file: SourceFile): ImportedTileset {
  const tileset = tilesetOf(data, file, new PixelBudget(), () => true);
  const path = isExported(data) ? undefined : file.wholePath;
  const layout = layoutOf(data);
  const cellType = cellTypeOf(layout ?? {});
  const warnings = [...tileset.warnings, ...(path ? [] : lossesOf(data, cellType))];
  return laidOn(cellType, { ...tileset, layout, path, warnings });
}

function layoutOf({
  grid,
  properties,
  tilewidth,
  tileheight,
}: TilesetData): ImportedTileset['layout'] {
  const valueOf = (name: string): unknown => properties.find((it) => it.name === name)?.value;
  const name = GRID_NAMES.find((it) => it === (valueOf(GRID_PROPERTY) ?? grid?.orientation));
  const size = { width: grid?.width ?? tilewidth, height: grid?.height ?? tileheight };
  const cellType = cellTypeOf({ grid: name });
  if (!name || cellType.fillsBox || Math.min(size.width, size.height) < 2) return undefined;
  const usual = cellType.measure({ ...ORIGIN, ...size }).box;
  const side = Math.floor(Number(valueOf(SIDE_PROPERTY)));
  const fits = side > 0 && side <= (cellType.roomForSide(usual) ?? 0);
  return { grid: name, cell: fits ? { ...usual, side } : usual };
}

/** What only the tileset's own file holds, and so is lost where exports cannot refer to that. */
export function lossesOf(
  { name, properties, tileoffset }: TilesetData,
  cellType: CellType,
): string[] {
  const own = properties.filter(
    (it) => ![STAMP_FIELD, GRID_PROPERTY, SIDE_PROPERTY].includes(it.name),
  );
  const losesOffset = cellType.fillsBox && (tileoffset?.x || tileoffset?.y);
  return [
    ...lostProperties(`the tileset ${quoted(name)}`, own),
    ...(losesOffset ? [`Left out the drawing offset of ${quoted(name)}.`] : []),
  ];
}

function variantOf(tile?: TileData): string | undefined {
  const value = tile?.properties.find(({ name }) => name === VARIANT_PROPERTY)?.value;
  return typeof value === 'string' && VARIANT_NAME.test(value) ? value : undefined;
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
