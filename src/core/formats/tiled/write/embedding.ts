/** One of the game's tilesets, whole, as a map in another folder holds it. */
import type { PlainValue } from '../../../document/game-data';
import { InputError } from '../../../errors';
import { toHex } from '../../../pixels/color';
import { referenceTo } from '../../export/game-files';
import type { GameFiles, GameTileset } from '../../export/game-files';
import { gridSize } from '../../sheet/slice';
import { isObject, isRecord, textOf } from '../../text/json';
import { isTrue } from '../read/schema';
import { classProperty, property, relative } from './documents';
import type { TiledProperty, TiledTileset } from './documents';
import { isTiledSource } from './source';
import type { TiledSource } from './source';

type Fields = Record<string, unknown>;

/** Read from XML, these are text. */
const NUMBERS = new Set(
  `tilewidth tileheight spacing margin tilecount columns imagewidth imageheight id x y width height
  rotation opacity offsetx offsety probability tile tileid duration terrain wangid`.split(/\s+/),
);
const FLAGS = new Set('visible hflip vflip dflip rotate preferuntransformed'.split(' '));
const PATHS = new Set(['image', 'template']);

export function embeddedTileset(set: GameTileset, files: GameFiles): TiledTileset {
  const { name, tileSize, sheet } = set;
  const own = isTiledSource(set) ? copyOf(set, files) : {};
  const sizes = { name, tilewidth: tileSize.width, tileheight: tileSize.height };
  if (!sheet) return { margin: 0, spacing: 0, columns: 0, ...own, ...sizes };
  // What a file declares goes stale. Tiled goes by the image, but Phaser believes it.
  const grid = gridSize(sheet.size, sheet);
  return {
    ...own,
    ...sizes,
    margin: sheet.margin,
    spacing: sheet.spacing,
    tilecount: grid.width * grid.height,
    columns: grid.width,
    image: pathTo(sheet.path, files),
    imagewidth: sheet.size.width,
    imageheight: sheet.size.height,
    transparentcolor: sheet.key === undefined ? undefined : toHex(sheet.key).slice(0, 7),
  };
}

function pathTo(path: string, files: GameFiles): string {
  return relative(referenceTo({ id: '', path }, files));
}

/** With the types that JSON has, today's lists for the tables of old files, and paths from the export. */
function copyOf({ fields, file }: TiledSource, files: GameFiles): TiledTileset {
  const rebased = (reference: string): string => {
    if (reference === '' || /^data:/i.test(reference)) return reference;
    try {
      return pathTo(file.beside(reference).path, files);
    } catch (error) {
      // A URL is the same from any folder.
      if (error instanceof InputError) return reference;
      throw error;
    }
  };
  const propertyOf = ({ name, type, propertytype, value = '' }: Fields): TiledProperty => {
    const custom = textOf(propertytype) || undefined;
    if (type === 'class' || isObject(value)) {
      const table = isObject(value) ? value : {};
      const members = Array.isArray(value) ? value : withLists({ properties: table }).properties;
      return classProperty(String(name), custom, (members as Fields[]).map(propertyOf));
    }
    const kind = textOf(type) || property('', value as PlainValue).type;
    const typed = (): unknown => {
      if (kind === 'bool') return isTrue(value);
      if (kind === 'file') return rebased(String(value));
      return ['int', 'float', 'object'].includes(kind) ? Number(value) : value;
    };
    return { name: String(name), type: kind, propertytype: custom, value: typed() };
  };
  const copy = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) {
      const items = value.filter((item) => item !== null);
      if (items.length === 0) return undefined;
      return items.map((item) =>
        key === 'properties' ? propertyOf(item as Fields) : copy(item, key),
      );
    }
    if (isObject(value)) {
      const entries = Object.entries(withLists(value)).map(([name, it]) => [name, copy(it, name)]);
      return completed(
        Object.fromEntries(entries.filter(([, it]) => it !== undefined)) as Fields,
        key,
      );
    }
    if (typeof value !== 'string') return value ?? undefined;
    if (NUMBERS.has(key)) return Number(value);
    return FLAGS.has(key) ? isTrue(value) : PATHS.has(key) ? rebased(value) : value;
  };
  const { firstgid: _, version: __, tiledversion: ___, type: ____, ...rest } = fields as Fields;
  return copy(rest, '') as TiledTileset;
}

/** Before version 1.2, JSON had tables by name or by id. */
function withLists(fields: Fields): Fields {
  const { propertytypes, tileproperties, tilepropertytypes, ...rest } = fields;
  const tableOf = (value: unknown): Fields => (isObject(value) ? value : {});
  if (isRecord(rest.properties)) {
    rest.properties = Object.entries(rest.properties).map(([name, value]) => ({
      name,
      type: tableOf(propertytypes)[name],
      value,
    }));
  }
  if (isRecord(rest.tiles) || (isRecord(tileproperties) && !rest.tiles)) {
    const [tiles, values] = [tableOf(rest.tiles), tableOf(tileproperties)];
    rest.tiles = Object.keys({ ...tiles, ...values }).map((id) => ({
      id,
      ...tableOf(tiles[id]),
      properties: values[id],
      propertytypes: tableOf(tilepropertytypes)[id],
    }));
  }
  return rest;
}

/** XML leaves out what is the default, and readers of JSON expect it. Tiled 1.9 alone wrote `class`. */
function completed(fields: Fields, key: string): Fields | undefined {
  const { class: kind, ...rest } = fields;
  const type = fields.type || kind;
  if (key === 'tiles') return { ...rest, type };
  if (key === 'objects') {
    const box = { x: 0, y: 0, width: 0, height: 0 };
    return { name: '', ...box, rotation: 0, visible: true, ...rest, type: type ?? '' };
  }
  if (key !== 'objectgroup') return fields;
  const plain = { name: '', draworder: 'topdown', x: 0, y: 0, opacity: 1, visible: true };
  const isEmpty = !fields.objects && !fields.properties;
  return isEmpty ? undefined : { ...plain, objects: [], ...fields, type: 'objectgroup' };
}
