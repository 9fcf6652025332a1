/** Reads an LDtk project, and works out what its JSON leaves implicit. */
import { InputError, within } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { LIMITS } from '../../limits';
import type { Point, Size } from '../../points';
import type { SourceFile } from '../import/importer';
import { checked, isObject, parseJson } from '../text/json';
import { levelSchema, projectSchema } from './schema';
import type {
  EntityDef,
  LdtkEntity,
  LayerDef,
  LdtkLayer,
  LdtkLevel,
  LdtkProject,
  TilesetDef,
} from './schema';

/** By a tile's flip bits. */
export const FLIPS: readonly Orientation[] = [0, 4, 6, 2];

/** The `kind` of a layer whose tiles stand for IntGrid values. */
export const INT_GRID = 'IntGrid';
/** The property of such a tile that holds its value. */
export const VALUE_PROPERTY = 'value';

/** By its text, since a project may be named .json, and a damaged one is a project still. */
export function isProject(text: string): boolean {
  return /^\s*\{/.test(text) && /"jsonVersion"\s*:\s*"/.test(text) && /"defs"\s*:\s*\{/.test(text);
}

export function parseProject(text: string): LdtkProject {
  const fields = parseJson(text, LIMITS.tiledValues);
  if (!isObject(fields) || typeof fields.jsonVersion !== 'string') {
    throw new InputError('not an LDtk project, which has a "jsonVersion"');
  }
  if (fields.jsonVersion.startsWith('0.')) {
    throw new InputError('is from an LDtk before 1.0; open it in a newer one and save it');
  }
  return checked(projectSchema, fields);
}

function parseLevel(text: string): LdtkLevel {
  return checked(levelSchema, parseJson(text, LIMITS.tiledValues));
}

/** Of all worlds. One with a file of its own has no layers until it is loaded. */
export function levelsOf({ levels, worlds }: LdtkProject): LdtkLevel[] {
  return [...levels, ...worlds.flatMap((world) => world.levels)];
}

export function loadLevel(level: LdtkLevel, project: SourceFile): LdtkLevel {
  if (level.layerInstances || !level.externalRelPath) return level;
  const file = project.beside(level.externalRelPath);
  return within(file.path, () => parseLevel(file.text()));
}

export function byUid<Def extends { readonly uid: number }>(
  defs: readonly Def[],
  uid: number | null | undefined,
): Def | undefined {
  return defs.find((def) => def.uid === uid);
}

export function instanceOf(level: LdtkLevel | undefined, def: LayerDef): LdtkLayer | undefined {
  return level?.layerInstances?.find(({ layerDefUid }) => layerDefUid === def.uid);
}

export function tilesetOfLayer(
  { defs }: LdtkProject,
  def: LayerDef,
  layer?: Pick<LdtkLayer, 'overrideTilesetUid'>,
): TilesetDef | undefined {
  const uid = layer?.overrideTilesetUid ?? def.tilesetDefUid ?? def.autoTilesetDefUid;
  return byUid(defs.tilesets, uid);
}

/** The IntGrid whose values a layer's rules look at, if it has a tileset for them to draw with. */
export function ruleSourceOf(project: LdtkProject, def: LayerDef): LayerDef | undefined {
  if (!tilesetOfLayer(project, def)) return undefined;
  if (def.type === 'IntGrid') return def;
  const source = byUid(project.defs.layers, def.autoSourceLayerDefUid);
  return def.type === 'AutoLayer' && source?.type === 'IntGrid' ? source : undefined;
}

/** In the layer's own cells. The last row and column may reach past the level. */
export function layerSize(
  { pxWid, pxHei }: Pick<LdtkLevel, 'pxWid' | 'pxHei'>,
  { gridSize }: LayerDef,
  { pxOffsetX, pxOffsetY }: Pick<LdtkLayer, 'pxOffsetX' | 'pxOffsetY'>,
): Size {
  const cells = (pixels: number): number => Math.max(1, Math.ceil(pixels / gridSize));
  return { width: cells(pxWid - pxOffsetX), height: cells(pxHei - pxOffsetY) };
}

/** Unlike Tiled, LDtk counts a column or a row that the image's edge cuts. */
export function sheetSize({ pxWid, pxHei, padding, spacing, tileGridSize }: TilesetDef): Size {
  const tiles = (pixels: number): number =>
    Math.max(1, Math.ceil((pixels - 2 * padding) / (tileGridSize + spacing)));
  return { width: tiles(pxWid), height: tiles(pxHei) };
}

export function tileCorner(def: TilesetDef, id: number): Point {
  const { width } = sheetSize(def);
  const along = (tiles: number): number => def.padding + tiles * (def.tileGridSize + def.spacing);
  return { x: along(id % width), y: along(Math.floor(id / width)) };
}

/** Of the tile that has this pixel. */
export function tileIdAt(def: TilesetDef, { x, y }: Point): number {
  const tiles = (pixels: number): number =>
    Math.floor((pixels - def.padding) / (def.tileGridSize + def.spacing));
  return tiles(x) + tiles(y) * sheetSize(def).width;
}

/** Our objects' ids count through this list, from 1. */
export function entitiesOf({ layerInstances }: LdtkLevel): LdtkEntity[] {
  return (layerInstances ?? []).flatMap(({ entityInstances }) => entityInstances);
}

/** The cell of a layer's grid that an entity stands in. A pivot on its far edge counts as inside. */
export function cellOfEntity([x, y]: LdtkEntity['px'], def: EntityDef, layer: LayerDef): Point {
  const along = (pixel: number, pivot: number): number =>
    Math.trunc((pivot === 1 ? pixel - 1 : pixel) / layer.gridSize) || 0;
  return { x: along(x, def.pivotX), y: along(y, def.pivotY) };
}
