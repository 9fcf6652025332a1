/** Tiled's tilesets and maps in the shape of its JSON. xml.ts prints the same data as XML. */
import type { PlainValue, Properties, TypedValue } from '../../../document/game-data';
import type { Point } from '../../../points';
import { STAMP_FIELD } from '../../export/exporter';
import type { Stampable } from '../../export/exporter';
import { isObject, isPlain } from '../../text/json';

/** Later versions read it too. */
export const VERSION = '1.8';

/** Fields that are not named are plain values, which are attributes in XML. */
interface TiledPart {
  readonly [field: string]: unknown;
  readonly properties?: readonly TiledProperty[];
}

export interface TiledProperty {
  readonly name: string;
  readonly type: string;
  readonly propertytype?: string;
  /** Of a class, a table of its members' values, as JSON has it. */
  readonly value: unknown;
  /** Of a class. Only XML can tell their types. */
  readonly members?: readonly TiledProperty[];
}

export interface TiledWangSet extends TiledPart {
  readonly type?: 'corner' | 'edge' | 'mixed';
  readonly colors?: readonly TiledPart[];
  /** Before version 1.5. */
  readonly edgecolors?: readonly TiledPart[];
  readonly cornercolors?: readonly TiledPart[];
  readonly wangtiles?: readonly { readonly tileid: number; readonly wangid: readonly number[] }[];
}

export interface TiledImage extends TiledPart {
  readonly image?: string;
  readonly imagewidth?: number;
  readonly imageheight?: number;
  readonly transparentcolor?: string;
}

export interface TiledTile extends TiledImage {
  readonly id: number;
  readonly terrain?: readonly number[];
  readonly animation?: readonly { readonly tileid: number; readonly duration: number }[];
  readonly objectgroup?: TiledLayer;
}

/** In a map, one with `source` has only that and `firstgid`. */
export interface TiledTileset extends TiledImage {
  readonly tileoffset?: TiledPart;
  readonly grid?: TiledPart;
  readonly transformations?: TiledPart;
  readonly terrains?: readonly TiledPart[];
  readonly tiles?: readonly TiledTile[];
  readonly wangsets?: readonly TiledWangSet[];
}

export interface TiledObject extends TiledPart {
  readonly ellipse?: boolean;
  readonly point?: boolean;
  readonly polygon?: readonly Point[];
  readonly polyline?: readonly Point[];
  readonly text?: Readonly<Record<string, PlainValue>>;
}

export interface TiledLayer extends TiledImage {
  readonly type: 'tilelayer' | 'objectgroup' | 'imagelayer' | 'group';
  readonly width?: number;
  readonly data?: readonly number[];
  readonly objects?: readonly TiledObject[];
  readonly layers?: readonly TiledLayer[];
}

export interface TiledMap extends TiledPart {
  readonly tilesets: readonly TiledTileset[];
  readonly layers: readonly TiledLayer[];
}

const TYPES = ['string', 'int', 'float', 'bool', 'color', 'file', 'object', 'class'];

export function property(name: string, value: PlainValue): TiledProperty {
  if (typeof value === 'string') return { name, type: 'string', value };
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  // Tiled's whole numbers have 32 bits.
  return { name, type: value === (value | 0) ? 'int' : 'float', value };
}

/** `pathOf` gives the path to a `GameFile`, by its id. */
export function propertyList(
  properties: Properties = {},
  pathOf: (source: string) => string | undefined,
): TiledProperty[] | undefined {
  const typed = (name: string, { type, value, customType, source }: TypedValue): TiledProperty => {
    // Another editor's types, such as lists, become text.
    if (!TYPES.includes(type))
      return property(name, isPlain(value) ? value : JSON.stringify(value));
    if (type === 'class') {
      const members = propertyList(isObject(value) ? (value as Properties) : {}, pathOf);
      return classProperty(name, customType, members ?? []);
    }
    const path = source === undefined ? undefined : pathOf(source);
    return { name, type, propertytype: customType, value: path ?? value };
  };
  const list = Object.entries(properties).map(([name, value]) =>
    isPlain(value) ? property(name, value) : typed(name, value),
  );
  return list.length > 0 ? list : undefined;
}

export function classProperty(
  name: string,
  propertytype: string | undefined,
  members: readonly TiledProperty[],
): TiledProperty {
  const value = Object.fromEntries(members.map((it) => [it.name, it.value]));
  return { name, type: 'class', propertytype, value, members };
}

/** On one line, since a map is mostly numbers. */
export function printTmj(map: TiledMap): string {
  const isHidden = (key: string, value: unknown): boolean =>
    key === 'members' && Array.isArray(value);
  return `${JSON.stringify(map, (key, value: unknown) => (isHidden(key, value) ? undefined : value))}\n`;
}

/** Tiled puts the alpha first. */
export function tiledColor(color: string | undefined): string | undefined {
  return color?.replace(/^#(.{6})(?:ff|(..))$/i, '#$2$1');
}

/** With a colon in its first part, Tiled would take the path for a URL. */
export function relative(path: string): string {
  return /^[^/]*:(?!\/)/.test(path) ? `./${path}` : path;
}

/** Tiled keeps a property when it saves the file, and would drop a comment. */
export function stampable<Document extends TiledPart>(
  document: Document,
  print: (it: Document) => string,
): Stampable {
  const { properties = [] } = document;
  return (stamp) =>
    print({ ...document, properties: [...properties, property(STAMP_FIELD, stamp)] });
}
