/** The shape of the runtime export. Only its types are used to write one. */
import * as z from 'zod';
import { GRID_NAMES } from '../../grid/grid';
import { GRID_KINDS } from '../../grid/grids';

const index = z.int().min(0);
const size = { width: z.int().min(1), height: z.int().min(1) };

const placed = z.object({
  id: z.string().describe('"tile@orientation", with "+x,y" or "+x,y,z" for a part, or "pattern N"'),
  tile: z.string(),
  orientation: index
    .max(11)
    .describe('With n sides: from n up, mirror left-right; then turn k mod n sides clockwise'),
  weight: z.number().min(0),
  x: index.describe('The left of its art in the atlas, in pixels'),
  y: index.describe('The top of its art in the atlas, in pixels'),
  part: z
    .object({ x: index, y: index, z: index.optional(), ...size, levels: z.int().min(1).optional() })
    .optional()
    .describe(
      'Of a big tile: which cell of the footprint as placed it is, and that footprint’s size',
    ),
  model: z.string().optional().describe('Of a cube: the name of its node in the file of models'),
  corners: z
    .string()
    .optional()
    .describe('Of a cube, as turned: which lower, then upper, NW NE SE SW corners lie in a block'),
  empty: z.literal(true).optional().describe('It is drawn as nothing'),
  blocks: z.literal(true).optional().describe('Nobody walks through its cell, in any layer'),
  on: z
    .array(z.string())
    .optional()
    .describe('An earlier layer must have one of these tags under it'),
  tags: z.array(z.string()).optional(),
  properties: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  collision: z
    .array(z.array(z.object({ x: z.number(), y: z.number() })))
    .optional()
    .describe('Polygons in the pixels of its cell'),
  frames: z
    .array(z.object({ x: index, y: index, duration: z.int().min(1) }))
    .optional()
    .describe('Places in the atlas that play in a loop, each for some milliseconds'),
});

const neighbours = z.array(z.array(index));

/** Squares and isometric cells have the same sides. */
const HALF_TURNS = new Map(
  Object.values(GRID_KINDS).map(({ cellType: { forwardSides } }) => [
    forwardSides.join(),
    z.object(Object.fromEntries(forwardSides.map((side) => [side, neighbours]))),
  ]),
);

const runtime = z.object({
  format: z.literal('tilewright-runtime'),
  version: z.literal(1),
  name: z.string(),
  grid: z.enum(GRID_NAMES).optional().describe('Without it, squares'),
  tileSize: z.object(size).describe('Of a tile’s art'),
  cell: z
    .object({ x: z.int(), y: z.int(), ...size, side: z.int().min(1).optional() })
    .optional()
    .describe(
      'On any grid but squares: the box round the cell in the art, and the length of a hexagon’s upright or level sides',
    ),
  cellSize: z
    .object({ x: z.number(), y: z.number(), z: z.number() })
    .optional()
    .describe('Of a cube, in the units and axes of its models: x east, y up and z south'),
  models: z
    .string()
    .optional()
    .describe(
      'A .glb beside this file. Each node is a module as drawn, with the middle of its floor at the origin',
    ),
  atlas: z.object({ image: z.string().describe('A PNG beside this file'), ...size }),
  patternSize: z.int().min(1).optional().describe('In a learned set: the side of a pattern'),
  cellVariants: z.array(placed).optional().describe('In a learned set: what a cell can hold'),
  variants: z.array(
    placed.extend({
      cells: z
        .array(index)
        .optional()
        .describe('In a learned set: the pattern by rows, as indices into cellVariants'),
    }),
  ),
  adjacency: z
    .union([...HALF_TURNS.values()])
    .describe('By side, for one half turn: for each variant, the indices of those allowed there'),
});

export type RuntimeVariant = z.infer<typeof placed>;
export type Runtime = z.infer<typeof runtime>;

/** As input, which leaves objects open to the fields of later releases. */
export function runtimeJsonSchema(): object {
  return { title: 'Tilewright runtime tileset', ...z.toJSONSchema(runtime, { io: 'input' }) };
}
