/** A project's tilesets, and tiles for what it draws in other ways. */
import type { GameFile, PlainValue } from '../../../document/game-data';
import { InputError, within, withinLimits } from '../../../errors';
import { fromHex } from '../../../pixels/color';
import { pixelOrClear, rasterFrom } from '../../../pixels/raster';
import type { Raster } from '../../../pixels/raster';
import type { Rect } from '../../../points';
import type { GameTileset } from '../../export/game-files';
import type { SourceFile } from '../../import/importer';
import type { ImportedTile } from '../../import/model';
import { PixelBudget } from '../../import/sizes';
import { gridSize } from '../../sheet/slice';
import { isObject, parseJson } from '../../text/json';
import { byUid, isProject, parseProject, sheetSize, tileCorner, VALUE_PROPERTY } from '../project';
import type { LayerDef, TilesetDef } from '../schema';

const SOLID = /wall|solid|block|stone|rock|dirt|collision|obstacle/i;

export function imageOf({ relPath, identifier }: TilesetDef, project: SourceFile): Raster {
  if (!relPath) throw new InputError(`the tileset "${identifier}" has no image of its own`);
  const file = project.beside(relPath);
  return within(file.path, () => file.image());
}

/** What lies past the image's edge is clear. */
export function cutOut(image: Raster, rect: Rect): Raster {
  return rasterFrom(rect, (across, down) => {
    const [x, y] = [rect.x + across, rect.y + down];
    return pixelOrClear(image, { x, y });
  });
}

export function tilesOf(def: TilesetDef, image: Raster, budget: PixelBudget): ImportedTile[] {
  const [{ width, height }, side] = [sheetSize(def), def.tileGridSize];
  budget.count(width * height);
  budget.spend({ width: width * side, height: height * side });
  const data = new Map(def.customData.map((it) => [it.tileId, it.data]));
  const tagged = def.enumTags.map((it) => ({ tag: it.enumValueId, ids: new Set(it.tileIds) }));
  return Array.from({ length: width * height }, (_, id) => ({
    id,
    name: `tile ${id}`,
    probability: 1,
    tags: tagged.filter(({ ids }) => ids.has(id)).map(({ tag }) => tag),
    properties: data.has(id) ? propertiesIn(data.get(id)!) : undefined,
    image: cutOut(image, { ...tileCorner(def, id), width: side, height: side }),
  }));
}

/** A square of its colour for each value. Its name tells whether it is solid. */
export function valueTiles({ intGridValues, gridSize: side }: LayerDef): ImportedTile[] {
  return intGridValues.map(({ value, identifier, color }) => ({
    id: value,
    name: identifier ?? `value ${value}`,
    probability: 1,
    tags: [],
    blocks: SOLID.test(identifier ?? '') || undefined,
    properties: { [VALUE_PROPERTY]: value },
    image: rasterFrom({ width: side, height: side }, () => fromHex(color)),
  }));
}

export function readLdtkSource(file: SourceFile, source: GameFile): GameTileset | undefined {
  if (!/\.(ldtk|json)$/i.test(file.path) || !isProject(file.text())) return undefined;
  const def = byUid(parseProject(file.text()).defs.tilesets, Number(source.tileset));
  if (!def) throw new InputError('no longer holds the tileset');
  const image = imageOf(def, file);
  const tileSize = { width: def.tileGridSize, height: def.tileGridSize };
  const grid = { tileSize, margin: def.padding, spacing: def.spacing };
  const { wholePath, path } = file.beside(def.relPath!);
  const size = { width: image.width, height: image.height };
  // Other programs would number the tiles of a ragged image differently.
  const isEven = gridSize(size, grid).width === sheetSize(def).width;
  return {
    source,
    name: def.identifier,
    tileSize,
    sheet: isEven ? { ...grid, path: wholePath ?? path, size } : undefined,
    tiles: new Map(tilesOf(def, image, new PixelBudget()).map((tile) => [tile.id, tile])),
  };
}

/** A tile's custom data is any text. Games often put JSON there. */
function propertiesIn(data: string): Record<string, PlainValue> {
  const fields = withinLimits(() => parseJson(data));
  const isPlain = isObject(fields) && Object.values(fields).every((it) => typeof it !== 'object');
  return isPlain ? (fields as Record<string, PlainValue>) : { data };
}
