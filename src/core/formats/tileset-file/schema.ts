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
  Dismissal,
  Edge,
  Example,
  ModelArt,
  Rule,
  SavedStamp,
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
import { listOf } from '../../list-schema';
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
    levels: footprintSide
      .optional()
      .describe('Of a big module. With several, its cells are named tile@k+dx,dy,dz'),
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
  size: z
    .tuple([length, length, length])
    .describe('A cell in the meshes’ units, as [x, y, z] with y up'),
  origin: z
    .tuple([distance, distance, distance])
    .default([0, 0, 0])
    .describe('The point that goes to the middle of a tile’s floor'),
});

const modelLink = z.looseObject({
  // Spelled out, since a JSON Schema pattern cannot ignore case.
  path: z.string().regex(/^[^\0]*\.([vV][oO][xX]|[gG][lL][bB])$/, 'must name a .vox or .glb file'),
  object: z.string().optional().describe('Its name, if it is one of several in the file'),
  digest: z.string().describe('A checksum of the model when it was last read'),
});

const socket = z.looseObject({
  id: name,
  color: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour such as "#4fb0e8"')
    .optional()
    .describe('For the editor, and for tiles without art'),
  walkable: z
    .boolean()
    .default(SOCKET_DEFAULTS.walkable)
    .describe('A seam can be crossed where two walkable segments touch'),
  matches: listOf(name)
    .optional()
    .describe(
      'The sockets that it fits, by default itself. It is enough for one of a pair to list the other',
    ),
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
    weight: weight
      .default(TILE_DEFAULTS.weight)
      .describe('Split evenly among its variants. At 0, it stands only where a preset names it'),
    tunedBy: z.number().positive().optional().describe('What tuning has multiplied the weight by'),
    tags: listOf(name)
      .optional()
      .describe('Names for presets, counts, zones, fields and constraints to refer to'),
    group: name.optional().describe('Where the editor’s list shows it. It has no say in any map'),
    empty: z
      .boolean()
      .optional()
      .describe(
        'It is placed and ruled like any tile, but drawn as nothing and exported as no tile',
      ),
    size: footprintSize
      .optional()
      .describe(
        'Of a big tile, in cells. Its art and edges cover the whole footprint, and a side’s segments are spread evenly over its cells. On hexagons and diamonds it is a small map with the default stagger',
      ),
    holes: footprintArea
      .optional()
      .describe('The cells within its size that it leaves to other tiles'),
    on: listOf(name, { min: 1, max: LIMITS.grounds })
      .optional()
      .describe(
        'Under each of its cells, an earlier layer must have a tile with one of these tags',
      ),
    blocks: z
      .union([z.boolean(), footprintArea], {
        error: `must be true, false or a list of up to ${LIMITS.footprintSide ** 2} rectangles`,
      })
      .optional()
      .describe('Nobody walks through it, or through these of its cells, in any layer'),
    properties: plainProperties.optional().describe('For the game'),
    collision: listOf(outline, { max: LIMITS.outlines })
      .optional()
      .describe('Polygons in the pixels of its art, for the game'),
    origin: listOf(gameTile.nullable(), { max: LIMITS.footprintSide ** 2 })
      .optional()
      .describe(
        'For each of its cells by rows: the game’s tile that it came from, with checksums that tell whether either has changed',
      ),
    object: gameObject.optional().describe('What it is exported as in a layer of objects'),
    sheetCell: z
      .looseObject({ x: sheetCoordinate, y: sheetCoordinate })
      .optional()
      .describe('Where the editor’s sheet shows it. Tiles without one follow in rows'),
    orientations: orientations
      .default(TILE_DEFAULTS.orientations)
      .describe('How it may be turned and flipped'),
    symmetry: symmetry
      .default(TILE_DEFAULTS.symmetry)
      .describe(
        'Which orientations look the same: a name, or a list of orientations that generate them',
      ),
    edges: byName(SIDE_NAMES, edge.optional())
      .prefault({})
      .describe(
        'By side: a socket, a clockwise list of equal segments or, on a cube, a list of rows of patches. A null or a missing side fits nothing',
      ),
    passages: listOf(listOf(passagePart, { max: MOST_PARTS }), { max: MOST_PARTS })
      .optional()
      .describe(
        'Groups of sides ("north") or segments ("north.0") that are joined inside it; by default all are. A segment is in one group at most, and in none it cannot be walked. A face’s patches are numbered by rows',
      ),
    image: art
      .optional()
      .describe('A PNG of tileSize, as a data URL or a path relative to this file'),
    images: z
      .record(z.string().regex(/^(\d|1[01])$/), art, {
        error: 'must map orientations, such as "1", to images',
      })
      .optional()
      .describe('Art for single variants, by orientation. It is shown without turning'),
    model: model
      .optional()
      .describe(
        'Of a cube: a .vox or .glb, as a data URL or a relative path. Without one, it shows as a block in its sockets’ colours',
      ),
    modelLink: modelLink.optional().describe('The file that its model is reloaded from'),
    corners: z
      .string()
      .regex(
        /^[01]{4} [01]{4}$/,
        'must be four lower corners and four upper ones, such as "1100 0000"',
      )
      .optional()
      .describe(
        'Of a cube: which corners lie inside a built block. The lower come first, each four clockwise from the north-west',
      ),
    frames: listOf(z.looseObject({ image: art, duration: z.int().min(1) }), {
      min: 1,
      max: LIMITS.frames,
    })
      .optional()
      .describe('They loop in place of its image. A duration is in milliseconds'),
  });
}

const rule: z.ZodType<Rule> = z.looseObject({
  kind: z.enum(['allow', 'ban']),
  from: variantName.describe(
    'A variant, or a tile for all of its variants. An orientation that the tile lacks makes the rule idle',
  ),
  side: side.optional().describe('The side of "from" on which "to" lies; by default every side'),
  to: variantName,
  exact: z
    .boolean()
    .default(RULE_DEFAULTS.exact)
    .describe('It does not hold for the pair turned or mirrored as a whole'),
  unseen: z
    .boolean()
    .optional()
    .describe(
      'The ban was learned only because no example showed the pair. It is ignored while patterns are on',
    ),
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

const stamp: z.ZodType<SavedStamp> = z
  .looseObject({ id: name, width: mapWidth, height: mapHeight, levels, stagger, ...cells })
  .superRefine(checkSize);

const dismissal: z.ZodType<Dismissal> = z.looseObject({
  kind: name.describe('As check --json gives it'),
  severity: z.enum(['warning', 'note'], {
    error: 'must be "warning" or "note": an error cannot be dismissed',
  }),
  map: name.optional(),
  layer: name.optional().describe('Only in a map with several layers'),
  tiles: listOf(variantName).optional().describe('The tiles or variants that it is about'),
  others: listOf(variantName).optional().describe('Those that they clash with, or never meet'),
  sockets: listOf(name).optional(),
  detail: z.string().optional().describe('What else tells it from other findings of its kind'),
});

const gap = z.int().min(0).max(LIMITS.sheetSide).default(0);

const link: z.ZodType<SheetLink> = z.looseObject({
  // Spelled out, since a JSON Schema pattern cannot ignore case.
  path: z
    .string()
    .regex(
      /^[^\0]*\.([pP][nN][gG]|[aA][sS][eE]([pP][rR][iI][tT][eE])?)$/,
      'must name a .png, .aseprite or .ase file',
    )
    .describe('Relative to this file'),
  tileset: name
    .optional()
    .describe(
      'Which tileset of an Aseprite file, by default its picture. The tiles count as lying 8 to a row',
    ),
  tileSize: z
    .looseObject({ width: tileSide, height: tileSide })
    .describe('The size that the sheet was cut at'),
  margin: gap.describe('Pixels before the first tile'),
  spacing: gap.describe('Pixels between tiles'),
  key: colorWithAlpha.optional().describe('The colour that stands for transparency'),
  cells: listOf(
    z.looseObject({
      ...place,
      digest: z.string().describe('A checksum of its art'),
      framesDigest: z.string().optional().describe('A checksum of its animation'),
      variant: variantName
        .optional()
        .describe('The variant that it shows. Without one, the cell is left out'),
    }),
    {
      max: 2 * LIMITS.sheetCells,
    },
  )
    .default([])
    .describe(
      'Those that had art when the sheet was last read. Any other that has art becomes a new tile',
    ),
});

/** Objects are loose, so that fields from other programs survive a save. */
export function tilesetSchema<Art, Map>({
  map,
  ...schemas
}: TileSchemas<Art> & { map: z.ZodType<Map> }): z.ZodType<
  Omit<Tileset<Art>, 'tiles' | 'maps'> & { tiles: FileTile<Art>[]; maps: Map[] }
> {
  return z.looseObject({
    kind: z
      .literal('picture')
      .optional()
      .describe(
        'A picture has a 1×1 tile and a socket for each colour, and patterns. Its first example is its sample',
      ),
    name: z.string().default(DEFAULT_NAME),
    description: z.string().optional(),
    grid: z.enum(GRID_NAMES).optional().describe('The shape of the cells, by default square'),
    tileSize: z
      .looseObject({ width: tileSide, height: tileSide })
      .default({ ...DEFAULT_TILE_SIZE })
      .describe('Of a tile’s art, in pixels'),
    cell: z
      .looseObject({
        x: cellOffset,
        y: cellOffset,
        width: cellSide,
        height: cellSide,
        side: z
          .int()
          .min(1)
          .max(LIMITS.tileSide)
          .optional()
          .describe('The length of a hexagon’s upright or level sides'),
      })
      .optional()
      .describe(
        'On hexagons and diamonds: the cell’s box in the art, by default all of it. In a file without one, images may be larger than tileSize, which is then the cell at their bottom left',
      ),
    modelCell: modelCell
      .optional()
      .describe('How meshes lie in a cube. Voxel models fill their cells'),
    palette: listOf(colorWithAlpha).optional(),
    sheetColumns: z
      .int()
      .min(1)
      .max(LIMITS.tiles)
      .optional()
      .describe('The tiles in a row of the editor’s sheet'),
    artFiles: z
      .boolean()
      .optional()
      .describe('The editor saves the art as files in a folder beside this one'),
    sockets: sockets.default([]),
    tiles: listOf(tile(schemas), { max: LIMITS.tiles }),
    rules: listOf(rule, { max: LIMITS.rules })
      .default([])
      .describe('Each overrides the sockets for one pair. Where rules disagree, the ban wins'),
    subsets: listOf(subset)
      .optional()
      .describe(
        'Named lists of tile ids. A tile outside a map’s subset stands only where a preset names it',
      ),
    patterns: patterns
      .optional()
      .describe(
        'Each N×N window of a map must be one that an example has, whatever the sockets say. A window with a hole or a partly covered big tile is not learned, and one with a banned pair is off',
      ),
    examples: listOf(example, { max: LIMITS.examples }).optional().describe('Maps to learn from'),
    maps: listOf(map, { max: LIMITS.maps }).default([]),
    stamps: listOf(stamp, { max: LIMITS.stamps })
      .optional()
      .describe('Pieces of maps that the editor places as presets. An empty cell places nothing'),
    dismissed: listOf(dismissal, { max: LIMITS.dismissals })
      .optional()
      .describe(
        'Warnings and notes that the editor and check count apart. Each entry holds for one finding that is alike in all its fields',
      ),
    sources: listOf(gameFile, { max: LIMITS.gameFiles })
      .optional()
      .describe(
        'The game’s files that exports refer to: a relative path, and the tileset within a map or a project',
      ),
    links: listOf(link, { max: LIMITS.links })
      .optional()
      .describe('The sheets that art is reloaded from. The file is whole without them'),
    textures: z
      .record(z.string(), z.string())
      .optional()
      .describe('The images that lay beside the models, by the path that the models give'),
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
