/** Prints Tiled's JSON as its XML. Plain fields become attributes of the same name. */
import { element, printXml } from '../../text/xml-writer';
import type { XmlNode } from '../../text/xml-writer';
import { isPlain, textOf } from '../../text/json';
import type {
  TiledImage,
  TiledLayer,
  TiledMap,
  TiledObject,
  TiledProperty,
  TiledTile,
  TiledTileset,
  TiledWangSet,
} from './documents';

const LAYER_ELEMENTS = {
  tilelayer: 'layer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

const IMAGE_FIELDS = ['image', 'imagewidth', 'imageheight', 'transparentcolor'];
const LAYER_DEFAULTS = { name: '', x: 0, y: 0, opacity: 1, visible: true, draworder: 'topdown' };
const OBJECT_DEFAULTS = { name: '', type: '', width: 0, height: 0, rotation: 0, visible: true };

export function printTsx(document: TiledTileset): string {
  return printXml(tileset(document));
}

export function printTmx({ type: _, ...map }: TiledMap): string {
  return printXml(part('map', map, [...map.tilesets.map(tileset), ...map.layers.map(layer)]));
}

/** With its properties and its image. Those of `defaults` that it has too are left out. */
function part(
  name: string,
  fields: object,
  children: XmlNode['children'] = [],
  defaults: Readonly<Record<string, unknown>> = {},
): XmlNode {
  const attributes = Object.entries(fields)
    .filter(([key, value]) => isPlain(value) && value !== defaults[key])
    .filter(([key]) => /^[a-z]+$/i.test(key) && !IMAGE_FIELDS.includes(key))
    .map(
      ([key, value]) => [key, typeof value === 'boolean' ? Number(value) : textOf(value)] as const,
    );
  const own = fields as TiledImage;
  const first = [...properties(own.properties), ...image(own)];
  return element(name, Object.fromEntries(attributes), [...first, ...children]);
}

function optional(name: string, fields: object | undefined): XmlNode[] {
  return fields ? [part(name, fields)] : [];
}

function list(name: string, children: readonly XmlNode[] = []): XmlNode[] {
  return children.length > 0 ? [element(name, {}, children)] : [];
}

function properties(all: readonly TiledProperty[] | undefined): XmlNode[] {
  const nodeOf = ({ name, type, propertytype, value, members }: TiledProperty): XmlNode =>
    element(
      'property',
      { name, type, propertytype, value: members ? undefined : textOf(value) },
      properties(members),
    );
  return list('properties', all?.map(nodeOf));
}

function image({ image, imagewidth, imageheight, transparentcolor }: TiledImage): XmlNode[] {
  if (!image) return [];
  const rest = {
    trans: transparentcolor?.replace('#', ''),
    width: imagewidth,
    height: imageheight,
  };
  if (!/^data:/i.test(image)) return [element('image', { source: image, ...rest })];
  const data = element('data', { encoding: 'base64' }, [image.slice(image.indexOf(',') + 1)]);
  return [element('image', { format: 'png', ...rest }, [data])];
}

function tileset({ type: _, ...set }: TiledTileset): XmlNode {
  return part('tileset', set, [
    ...optional('tileoffset', set.tileoffset),
    ...optional('grid', set.grid),
    ...optional('transformations', set.transformations),
    ...list(
      'terraintypes',
      set.terrains?.map((it) => part('terrain', it)),
    ),
    ...(set.tiles ?? []).map(tile),
    ...list('wangsets', set.wangsets?.map(wangSet)),
  ]);
}

function tile({ terrain, objectgroup, animation, ...rest }: TiledTile): XmlNode {
  return part('tile', { ...rest, terrain: terrain?.map((it) => (it < 0 ? '' : it)).join() }, [
    ...(objectgroup ? [layer(objectgroup)] : []),
    ...list(
      'animation',
      animation?.map((it) => part('frame', it)),
    ),
  ]);
}

function wangSet(set: TiledWangSet): XmlNode {
  const { colors = [], edgecolors = [], cornercolors = [], wangtiles = [] } = set;
  // With separate lists of colours, as before version 1.5, an id is hexadecimal.
  const isOld = edgecolors.length + cornercolors.length > 0;
  const idOf = (slots: readonly number[]): string =>
    isOld
      ? `0x${slots
          .map((it) => it.toString(16))
          .reverse()
          .join('')}`
      : slots.join();
  return part('wangset', set, [
    ...colors.map((it) => part('wangcolor', it)),
    ...edgecolors.map((it) => part('wangedgecolor', it)),
    ...cornercolors.map((it) => part('wangcornercolor', it)),
    ...wangtiles.map((it) => part('wangtile', { ...it, wangid: idOf(it.wangid) })),
  ]);
}

function layer({ type, data, objects = [], layers = [], ...rest }: TiledLayer): XmlNode {
  const cells = data ? [element('data', { encoding: 'csv' }, [rowsOf(data, rest.width!)])] : [];
  const children = [...cells, ...objects.map(object), ...layers.map(layer)];
  return part(LAYER_ELEMENTS[type], rest, children, LAYER_DEFAULTS);
}

function rowsOf(data: readonly number[], width: number): string {
  const row = (_: unknown, y: number): string => data.slice(y * width, (y + 1) * width).join();
  return Array.from({ length: data.length / width }, row).join(',\n');
}

function object({ ellipse, point, polygon, polyline, text, ...rest }: TiledObject): XmlNode {
  const outline = (name: string, points: TiledObject['polygon']): XmlNode[] =>
    optional(name, points && { points: points.map(({ x, y }) => `${x},${y}`).join(' ') });
  const { text: words = '', ...style } = text ?? {};
  const shapes = [
    ...optional('ellipse', ellipse ? {} : undefined),
    ...optional('point', point ? {} : undefined),
    ...outline('polygon', polygon),
    ...outline('polyline', polyline),
    ...(text ? [{ ...part('text', style), text: String(words) }] : []),
  ];
  // What an object leaves out would come from its template.
  return part('object', rest, shapes, rest.template ? {} : OBJECT_DEFAULTS);
}
