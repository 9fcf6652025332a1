/** The shape of a map and its layers in the file. maps.ts converts them to the model's. */
import * as z from 'zod';
import { DEFAULT_MAP } from '../../document/defaults';
import type { GameMap } from '../../document/game-data';
import { CONNECTS, FIELD_SHAPES, MIRROR_AXES, PLACES, ZONE_ANCHORS } from '../../document/model';
import type {
  BuiltBlock,
  Count,
  Field,
  Layer,
  LayerConstraint,
  MapSettings,
  Marker,
  Movement,
  Preset,
  TaggedMarker,
  Zone,
} from '../../document/model';
import { WRAPS } from '../../grid/grid';
import { LIMITS } from '../../limits';
import { listOf } from '../../lists';
import type { Point } from '../../points';
import { ORDERS, RECOVERIES } from '../../solver/problem';
import type { CellRun, MapChange } from './changes';
import { gameLayer, gameMap, gameObject, properties } from './game-schema';
import {
  cells,
  coordinate,
  BORDER_NAMES,
  checkSize,
  level,
  levels,
  mapHeight,
  mapPlace,
  mapRectangle,
  mapSide,
  mapWidth,
  mesh,
  asWritten,
  name,
  patterns,
  place,
  rectangles,
  side,
  stagger,
  border,
  byName,
  variantName,
  weight,
} from './value-schemas';

export type FileLayer = Omit<Layer, 'unknownLayerFields'>;

/** A map without `layers` has the fields of its one layer itself. */
export interface FileMap
  extends
    Omit<MapSettings, 'markers' | 'taggedMarkers' | 'piece'>,
    Omit<FileLayer, 'id' | 'hidden' | 'scale' | 'game'> {
  readonly markers: readonly (Omit<Marker, 'x' | 'y'> & Partial<Point & TaggedMarker>)[];
  readonly game?: GameMap;
  readonly layers?: readonly FileLayer[];
  /** The strings are headings, and mean nothing. */
  readonly changes?: readonly (string | MapChange)[];
}

const isOrdered = ({ min = 0, max = min }: { min?: number; max?: number }): boolean => min <= max;
const OUT_OF_ORDER = '"min" must not be more than "max"';

const count: z.ZodType<Count> = z
  .looseObject({
    tile: name.optional(),
    tag: name.optional(),
    min: z.int().min(0).optional(),
    max: z.int().min(0).optional(),
    zone: name.optional(),
    each: z.boolean().optional(),
  })
  .refine(({ zone, each }) => !!zone || !each, '"each" needs a "zone"')
  .refine(({ tile, tag }) => !tile !== !tag, 'must have either "tile" or "tag"')
  .refine(isOrdered, OUT_OF_ORDER);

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
    z.looseObject({ kind: z.literal('run'), tag: name, max: z.int().min(1).max(LIMITS.spacing) }),
    z.looseObject({ kind: z.literal('mirror'), axis: z.enum(MIRROR_AXES) }),
    z.looseObject({ kind: z.literal('no-loops') }),
    z.looseObject({ kind: z.literal('no-dead-ends') }),
    z
      .looseObject({
        kind: z.literal('route'),
        min: z.int().min(0).optional(),
        max: z.int().min(0).optional(),
      })
      .refine(isOrdered, OUT_OF_ORDER),
    z
      .looseObject({ kind: z.literal('lock'), key: name, lock: name })
      .refine(({ key, lock }) => key !== lock, '"key" and "lock" must be different tags'),
  ],
  {
    error:
      'must be "apart", "joined", "run", "mirror", "no-loops", "no-dead-ends", "route" or "lock"',
  },
);

const movement: z.ZodType<Movement> = z.looseObject({
  kind: z.literal('platformer'),
  jumpUp: z.int().min(0).max(LIMITS.jump),
  jumpAcross: z.int().min(1).max(LIMITS.jump),
  platform: name.optional(),
  ladder: name.optional(),
});

const preset: z.ZodType<Preset> = z
  .looseObject({
    ...mapPlace,
    ...asWritten,
    tiles: listOf(variantName).default([]),
    tag: name.optional(),
    exempt: z.boolean().optional(),
  })
  .refine(({ tiles, tag }) => tiles.length > 0 || tag !== undefined, {
    path: ['tiles'],
    error: 'must not be empty, unless there is a "tag"',
  });

const block: z.ZodType<BuiltBlock> = z.looseObject({
  x: coordinate.optional(),
  y: coordinate.optional(),
  point: coordinate.optional(),
  z: level.default(0),
});

const seam = z.looseObject({
  ...mapPlace,
  ...asWritten,
  side,
  socket: name,
  corner: z.boolean().optional(),
});

const marker = z.looseObject({
  kind: name,
  ...mapPlace,
  ...asWritten,
  name: z.string().optional(),
  properties: properties.optional(),
  layer: name.optional(),
  object: gameObject.optional(),
});

const listedMarker = marker
  .partial({ x: true, y: true })
  .extend({ tag: name.optional() })
  .refine(
    ({ x, y, tag }) => [x, y].every((it) => (it === undefined) === (tag !== undefined)),
    'must have either "x" and "y", or a "tag"',
  );

const zone: z.ZodType<Zone> = z.looseObject({
  id: name,
  subset: name.optional(),
  weights: listOf(z.looseObject({ tile: name, weight })).default([]),
  area: listOf(mapRectangle.extend(mapPlace)).default([]),
  anchor: z.enum(ZONE_ANCHORS).optional(),
  where: z
    .looseObject({
      layer: name,
      tag: name.optional(),
      place: z.enum(PLACES).optional(),
      marker: name.optional(),
      inset: coordinate.max(LIMITS.inset).optional(),
      natural: z.boolean().optional(),
    })
    .refine(({ tag, place }) => !!(tag ?? place), 'must have a "tag" or a "place"')
    .refine(({ marker, place }) => !marker || !!place, '"marker" needs a "place"')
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
    towards: border.optional(),
    rim: z.boolean().optional(),
    invert: z.boolean().optional(),
    rise: z.number().min(1).max(LIMITS.mapSide).optional(),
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

const layerPatterns: z.ZodType<Layer['patterns']> = z
  .union([z.boolean(), patterns.extend({ examples: listOf(name).optional() })], {
    error: 'must be true, false or settings like those of the tileset’s "patterns"',
  })
  .optional();

/** These and the next are in the order in which they are written. */
export const MAP_FIELDS = {
  id: name.default(DEFAULT_MAP.id),
  width: mapWidth.default(DEFAULT_MAP.width),
  height: mapHeight.default(DEFAULT_MAP.height),
  levels,
  seed: z.int().default(DEFAULT_MAP.seed),
  wrap: z.enum(WRAPS).default(DEFAULT_MAP.wrap),
  stagger,
  mesh: mesh.optional(),
  connect: z.enum(CONNECTS).default(DEFAULT_MAP.connect),
  markers: listOf(listedMarker).default([]),
  movement: movement.optional(),
  endless: z.boolean().optional(),
  game: gameMap.optional(),
};

/** The model holds the two kinds of marker apart. */
export const MARKER_FIELDS = {
  markers: listOf(marker).default([]),
  taggedMarkers: listOf(
    marker.omit({ x: true, y: true, quad: true, z: true }).extend({ tag: name }),
  ).optional(),
};

/** What a layer takes over from a map without layers. */
export const CONTENT_FIELDS = {
  locked: z.boolean().optional(),
  roll: z.int32().optional(),
  subset: name.optional(),
  patterns: layerPatterns,
  like: z
    .looseObject({
      examples: listOf(name.nullable(), { min: 1, max: LIMITS.examples }),
      over: listOf(name, { max: LIMITS.mapLayers }).optional(),
      follows: z.boolean().optional(),
    })
    .optional(),
  order: z.enum(ORDERS).default(DEFAULT_MAP.order),
  recovery: z.enum(RECOVERIES).default(DEFAULT_MAP.recovery),
  border: byName(BORDER_NAMES, name.optional()).default({}),
  presets: listOf(preset).default([]),
  seams: listOf(seam).default([]),
  zones: listOf(zone, { max: LIMITS.zones }).default([]),
  mask: rectangles.default([]),
  built: listOf(block, { max: LIMITS.cubeCells }).optional(),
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
  game: gameLayer.optional(),
  ...CONTENT_FIELDS,
};

const runOf = (cell: z.ZodString): z.ZodType<CellRun> =>
  z.looseObject({
    ...place,
    ...asWritten,
    cells: listOf(cell.nullable(), { min: 1, max: LIMITS.meshQuads }),
  });

const change: z.ZodType<MapChange> = z
  .looseObject({
    layer: name,
    remove: z.boolean(),
    preset,
    seam,
    marker,
    order: z.number(),
    mask: mapRectangle,
    zone: mapRectangle.extend({ id: name }),
    base: runOf(variantName),
    over: runOf(z.string()),
    editedArea: mapRectangle,
    roll: z.looseObject({ ...place, ...asWritten, value: z.int32() }),
    kept: runOf(variantName),
    painted: mapRectangle,
  })
  .partial();

export const fileMapSchema: z.ZodType<FileMap> = z
  .looseObject({
    ...MAP_FIELDS,
    ...CONTENT_FIELDS,
    layers: listOf(z.looseObject(LAYER_FIELDS), { min: 1, max: LIMITS.mapLayers }).optional(),
    changes: listOf(
      z.union([z.string(), change], {
        error: 'must be a heading, or a change as a save writes it',
      }),
    ).optional(),
  })
  .superRefine(checkSize);
