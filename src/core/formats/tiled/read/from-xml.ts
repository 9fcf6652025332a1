/** Puts Tiled's XML in the shape of its JSON. Values stay text, and nothing is checked yet. */
import { attributesOf, children, nested } from '../../text/xml-reader';
import type { XmlElement } from '../../text/xml-reader';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

export function tilesetFromXml(element: XmlElement): object {
  return {
    ...fieldsOf(element),
    ...imageOf(element),
    tileoffset: first(element, 'tileoffset', attributesOf),
    grid: first(element, 'grid', attributesOf),
    transformations: first(element, 'transformations', attributesOf),
    terrains: nested(element, 'terraintypes', 'terrain').map(fieldsOf),
    tiles: children(element, 'tile').map(tileOf),
    wangsets: nested(element, 'wangsets', 'wangset').map(wangSetOf),
  };
}

export function mapFromXml(element: XmlElement): object {
  return {
    ...fieldsOf(element),
    tilesets: children(element, 'tileset').map(tilesetFromXml),
    layers: layersOf(element),
  };
}

export function templateFromXml(element: XmlElement): object {
  return {
    tileset: first(element, 'tileset', attributesOf),
    object: first(element, 'object', objectOf),
  };
}

function objectOf(element: XmlElement): object {
  const pointsOf = (shape: XmlElement): object[] =>
    [...(attributesOf(shape).points ?? '').matchAll(/(?<!\S)([^\s,]+),(\S+)/g)].map(([, x, y]) => ({
      x,
      y,
    }));
  return {
    ...fieldsOf(element),
    ellipse: first(element, 'ellipse', () => true),
    point: first(element, 'point', () => true),
    text: first(element, 'text', (text) => ({ ...attributesOf(text), text: text.text })),
    polygon: first(element, 'polygon', pointsOf),
    polyline: first(element, 'polyline', pointsOf),
  };
}

function first<T>(parent: XmlElement, name: string, read: (it: XmlElement) => T): T | undefined {
  const child = children(parent, name).at(0);
  return child && read(child);
}

function fieldsOf(element: XmlElement): object {
  return { ...attributesOf(element), properties: propertiesOf(element) };
}

/** Unlike JSON, XML tells the types of a class's members, so they stay a list. */
function propertiesOf(element: XmlElement): object[] {
  return nested(element, 'properties', 'property').map((property) => {
    // A value of several lines is the element's text.
    const { value = property.text, ...rest } = attributesOf(property);
    return { ...rest, value: rest.type === 'class' ? propertiesOf(property) : value };
  });
}

function imageOf(parent: XmlElement): object | undefined {
  return first(parent, 'image', (image) => {
    const { source, trans, width, height } = attributesOf(image);
    const embedded = first(image, 'data', ({ text }) => `data:;base64,${text}`);
    const size = { imagewidth: width, imageheight: height };
    return { image: source || embedded || '', transparentcolor: trans, ...size };
  });
}

function tileOf(element: XmlElement): object {
  const { terrain } = attributesOf(element);
  return {
    ...fieldsOf(element),
    ...imageOf(element),
    terrain: terrain ? terrain.split(',').map((corner) => corner.trim() || -1) : undefined,
    animation: nested(element, 'animation', 'frame').map(attributesOf),
    objectgroup: { objects: nested(element, 'objectgroup', 'object').map(objectOf) },
  };
}

function wangSetOf(element: XmlElement): object {
  return {
    ...fieldsOf(element),
    colors: children(element, 'wangcolor').map(fieldsOf),
    edgecolors: children(element, 'wangedgecolor').map(fieldsOf),
    cornercolors: children(element, 'wangcornercolor').map(fieldsOf),
    wangtiles: children(element, 'wangtile').map((tile) => {
      const { wangid = '', ...rest } = attributesOf(tile);
      return { ...rest, wangid: wangIdOf(wangid) };
    }),
  };
}

/** Before version 1.5 it was hexadecimal, with the first colour in the lowest digit. */
function wangIdOf(text: string): (string | number)[] {
  const digits = /^\s*0x([\da-f]{1,8})\s*$/i.exec(text)?.[1].padStart(8, '0');
  return digits ? [...digits].reverse().map((digit) => parseInt(digit, 16)) : text.split(',');
}

function layersOf(parent: XmlElement): object[] {
  return children(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(element.name.toLowerCase());
    if (!type) return [];
    return {
      ...fieldsOf(element),
      ...imageOf(element),
      ...first(element, 'data', dataOf),
      type,
      objects: children(element, 'object').map(objectOf),
      layers: layersOf(element),
    };
  });
}

function dataOf(element: XmlElement): object {
  const { encoding = '', compression } = attributesOf(element);
  const cellsOf = (holder: XmlElement): string | string[] => {
    if (encoding === '') return children(holder, 'tile').map((it) => attributesOf(it).gid ?? '0');
    return holder.text;
  };
  const chunks = children(element, 'chunk').map((chunk) => ({
    ...attributesOf(chunk),
    data: cellsOf(chunk),
  }));
  return { encoding, compression, chunks, data: chunks.length > 0 ? undefined : cellsOf(element) };
}
