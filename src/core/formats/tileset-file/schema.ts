/** The shape of a tileset file. What its parts say about one another is checked in references.ts. */
import * as z from 'zod';
import {
  DEFAULT_NAME,
  DEFAULT_TILE_SIZE,
  defaultSocketColor,
  RULE_DEFAULTS,
  SOCKET_DEFAULTS,
  TILE_DEFAULTS,
} from '../../document/defaults';
import type {
  Edge,
  Example,
  ModelArt,
  Rule,
  SheetLink,
  Socket,
  Subset,
  Tile,
  Tileset,
} from '../../document/model';
import { isNamedSymmetry } from '../../grid/cell-type';
import type { Side } from '../../grid/cell-type';
import { GRID_NAMES } from '../../grid/grid';
import { GRID_KINDS, planSizeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { listOf } from '../../lists';
import { gameFile, gameObject, gameTile, outline, plainProperties } from './game-schema';
import { fileMapSchema } from './map-schema';
import {
  cells,
  colorWithAlpha,
  coordinate,
  fileMesh,
  checkSize,
  levels,
  mapHeight,
  levelRun,
  mapWidth,
  mesh,
  name,
  orientations,
  patterns,
  place,
  rectangle,
  side,
  SIDE_NAMES,
  stagger,
  byName,
  variantName,
  weight,
} from './value-schemas';

const tileSide = z.int().min(1).max(LIMITS.tileSide);
const footprintArea = listOf(rectangle.extend(levelRun.shape), { max: LIMITS.footprintSide ** 2 });
const sheetCoordinate = coordinate.max(LIMITS.sheetCells);
const footprintSide = z.int().min(1).max(LIMITS.footprintSide);

const footprintSize = z
  .looseObject({
    width: footprintSide,
    // Of all its levels together, once it is read.
    height: z.int().min(1).meta({ maximum: LIMITS.footprintSide }),
    levels: footprintSide.optional(),
  })
  .refine((size) => planSizeOf(size).height <= LIMITS.footprintSide, {
    path: ['height'],
    error: `must be at most ${LIMITS.footprintSide}`,
  });

const length = z
  .number()
  .min(1 / LIMITS.modelUnits)
  .max(LIMITS.modelUnits);
const distance = z.number().min(-LIMITS.modelUnits).max(LIMITS.modelUnits);
const modelCell = z.looseObject({
  size: z.tuple([length, length, length]),
  origin: z.tuple([distance, distance, distance]).default([0, 0, 0]),
});

const modelLink = z.looseObject({
  // Spelled out, since a JSON Schema pattern cannot ignore case.
  path: z.string().regex(/^[^\0]*\.([vV][oO][xX]|[gG][lL][bB])$/, 'must name a .vox or .glb file'),
  object: z.string().optional(),
  digest: z.string(),
});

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

const segment = z.string().nullable();
const segments = z.array(segment).min(1).max(LIMITS.segments);
const fileEdge = z
  .union([segment, segments, z.array(segments).min(1).max(LIMITS.faceSide)], {
    error: `must be a socket id, or a list of 1 to ${LIMITS.segments} socket ids or nulls`,
  })
  .transform((value): FileEdge => (Array.isArray(value) ? value : [value]));

/** Each side, and each of its segments. */
const MOST_PARTS = SIDE_NAMES.length * (LIMITS.faceSide ** 2 + 1);

const CELL_TYPES = Object.values(GRID_KINDS).map(({ cellType }) => cellType);
const ORIENTATIONS = [...new Set(CELL_TYPES.flatMap(({ orientations }) => orientations))];
const SYMMETRIES = [...new Set(CELL_TYPES.flatMap(({ symmetries }) => Object.keys(symmetries)))];

const fileSymmetry = z.union(
  [
    z.enum(SYMMETRIES.filter(isNamedSymmetry)),
    listOf(z.literal(ORIENTATIONS), { max: ORIENTATIONS.length }),
  ],
  { error: 'must be the name of a symmetry, such as "mirror-x", or a list of orientations' },
);

const cellOffset = z.int().min(-LIMITS.tileSide).max(LIMITS.tileSide).default(0);
const cellSide = tileSide.min(2);

const passagePart = z
  .string()
  .regex(
    new RegExp(`^(${SIDE_NAMES.join('|')})(\\.\\d+)?$`),
    'must be a side, or a segment such as "north.0"',
  );

/** Only a cube's face may have rows. */
export type FileEdge = Edge | readonly Edge[];

/** As the file has it: without its unmarked sides, and perhaps with a list for its symmetry. */
export interface FileTile<Art> extends Omit<Tile<Art>, 'edges' | 'symmetry'> {
  readonly edges: Partial<Record<Side, FileEdge>>;
  readonly symmetry: Tile['symmetry'] | readonly number[];
}

/** The parts of a tile that the file and the model hold in different ways. */
interface TileSchemas<Art> {
  readonly art: z.ZodType<Art>;
  readonly model: z.ZodType<ModelArt<Art>>;
  readonly edge: z.ZodType<FileEdge>;
  readonly symmetry: z.ZodType<FileTile<unknown>['symmetry']>;
}

export const IN_MEMORY = {
  edge: z
    .array(segment)
    .min(1)
    .max(LIMITS.faceSide ** 2),
  symmetry: z.enum(SYMMETRIES),
};

function tile<Art>({ art, model, edge, symmetry }: TileSchemas<Art>): z.ZodType<FileTile<Art>> {
  return z.looseObject({
    id: name.regex(/^[^@]*$/, 'must not contain "@"'),
    weight: weight.default(TILE_DEFAULTS.weight),
    tunedBy: z.number().positive().optional(),
    tags: listOf(name).optional(),
    empty: z.boolean().optional(),
    size: footprintSize.optional(),
    holes: footprintArea.optional(),
    on: listOf(name, { min: 1, max: LIMITS.grounds }).optional(),
    blocks: z
      .union([z.boolean(), footprintArea], {
        error: `must be true, false or a list of up to ${LIMITS.footprintSide ** 2} rectangles`,
      })
      .optional(),
    properties: plainProperties.optional(),
    collision: listOf(outline, { max: LIMITS.outlines }).optional(),
    origin: listOf(gameTile.nullable(), { max: LIMITS.footprintSide ** 2 }).optional(),
    object: gameObject.optional(),
    sheetCell: z.looseObject({ x: sheetCoordinate, y: sheetCoordinate }).optional(),
    orientations: orientations.default(TILE_DEFAULTS.orientations),
    symmetry: symmetry.default(TILE_DEFAULTS.symmetry),
    edges: byName(SIDE_NAMES, edge.optional()).prefault({}),
    passages: listOf(listOf(passagePart, { max: MOST_PARTS }), { max: MOST_PARTS }).optional(),
    image: art.optional(),
    images: z
      .record(z.string().regex(/^(\d|1[01])$/), art, {
        error: 'must map orientations, such as "1", to images',
      })
      .optional(),
    model: model.optional(),
    modelLink: modelLink.optional(),
    corners: z
      .string()
      .regex(
        /^[01]{4} [01]{4}$/,
        'must be four lower corners and four upper ones, such as "1100 0000"',
      )
      .optional(),
    frames: listOf(z.looseObject({ image: art, duration: z.int().min(1) }), {
      min: 1,
      max: LIMITS.frames,
    }).optional(),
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

const example: z.ZodType<Example> = z
  .looseObject({
    id: name,
    width: mapWidth,
    height: mapHeight,
    levels,
    stagger,
    mesh: mesh.optional(),
    ...cells,
  })
  .superRefine(checkSize);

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
  cells: listOf(
    z.looseObject({
      ...place,
      digest: z.string(),
      framesDigest: z.string().optional(),
      variant: variantName.optional(),
    }),
    {
      max: 2 * LIMITS.sheetCells,
    },
  ).default([]),
});

/** Objects are loose, so that fields from other programs survive a save. */
export function tilesetSchema<Art, Map>({
  map,
  ...schemas
}: TileSchemas<Art> & { map: z.ZodType<Map> }): z.ZodType<
  Omit<Tileset<Art>, 'tiles' | 'maps'> & { tiles: FileTile<Art>[]; maps: Map[] }
> {
  return z.looseObject({
    kind: z.literal('picture').optional(),
    name: z.string().default(DEFAULT_NAME),
    description: z.string().optional(),
    grid: z.enum(GRID_NAMES).optional(),
    tileSize: z
      .looseObject({ width: tileSide, height: tileSide })
      .default({ ...DEFAULT_TILE_SIZE }),
    cell: z
      .looseObject({
        x: cellOffset,
        y: cellOffset,
        width: cellSide,
        height: cellSide,
        side: z.int().min(1).max(LIMITS.tileSide).optional(),
      })
      .optional(),
    modelCell: modelCell.optional(),
    palette: listOf(colorWithAlpha).optional(),
    sheetColumns: z.int().min(1).max(LIMITS.tiles).optional(),
    artFiles: z.boolean().optional(),
    sockets: sockets.default([]),
    tiles: listOf(tile(schemas), { max: LIMITS.tiles }),
    rules: listOf(rule, { max: LIMITS.rules }).default([]),
    subsets: listOf(subset).optional(),
    patterns: patterns.optional(),
    examples: listOf(example, { max: LIMITS.examples }).optional(),
    maps: listOf(map, { max: LIMITS.maps }).default([]),
    sources: listOf(gameFile, { max: LIMITS.gameFiles }).optional(),
    links: listOf(link, { max: LIMITS.links }).optional(),
    textures: z.record(z.string(), z.string()).optional(),
  });
}

/** The file without its header. */
export const bodySchema = tilesetSchema({
  art: z.string(),
  model: z.string(),
  edge: fileEdge,
  symmetry: fileSymmetry,
  map: fileMapSchema,
});

/** Of the file as it is written, which is before place-fields.ts has read its meshes and quads. */
export function bodyJsonSchema(): z.core.JSONSchema.JSONSchema {
  const { $schema: _draft, ...writtenMesh } = z.toJSONSchema(fileMesh, { io: 'input' });
  return z.toJSONSchema(bodySchema, {
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      const { properties = {}, required = [] } = jsonSchema;
      const standIn = ['mesh', 'quad'].find((name) => name in properties);
      if (!standIn) return;
      if (standIn === 'mesh') {
        properties.mesh = writtenMesh;
        properties.width = { ...(properties.width as object), maximum: LIMITS.mapSide };
        properties.height = { ...(properties.height as object), maximum: LIMITS.mapSide };
      }
      const byRows = required.filter((name) => ['x', 'y', 'width', 'height'].includes(name));
      if (byRows.length === 0) return;
      jsonSchema.required = required.filter((name) => !byRows.includes(name));
      jsonSchema.anyOf = [{ required: byRows }, { required: [standIn] }];
    },
  });
}
