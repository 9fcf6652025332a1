/** The parts of Tiled's files that we read, in the shape of its JSON. XML is put in that shape too. */
import * as z from 'zod';
import { LIMITS } from '../../../limits';
import { listOf } from '../../../list-schema';
import { isObject } from '../../text/json';

/** In XML, every value is text. */
function fromText<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const asNumber = (value: unknown): unknown =>
    typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return z.preprocess(asNumber, schema);
}

function optionalList<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return listOf(item).default([]);
}

/** Before version 1.2, JSON had tables by name or by id where it now has lists. */
function listOrTable<T>(
  item: z.ZodType<T>,
  fromEntry: (key: string, value: unknown) => object,
): z.ZodType<T[]> {
  const asList = (value: unknown): unknown =>
    isObject(value) && !Array.isArray(value)
      ? Object.entries(value).map(([key, entry]) => fromEntry(key, entry))
      : value;
  return z.preprocess(asList, listOf(item)).default([]);
}

const WHOLE = { error: 'must be a whole number' };
const number = fromText(z.number({ error: 'must be a number' }));
const whole = fromText(z.int(WHOLE));
const count = fromText(z.int(WHOLE).min(0, 'must not be negative'));
const side = fromText(z.int(WHOLE).min(1, 'must be 1 or more'));
const probability = fromText(
  z.number({ error: 'must be a number' }).min(0, 'must not be negative'),
);
const text = z.string({ error: 'must be text' }).default('');
const word = text.transform((value) => value.trim().toLowerCase());
const flag = z.unknown().transform(isTrue);
const ignored = z.array(z.unknown()).default([]);

export function isTrue(value: unknown): boolean {
  return /^(1|true)$/i.test(String(value));
}

/** As "#rrggbb", or "#rrggbbaa" if it is not opaque. Tiled puts the alpha first. */
export function colorWithAlphaOf(text: string): string | undefined {
  const [, alpha = 'ff', color] =
    /^#?([\da-f]{2})?([\da-f]{6})$/.exec(text.trim().toLowerCase()) ?? [];
  return color && `#${color}${alpha === 'ff' ? '' : alpha}`;
}

/** As "#rrggbb". */
export function colorOf(text: string): string | undefined {
  return colorWithAlphaOf(text)?.slice(0, 7);
}

export const propertiesSchema = listOrTable(
  z.object({ name: text, type: word, propertytype: text, value: z.unknown().optional() }),
  (name, value) => ({ name, value }),
);
const properties = propertiesSchema;

const points = listOf(z.object({ x: number, y: number }), { max: LIMITS.outlinePoints }).optional();
const optionalText = z.string({ error: 'must be text' }).optional();

/** In XML, true is "1". Each is there only if it is not the default. */
const objectText = z
  .object({
    text: z.string(),
    fontfamily: z.string(),
    pixelsize: number,
    wrap: flag,
    color: z.string(),
    bold: flag,
    italic: flag,
    underline: flag,
    strikeout: flag,
    kerning: flag,
    halign: z.string(),
    valign: z.string(),
  })
  .partial();

/** What an object leaves out may come from its template. */
const mapObject = z.object({
  id: whole.optional(),
  template: optionalText,
  name: optionalText,
  type: optionalText,
  class: optionalText,
  gid: count.optional(),
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  visible: flag.optional(),
  ellipse: flag.optional(),
  point: flag.optional(),
  polygon: points,
  polyline: points,
  text: objectText.optional(),
  properties,
});

/** A Wang colour, or a terrain from before version 1.5. */
const color = z.object({
  name: text,
  color: text,
  probability: probability.default(1),
  properties,
});

const wangSet = z.object({
  name: text,
  type: word.pipe(z.enum(['', 'corner', 'edge', 'mixed'], 'must be corner, edge or mixed')),
  colors: optionalList(color),
  edgecolors: optionalList(color),
  cornercolors: optionalList(color),
  wangtiles: optionalList(
    z.object({
      tileid: count,
      wangid: z.array(count).length(8, 'must be 8 colour numbers'),
      hflip: flag.default(false),
      vflip: flag.default(false),
      dflip: flag.default(false),
    }),
  ),
  properties,
});

const tile = z.object({
  id: count,
  type: text,
  class: text,
  probability: probability.default(1),
  terrain: z.array(whole).length(4, 'must be 4 terrain numbers').optional(),
  image: z.string().optional(),
  transparentcolor: text,
  x: count.default(0),
  y: count.default(0),
  width: side.optional(),
  height: side.optional(),
  imagewidth: number.optional(),
  imageheight: number.optional(),
  animation: optionalList(z.object({ tileid: count, duration: number.default(0) })),
  objectgroup: z.object({ objects: optionalList(mapObject) }).optional(),
  properties,
});

export const tilesetSchema = z.object({
  name: text,
  tilewidth: side,
  tileheight: side,
  margin: count.default(0),
  spacing: count.default(0),
  image: z.string().optional(),
  transparentcolor: text,
  objectalignment: word,
  tileoffset: z.object({ x: number.default(0), y: number.default(0) }).optional(),
  grid: z
    .object({ orientation: word, width: count.optional(), height: count.optional() })
    .optional(),
  transformations: z
    .object({
      hflip: flag.default(false),
      vflip: flag.default(false),
      rotate: flag.default(false),
      preferuntransformed: flag.default(false),
    })
    .prefault({}),
  tiles: listOrTable(tile, (id, fields) => ({ id, ...(isObject(fields) && fields) })),
  /** Before version 1.2, in JSON. */
  tileproperties: z.record(z.string(), properties).default({}),
  terrains: optionalList(color),
  wangsets: optionalList(wangSet),
  properties,
});

/** Numbers, or base64. */
const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)], {
  error: 'must be a list of numbers, or base64',
});

const tilesetEntry = z.looseObject({ firstgid: side, source: z.string().optional() });

export const templateSchema = z.object({ object: mapObject, tileset: tilesetEntry.optional() });

/** A group's layers are checked one by one, so that no depth of nesting can exhaust the stack. */
export const layerSchema = z.object({
  type: word,
  name: text,
  class: text,
  visible: flag.default(true),
  locked: flag.default(false),
  opacity: number.default(1),
  tintcolor: text,
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  x: whole.default(0),
  y: whole.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: word,
  compression: word,
  data: data.optional(),
  chunks: optionalList(z.object({ x: whole, y: whole, width: side, height: side, data })),
  objects: listOf(mapObject, { max: LIMITS.objects }).default([]),
  color: text,
  draworder: word,
  image: text,
  transparentcolor: text,
  repeatx: flag.default(false),
  repeaty: flag.default(false),
  layers: ignored,
  properties,
});

export const mapSchema = z.object({
  orientation: word,
  infinite: flag.default(false),
  width: count,
  height: count,
  tilewidth: side,
  tileheight: side,
  hexsidelength: count.default(0),
  staggeraxis: word,
  staggerindex: word,
  class: text,
  renderorder: word,
  parallaxoriginx: number.default(0),
  parallaxoriginy: number.default(0),
  backgroundcolor: text,
  tilesets: optionalList(tilesetEntry),
  layers: ignored,
  properties,
});

export type TilesetData = z.infer<typeof tilesetSchema>;
export type TileData = z.infer<typeof tile>;
export type WangSetData = z.infer<typeof wangSet>;
export type ColorData = z.infer<typeof color>;
export type MapData = z.infer<typeof mapSchema>;
export type LayerData = z.infer<typeof layerSchema>;
export type ObjectData = z.infer<typeof mapObject>;
export type TemplateData = z.infer<typeof templateSchema>;
export type PropertyData = z.infer<typeof properties>[number];

/** A custom property of an exported tile: the variant that it shows. */
export const VARIANT_PROPERTY = 'tilewright';
/** A custom property of a Wang colour. */
export const WALKABLE_PROPERTY = 'walkable';
/** On a tile that nobody walks through. */
export const FRAME_PROPERTY = 'tilewright-frame';
export const BLOCKS_PROPERTY = 'blocks';
