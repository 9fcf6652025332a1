/**
 * The shape of a tileset file. What its parts say about one another is checked in references.ts.
 * Only maps have another shape in the model; tileset-file.ts converts them.
 */
import * as z from 'zod';
import {
  DEFAULT_MAP,
  DEFAULT_NAME,
  DEFAULT_PATTERNS,
  DEFAULT_TILE_SIZE,
  defaultSocketColor,
  RULE_DEFAULTS,
  SOCKET_DEFAULTS,
  TILE_DEFAULTS,
} from '../../document/defaults';
import { CONNECTS, FIELD_SHAPES, MARKER_KINDS } from '../../document/model';
import type {
  Count,
  Example,
  Field,
  Layer,
  LayerConstraint,
  MapSettings,
  Preset,
  Rule,
  SheetLink,
  Socket,
  Subset,
  Tile,
  Tileset,
  Zone,
} from '../../document/model';
import { ORIENTATION_SET_NAMES } from '../../grid/cell-type';
import type { Side } from '../../grid/cell-type';
import { WRAPS } from '../../grid/grid';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { listOf } from '../../lists';
import { ORDERS, RECOVERIES } from '../../solver/problem';
import { isObject } from '../text/json';

export type FileLayer = Omit<Layer, 'unknownLayerFields'>;

/** A map without `layers` has the fields of its one layer itself. */
export interface FileMap extends MapSettings, Omit<FileLayer, 'id' | 'hidden' | 'scale'> {
  readonly layers?: readonly FileLayer[];
}

const name = z.string().min(1, 'must not be empty');
const variantName = z
  .string()
  .regex(/^[^@]+(@[0-7](\+\d+,\d+)?)?$/, 'must be a tile id, alone or followed by @0 to @7');
const coordinate = z.int().min(0);
const side = z.enum(SQUARE.sides);
const tileSide = z.int().min(1).max(LIMITS.tileSide);
const mapSide = z.int().min(1).max(LIMITS.mapSide);

const place = { x: coordinate, y: coordinate };
const rectangle = z.looseObject({ ...place, width: mapSide, height: mapSide });
const rectangles = listOf(rectangle);
const footprintArea = listOf(rectangle, { max: LIMITS.footprintSide ** 2 });
const sheetCoordinate = coordinate.max(LIMITS.sheetCells);
const footprintSide = z.int().min(1).max(LIMITS.footprintSide);

const colorWithAlpha = z
  .string()
  .regex(/^#([0-9a-fA-F]{2}){3,4}$/, 'must be "#rrggbb" or "#rrggbbaa"');

const weight = z.number().min(0).max(LIMITS.weight);

const orientations = z.enum(ORIENTATION_SET_NAMES);

const socket = z.looseObject({
  id: name,
  color: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour such as "#4fb0e8"')
    .optional(),
  walkable: z.boolean().default(SOCKET_DEFAULTS.walkable),
  matches: listOf(name).optional(),
});

const sockets = listOf(socket, { max: LIMITS.sockets }).transform((list): Socket[] =>
  list.map(({ id, color, ...rest }, index) => ({
    id,
    color: color ?? defaultSocketColor(index),
    ...rest,
  })),
);

const SIDE_LOOKALIKE = /^([nesw]|top|bottom|left|right|up|down|(nor|eas|sou|wes)[a-z]{0,2})$/i;

export function isSideLookalike(name: string): boolean {
  return SIDE_LOOKALIKE.test(name) && SQUARE.directionOf(name) < 0;
}

/** Unknown fields are kept here too, but not one that is plainly meant as a side. */
function sides<Value extends z.ZodType>(value: Value): z.ZodObject<Record<Side, Value>> {
  return z.looseObject(SQUARE.bySide(() => value)).superRefine((fields, context) => {
    for (const key of Object.keys(fields).filter(isSideLookalike)) {
      context.addIssue(`"${key}" is not a side; the sides are ${SQUARE.sides.join(', ')}`);
    }
  });
}

const segment = z.string().nullable();
const edge = z
  .union([segment, z.array(segment).min(1).max(LIMITS.segments)], {
    error: `must be a socket id, or a list of 1 to ${LIMITS.segments} socket ids or nulls`,
  })
  .default(null)
  .transform((value) => [value].flat());

/** Each side, and each of its segments. */
const MOST_PARTS = SQUARE.sides.length * (LIMITS.segments + 1);

const passagePart = z
  .string()
  .regex(/^(north|east|south|west)(\.\d+)?$/, 'must be a side, or a segment such as "north.0"');

/** They are counted first, since zod would describe a million faults. */
const properties = z.preprocess(
  (value, context) => {
    if (isObject(value) && Object.keys(value).length > LIMITS.properties)
      context.addIssue(`has more entries than the limit of ${LIMITS.properties}`);
    return value;
  },
  z.record(
    z.string(),
    z.union([z.string(), z.number(), z.boolean()], {
      error: 'must be text, a number, true or false',
    }),
  ),
);

function tile<Art>(art: z.ZodType<Art>): z.ZodType<Tile<Art>> {
  return z.looseObject({
    id: name.regex(/^[^@]*$/, 'must not contain "@"'),
    weight: weight.default(TILE_DEFAULTS.weight),
    tunedBy: z.number().positive().optional(),
    tags: listOf(name).optional(),
    empty: z.boolean().optional(),
    size: z.looseObject({ width: footprintSide, height: footprintSide }).optional(),
    holes: footprintArea.optional(),
    on: listOf(name, { min: 1, max: LIMITS.grounds }).optional(),
    blocks: z
      .union([z.boolean(), footprintArea], {
        error: `must be true, false or a list of up to ${LIMITS.footprintSide ** 2} rectangles`,
      })
      .optional(),
    properties: properties.optional(),
    sheetCell: z.looseObject({ x: sheetCoordinate, y: sheetCoordinate }).optional(),
    orientations: orientations.default(TILE_DEFAULTS.orientations),
    symmetry: z.enum(Object.keys(SQUARE.symmetries)).default(TILE_DEFAULTS.symmetry),
    edges: sides(edge).prefault({}),
    passages: listOf(listOf(passagePart, { max: MOST_PARTS }), { max: MOST_PARTS }).optional(),
    image: art.optional(),
    images: z
      .record(z.string().regex(/^[0-7]$/), art, {
        error: 'must map orientations "0" to "7" to images',
      })
      .optional(),
  });
}

const rule: z.ZodType<Rule> = z.looseObject({
  kind: z.enum(['allow', 'ban']),
  from: variantName,
  side: side.optional(),
  to: variantName,
  exact: z.boolean().default(RULE_DEFAULTS.exact),
  unseen: z.boolean().optional(),
});

const subset: z.ZodType<Subset> = z.looseObject({ id: name, tiles: listOf(name) });

const count: z.ZodType<Count> = z
  .looseObject({
    tile: name.optional(),
    tag: name.optional(),
    min: z.int().min(0).optional(),
    max: z.int().min(0).optional(),
  })
  .refine(({ tile, tag }) => !tile !== !tag, 'must have either "tile" or "tag"')
  .refine(({ min = 0, max = min }) => min <= max, '"min" must not be more than "max"');

const constraint: z.ZodType<LayerConstraint> = z.discriminatedUnion(
  'kind',
  [
    z.looseObject({
      kind: z.literal('apart'),
      tag: name,
      from: name.optional(),
      min: z.int().min(1).max(LIMITS.spacing),
    }),
    z.looseObject({ kind: z.literal('joined'), tag: name }),
  ],
  { error: 'is not supported by this Tilewright; a constraint’s "kind" is "apart" or "joined"' },
);

const preset: z.ZodType<Preset> = z
  .looseObject({
    ...place,
    tiles: listOf(variantName).default([]),
    tag: name.optional(),
    exempt: z.boolean().optional(),
  })
  .refine(({ tiles, tag }) => tiles.length > 0 || tag !== undefined, {
    path: ['tiles'],
    error: 'must not be empty, unless there is a "tag"',
  });

const area = rectangles.default([]);

const zone: z.ZodType<Zone> = z.looseObject({
  id: name,
  subset: name.optional(),
  weights: listOf(z.looseObject({ tile: name, weight })).default([]),
  area,
  where: z
    .looseObject({
      layer: name,
      tag: name,
      inset: coordinate.max(LIMITS.inset).optional(),
      natural: z.boolean().optional(),
    })
    .optional(),
});

const fraction = z.number().min(0).max(1);

const field: z.ZodType<Field> = z
  .looseObject({
    socket: name.optional(),
    tag: name.optional(),
    tile: name.optional(),
    share: fraction.optional(),
    shape: z.enum(FIELD_SHAPES).optional(),
    size: z.number().min(1).max(LIMITS.mapSide).optional(),
    seed: z.int32().optional(),
    towards: side.optional(),
    rim: z.boolean().optional(),
    invert: z.boolean().optional(),
    softness: fraction.optional(),
    scatter: z.boolean().optional(),
    picture: listOf(
      z
        .string()
        .max(LIMITS.fieldPictureSide)
        .regex(/^[0-9a-f]+$/, 'must be digits from 0 for black to f for white'),
      { min: 1, max: LIMITS.fieldPictureSide },
    )
      .refine(
        (rows) => rows.every(({ length }) => length === rows[0].length),
        'must have rows of one length',
      )
      .optional(),
  })
  .refine(
    ({ socket, tag, tile }) => [socket, tag, tile].filter(Boolean).length === 1,
    'must have one of "socket", "tag" and "tile"',
  )
  .refine(({ share, shape }) => shape || share !== undefined, 'must have a "share" or a "shape"')
  .refine(({ shape, picture }) => shape !== 'picture' || picture, {
    path: ['picture'],
    error: 'is needed for the shape "picture"',
  });

const cells = { variants: listOf(variantName), rows: listOf(z.string(), { max: LIMITS.mapSide }) };

const example: z.ZodType<Example> = z.looseObject({
  id: name,
  width: mapSide,
  height: mapSide,
  ...cells,
});

const patternWeight = z.looseObject({
  cells: listOf(variantName, { min: 1 }),
  weight,
  weightWhenOn: weight.optional(),
});

const patterns = z.looseObject({
  n: z.int().min(LIMITS.patternSides[0]).max(LIMITS.patternSides[1]).default(DEFAULT_PATTERNS.n),
  orientations: orientations.default(DEFAULT_PATTERNS.orientations),
  wrapInput: z.boolean().default(DEFAULT_PATTERNS.wrapInput),
  ground: z.boolean().default(DEFAULT_PATTERNS.ground),
  keepProportions: z.boolean().default(DEFAULT_PATTERNS.keepProportions),
  weights: listOf(patternWeight, {
    max: LIMITS.rules,
  }).default([]),
});

const layerPatterns: z.ZodType<Layer['patterns']> = z
  .union([z.boolean(), patterns.extend({ examples: listOf(name).optional() })], {
    error: 'must be true, false or settings like those of the tileset’s "patterns"',
  })
  .optional();

/** These and the next are in the order in which they are written. */
export const MAP_FIELDS = {
  id: name.default(DEFAULT_MAP.id),
  width: mapSide.default(DEFAULT_MAP.width),
  height: mapSide.default(DEFAULT_MAP.height),
  seed: z.int().default(DEFAULT_MAP.seed),
  wrap: z.enum(WRAPS).default(DEFAULT_MAP.wrap),
  connect: z.enum(CONNECTS).default(DEFAULT_MAP.connect),
  markers: listOf(z.looseObject({ kind: z.enum(MARKER_KINDS), ...place })).default([]),
};

/** What a layer takes over from a map without layers. */
export const CONTENT_FIELDS = {
  locked: z.boolean().optional(),
  roll: z.int32().optional(),
  subset: name.optional(),
  patterns: layerPatterns,
  order: z.enum(ORDERS).default(DEFAULT_MAP.order),
  recovery: z.enum(RECOVERIES).default(DEFAULT_MAP.recovery),
  border: sides(name.optional()).default({}),
  presets: listOf(preset).default([]),
  seams: listOf(
    z.looseObject({ ...place, side, socket: name, corner: z.boolean().optional() }),
  ).default([]),
  zones: listOf(zone, { max: LIMITS.zones }).default([]),
  mask: area,
  counts: listOf(count, { max: LIMITS.counts }).default([]),
  fields: listOf(field, { max: LIMITS.fields }).optional(),
  constraints: listOf(constraint, { max: LIMITS.constraints }).optional(),
  base: z
    .looseObject({
      ...cells,
      roll: z.int32().optional(),
      editedArea: rectangles.optional(),
      over: z.looseObject({ labels: listOf(z.string()), rows: cells.rows }).optional(),
    })
    .optional(),
  kept: z.looseObject({ ...cells, painted: rectangles.optional() }).optional(),
};

export const LAYER_FIELDS = {
  id: name,
  hidden: z.boolean().optional(),
  scale: mapSide.optional(),
  ...CONTENT_FIELDS,
};

export const fileMapSchema: z.ZodType<FileMap> = z.looseObject({
  ...MAP_FIELDS,
  ...CONTENT_FIELDS,
  layers: listOf(z.looseObject(LAYER_FIELDS), { min: 1, max: LIMITS.mapLayers }).optional(),
});

const gap = z.int().min(0).max(LIMITS.sheetSide).default(0);

const link: z.ZodType<SheetLink> = z.looseObject({
  // Spelled out, since a JSON Schema pattern cannot ignore case.
  path: z
    .string()
    .regex(
      /^[^\0]*\.([pP][nN][gG]|[aA][sS][eE]([pP][rR][iI][tT][eE])?)$/,
      'must name a .png, .aseprite or .ase file',
    ),
  tileset: name.optional(),
  tileSize: z.looseObject({ width: tileSide, height: tileSide }),
  margin: gap,
  spacing: gap,
  key: colorWithAlpha.optional(),
  cells: listOf(z.looseObject({ ...place, digest: z.string(), variant: variantName.optional() }), {
    max: 2 * LIMITS.sheetCells,
  }).default([]),
});

/** Objects are loose, so that fields from other programs survive a save. */
export function tilesetSchema<Art, Map>(
  art: z.ZodType<Art>,
  map: z.ZodType<Map>,
): z.ZodType<Omit<Tileset<Art>, 'maps'> & { maps: Map[] }> {
  return z.looseObject({
    kind: z.literal('picture').optional(),
    name: z.string().default(DEFAULT_NAME),
    description: z.string().optional(),
    tileSize: z
      .looseObject({ width: tileSide, height: tileSide })
      .default({ ...DEFAULT_TILE_SIZE }),
    palette: listOf(colorWithAlpha).optional(),
    sheetColumns: z.int().min(1).max(LIMITS.tiles).optional(),
    sockets: sockets.default([]),
    tiles: listOf(tile(art), { max: LIMITS.tiles }),
    rules: listOf(rule, { max: LIMITS.rules }).default([]),
    subsets: listOf(subset).optional(),
    patterns: patterns.optional(),
    examples: listOf(example, { max: LIMITS.examples }).optional(),
    maps: listOf(map, { max: LIMITS.maps }).default([]),
    links: listOf(link, { max: LIMITS.links }).optional(),
  });
}

/** The file without its header. */
export const bodySchema = tilesetSchema(z.string(), fileMapSchema);
