/** The shape of the runtime export. Only its types are used to write one. */
import * as z from 'zod';

const index = z.int().min(0);
const size = { width: z.int().min(1), height: z.int().min(1) };

const placed = z.object({
  id: z.string().describe('"tile@orientation", with "+x,y" for a part, or "pattern N"'),
  tile: z.string(),
  orientation: index
    .max(7)
    .describe('From 4 up, mirror left-right; then turn k mod 4 quarter turns clockwise'),
  weight: z.number().min(0),
  x: index.describe('The left of its art in the atlas, in pixels'),
  y: index.describe('The top of its art in the atlas, in pixels'),
  part: z
    .object({ x: index, y: index, ...size })
    .optional()
    .describe(
      'Of a big tile: which cell of the footprint as placed it is, and that footprint’s size',
    ),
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

const runtime = z.object({
  format: z.literal('tilewright-runtime'),
  version: z.literal(1),
  name: z.string(),
  tileSize: z.object(size),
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
    .object({ east: neighbours, south: neighbours })
    .describe('For each variant, the indices of those allowed on that side'),
});

export type RuntimeVariant = z.infer<typeof placed>;
export type Runtime = z.infer<typeof runtime>;

/** As input, which leaves objects open to the fields of later releases. */
export function runtimeJsonSchema(): object {
  return { title: 'Tilewright runtime tileset', ...z.toJSONSchema(runtime, { io: 'input' }) };
}
