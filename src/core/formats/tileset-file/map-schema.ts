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
import { listOf } from '../../list-schema';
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
    zone: name.optional().describe('Counts only within this zone'),
    each: z
      .boolean()
      .optional()
      .describe('The bounds hold for each place or separate part of the zone'),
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
      from: name
        .optional()
        .describe(
          'By default the tag itself. Another is also looked for in the drawn layers below',
        ),
      min: z
        .int()
        .min(1)
        .max(LIMITS.spacing)
        .describe(
          'In steps, which cross wrapped edges and masked cells. A big tile is measured from its nearest cell',
        ),
    }),
    z.looseObject({ kind: z.literal('joined'), tag: name }),
    z.looseObject({ kind: z.literal('run'), tag: name, max: z.int().min(1).max(LIMITS.spacing) }),
    z.looseObject({
      kind: z.literal('mirror'),
      axis: z
        .enum(MIRROR_AXES)
        .describe(
          '"x" is left to right. On cubes each level mirrors itself, and "y" is north to south',
        ),
    }),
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
      .looseObject({
        kind: z.literal('lock'),
        key: name.describe('A tag that can be reached while this lock and the later ones are shut'),
        lock: name.describe('A tag that every walk to the exit passes'),
      })
      .refine(({ key, lock }) => key !== lock, '"key" and "lock" must be different tags'),
  ],
  {
    error:
      'must be "apart", "joined", "run", "mirror", "no-loops", "no-dead-ends", "route" or "lock"',
  },
);

const movement: z.ZodType<Movement> = z.looseObject({
  kind: z.literal('platformer'),
  jumpUp: z.int().min(0).max(LIMITS.jump).describe('The most cells that a move rises'),
  jumpAcross: z
    .int()
    .min(1)
    .max(LIMITS.jump)
    .describe('The most cells that it then goes sideways, before it falls'),
  platform: name
    .optional()
    .describe('The tag of tiles that one stands on, and passes from below or from the side'),
  ladder: name.optional().describe('The tag of tiles that one stands in or on, and climbs'),
});

const preset: z.ZodType<Preset> = z
  .looseObject({
    ...mapPlace,
    ...asWritten,
    tiles: listOf(variantName)
      .default([])
      .describe(
        'Variants, or tiles for all of theirs. The cell takes one of these, or a tile with the tag',
      ),
    tag: name.optional(),
    exempt: z
      .boolean()
      .optional()
      .describe(
        'Two exempt presets may touch whatever their sockets. It has no effect on big tiles or under patterns, and the map is not solved in blocks',
      ),
  })
  .refine(({ tiles, tag }) => tiles.length > 0 || tag !== undefined, {
    path: ['tiles'],
    error: 'must not be empty, unless there is a "tag"',
  });

const block: z.ZodType<BuiltBlock> = z.looseObject({
  x: coordinate.optional(),
  y: coordinate.optional(),
  point: coordinate.optional().describe('On a mesh, in place of x and y'),
  z: level.default(0),
});

const seam = z.looseObject({
  ...mapPlace,
  ...asWritten,
  side,
  socket: name.describe(
    'The middle of the seam has this socket or one that fits it. On a cube’s side that may be at any height, and between levels it is the centre',
  ),
  corner: z
    .boolean()
    .optional()
    .describe('It holds for the corner where that side begins, going clockwise'),
});

const marker = z.looseObject({
  kind: name.describe(
    '"entrance", "exit", "waypoint", or the game’s own, which is joined as a waypoint is',
  ),
  ...mapPlace,
  ...asWritten,
  name: z.string().optional(),
  properties: properties.optional(),
  layer: name.optional().describe('The layer of objects that it was imported from'),
  object: gameObject.optional().describe('How it stood in that layer'),
});

const listedMarker = marker
  .partial({ x: true, y: true })
  .extend({
    tag: name.optional().describe('In place of x and y: the solver chooses a tile with this tag'),
  })
  .refine(
    ({ x, y, tag }) => [x, y].every((it) => (it === undefined) === (tag !== undefined)),
    'must have either "x" and "y", or a "tag"',
  );

const zone: z.ZodType<Zone> = z.looseObject({
  id: name,
  subset: name.optional().describe('By default the layer’s'),
  weights: listOf(z.looseObject({ tile: name, weight }))
    .default([])
    .describe(
      'In place of the tiles’ own. Under patterns, each scales those with the tile in their north-west cell',
    ),
  area: listOf(mapRectangle.extend(mapPlace)).default([]),
  anchor: z
    .enum(ZONE_ANCHORS)
    .optional()
    .describe('What its cells keep their distance from when the map is resized'),
  where: z
    .looseObject({
      layer: name,
      tag: name.optional(),
      place: z.enum(PLACES).optional(),
      marker: name.optional().describe('Takes only the places that hold a marker of this kind'),
      inset: coordinate
        .max(LIMITS.inset)
        .optional()
        .describe('Leaves out the cells within so many steps of any cell outside'),
      natural: z.boolean().optional().describe('Rounds and warps the borders of a coarse plan'),
    })
    .refine(({ tag, place }) => !!(tag ?? place), 'must have a "tag" or a "place"')
    .refine(({ marker, place }) => !marker || !!place, '"marker" needs a "place"')
    .optional()
    .describe(
      'In place of an area: the cells over an earlier layer’s tiles with the tag, or over its places of a kind',
    ),
});

const fraction = z.number().min(0).max(1);

const field: z.ZodType<Field> = z
  .looseObject({
    socket: name
      .optional()
      .describe(
        'A shore tile counts towards it by its share of segments, and so towards a tag that all of the socket’s plain tiles have',
      ),
    tag: name.optional(),
    tile: name.optional(),
    share: fraction
      .optional()
      .describe('Of the layer’s cells. Without it, the shape is taken as it is'),
    shape: z
      .enum(FIELD_SHAPES)
      .optional()
      .describe('Where there is more of the thing; by default anywhere'),
    size: z
      .number()
      .min(1)
      .max(LIMITS.mapSide)
      .optional()
      .describe('Of its features or bays, in the layer’s cells; 12 by default'),
    seed: z
      .int32()
      .optional()
      .describe(
        'Fields with one seed and shape lie in bands. By default, the field’s place in the list',
      ),
    towards: border.optional().describe('Where a gradient is highest; north by default'),
    rim: z
      .boolean()
      .optional()
      .describe('The shape sinks towards the map’s edge, as an island does by default'),
    invert: z.boolean().optional().describe('Swaps high and low, after the rim'),
    rise: z
      .number()
      .min(1)
      .max(LIMITS.mapSide)
      .optional()
      .describe(
        'On cubes, makes the shape a height map: the levels from its outline to its top. A share counts all levels',
      ),
    softness: fraction
      .optional()
      .describe(
        'From 0 for a sharp outline to 1 for a slow fade. By default 0, and 0.25 with scatter',
      ),
    scatter: z
      .boolean()
      .optional()
      .describe(
        'Within the shape the weights hold, and outside it there is none. The share is then what the shape covers',
      ),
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
      .optional()
      .describe(
        'Rows of digits, stretched over the map: 0 for none, 8 for what the weights say, and f for nothing else',
      ),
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
  wrap: z.enum(WRAPS).default(DEFAULT_MAP.wrap).describe('Which opposite edges are neighbours'),
  stagger,
  mesh: mesh.optional(),
  connect: z
    .enum(CONNECTS)
    .default(DEFAULT_MAP.connect)
    .describe(
      '"markers": one walkable region touches every marker. "all": and there is no other region',
    ),
  markers: listOf(listedMarker).default([]),
  movement: movement
    .optional()
    .describe('The map is seen from the side, and tiles that block are solid'),
  endless: z.boolean().optional().describe('The map has no edge, and its places may be negative'),
  game: gameMap
    .optional()
    .describe(
      'The level’s groups, properties, cell size and tilesets, as imported, for exports to give back',
    ),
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
  locked: z.boolean().optional().describe('The editor’s brushes leave it alone'),
  roll: z.int32().optional().describe('Gives the layer other cells under the same seed'),
  subset: name.optional().describe('The tiles that are on; by default all'),
  patterns: layerPatterns.describe(
    'What rules it: false for sockets, true for the tileset’s patterns, or patterns of its own from the listed examples. By default the tileset’s patterns, or sockets if there are none or no example holds any of its tiles, or its empty tile',
  ),
  like: z
    .looseObject({
      examples: listOf(name.nullable(), { min: 1, max: LIMITS.examples }).describe(
        'The nth goes with the nth of each layer in "over", and null holds a place',
      ),
      over: listOf(name, { max: LIMITS.mapLayers })
        .optional()
        .describe('The earlier layers that decide where its tiles suit'),
      follows: z.boolean().optional().describe('Those layers dictate its cells'),
    })
    .optional()
    .describe('The examples that it takes after'),
  order: z
    .enum(ORDERS)
    .default(DEFAULT_MAP.order)
    .describe(
      'Which cell is decided next: that of least entropy, the same with ties by rows, that with the fewest options, the first by rows, or any',
    ),
  recovery: z
    .enum(RECOVERIES)
    .default(DEFAULT_MAP.recovery)
    .describe(
      'After a contradiction: reopen the cells round it, undo choices, begin again, or give up',
    ),
  border: byName(BORDER_NAMES, name.optional())
    .default({})
    .describe(
      'The socket that the outermost edges must fit, on wrapped sides and along the mask too. "rim" stands for the compass sides that are not named, and is all that a mesh has',
    ),
  presets: listOf(preset).default([]).describe('One for a cell at most'),
  seams: listOf(seam).default([]),
  zones: listOf(zone, { max: LIMITS.zones })
    .default([])
    .describe('Areas with their own tiles and weights. Where they overlap, the later one holds'),
  mask: rectangles
    .default([])
    .describe('The area that is no part of the map. Its cells stay empty'),
  built: listOf(block, { max: LIMITS.cubeCells })
    .optional()
    .describe(
      'Blocks, each at a point where cells meet, on the floor of level z. With this list, even empty, each cell’s corners must match',
    ),
  counts: listOf(count, { max: LIMITS.counts })
    .default([])
    .describe(
      'How many there may be of a tile or a tag, presets included. A count does not place a tile that is off or has weight 0',
    ),
  fields: listOf(field, { max: LIMITS.fields })
    .optional()
    .describe(
      'Each asks for more of one socket, tag or tile. Where two exclude each other, the earlier holds',
    ),
  constraints: listOf(constraint, { max: LIMITS.constraints }).optional(),
  base: z
    .looseObject({
      ...cells,
      roll: z.int32().optional(),
      editedArea: rectangles
        .optional()
        .describe('The cells that outlast a new weight or tile; by default all'),
      over: z
        .looseObject({ labels: listOf(z.string()), rows: cells.rows })
        .optional()
        .describe(
          'What lay below each cell, as rows of indices into labels. A label names the followed zone and the "on" lists that the cell met. Without it, every legal cell stays',
        ),
    })
    .optional()
    .describe('The cells that local edits keep to'),
  kept: z
    .looseObject({
      ...cells,
      painted: rectangles.optional().describe('The area round which it is mended'),
    })
    .optional()
    .describe('A frozen result'),
};

export const LAYER_FIELDS = {
  id: name,
  hidden: z.boolean().optional().describe('A plan for later layers: not drawn, and not walked on'),
  scale: mapSide
    .optional()
    .describe(
      'Of a plan: each of its cells covers this many of the map’s each way. Its size is rounded up',
    ),
  game: gameLayer
    .optional()
    .describe(
      'The layer’s name, group, look, properties, objects or image, as imported, for exports to give back',
    ),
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
    layer: name.describe('Left out for the layer "main", and in a map without layers'),
    remove: z.boolean().describe('Takes the thing away, or the rectangle out of its area'),
    preset: preset.describe('Takes the place of the one that is there'),
    seam: seam.describe('Takes the place of the one that is there'),
    marker,
    order: z.number().describe('Markers are sorted by it, and those in "markers" count from 0'),
    mask: mapRectangle.describe('Joins that area, as do editedArea and painted'),
    zone: mapRectangle.extend({ id: name }).describe('Joins the area of the zone with its id'),
    base: runOf(variantName).describe(
      'The variants from there eastwards, with null for a hole. It is passed over if the layer has no base',
    ),
    over: runOf(z.string()).describe('The same, with the labels of base.over'),
    editedArea: mapRectangle,
    roll: z
      .looseObject({ ...place, ...asWritten, value: z.int32() })
      .describe('The greatest value is the base’s roll'),
    kept: runOf(variantName).describe('As base'),
    painted: mapRectangle,
  })
  .partial();

export const fileMapSchema: z.ZodType<FileMap> = z
  .looseObject({
    ...MAP_FIELDS,
    ...CONTENT_FIELDS,
    layers: listOf(z.looseObject(LAYER_FIELDS), { min: 1, max: LIMITS.mapLayers })
      .optional()
      .describe(
        'Solved in order and drawn from the bottom up. Without them, the map has the fields of its one layer',
      ),
    changes: listOf(
      z.union([z.string(), change], {
        error: 'must be a heading, or a change as a save writes it',
      }),
    )
      .optional()
      .describe(
        'Applied to the other fields in order as the file is read. The editor writes them so that branches merge. Strings are headings, and mean nothing',
      ),
  })
  .superRefine(checkSize);
