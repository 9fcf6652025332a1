/** The values that both a tileset and its maps hold. */
import * as z from 'zod';
import { DEFAULT_PATTERNS } from '../../document/defaults';
import { VARIANT_NAME } from '../../document/tiles/variants';
import { ORIENTATION_SET_NAMES } from '../../grid/cell-type';
import type { Side } from '../../grid/cell-type';
import { DOWN, UP } from '../../grid/cube/cube-cell';
import { COMPASS_BORDERS, RIM, STAGGERS } from '../../grid/grid';
import type { GridShape } from '../../grid/grid';
import { planSizeOf, shapeOfMesh } from '../../grid/grids';
import { meshFault } from '../../grid/mesh/mesh-fault';
import { sharedMesh } from '../../grid/quad-mesh';
import type { QuadMesh } from '../../grid/quad-mesh';
import { LIMITS } from '../../limits';
import { listOf } from '../../list-schema';
import { counted } from '../../words';
import { isObject } from '../text/json';

export const name = z.string().min(1, 'must not be empty');
export const variantName = z
  .string()
  .regex(VARIANT_NAME, 'must be a tile id, alone or followed by @ and an orientation');
export const coordinate = z.int().min(0);
/** Those of every grid, clockwise. grid-fields.ts holds a file to the ones of its own. */
export const SIDE_NAMES = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'up',
  'down',
] as const;
export const side = z.enum(SIDE_NAMES);
export const border = z.enum(COMPASS_BORDERS);
export const BORDER_NAMES = [...COMPASS_BORDERS, UP, DOWN, RIM];
export const levels = z.int().min(1).max(LIMITS.levels).optional();
export const stagger = z.enum(STAGGERS).optional();
export const mapSide = z.int().min(1).max(LIMITS.mapSide);

export const place = { x: coordinate, y: coordinate };
export const rectangle = z.looseObject({ ...place, width: mapSide, height: mapSide });
/** It may be negative, for an endless map. references.ts keeps those of any other map within it. */
const mapCoordinate = z.int().min(-LIMITS.endlessReach).max(LIMITS.endlessReach);
export const mapPlace = { x: mapCoordinate, y: mapCoordinate };

const FARTHEST_POINT = 1e12;

export const fileMesh = z
  .looseObject({
    rings: z
      .int()
      .min(1)
      .max(LIMITS.meshRings)
      .optional()
      .describe('Asks for an organic mesh of about 13 × rings² quads'),
    seed: z.int().optional(),
    points: listOf(
      z.array(z.number().min(-FARTHEST_POINT).max(FARTHEST_POINT)).length(2, 'must be [x, y]'),
      { max: 4 * LIMITS.meshQuads },
    ).optional(),
    quads: listOf(z.array(z.int32().min(0)).length(4, 'must list four points'), {
      min: 1,
      max: LIMITS.meshQuads,
    })
      .optional()
      .describe(
        'Each lists four points clockwise from its north-west corner. The mesh may have holes, but must be in one piece, with convex quads, no overlaps and no unused points',
      ),
  })
  .refine(
    ({ rings, points, quads }) => !points === !quads && !!(rings ?? quads),
    'must have "rings", or both "points" and "quads"',
  );

/** As the model has it. place-fields.ts makes that of a file's. Equal ones are checked only once. */
export const mesh = z
  .custom<QuadMesh>(
    (given) =>
      isObject(given) &&
      given.points instanceof Float64Array &&
      given.quads instanceof Int32Array &&
      given.points.length % 2 === 0 &&
      given.quads.length % 4 === 0 &&
      given.quads.length > 0,
  )
  .transform((given, context) => {
    const fault = meshFault(given);
    if (fault) context.addIssue(fault);
    return sharedMesh(given);
  });

/** Of the one row that a mesh is, and of all levels together. `checkSize` holds a map to `mapSide`. */
export const mapWidth = z.int().min(1).max(LIMITS.meshQuads);
export const mapHeight = z
  .int()
  .min(1)
  .max(LIMITS.mapSide * LIMITS.levels);

export function checkSize(shape: GridShape, context: z.RefinementCtx): void {
  const { mesh, levels = 1 } = shape;
  const size = planSizeOf(shape);
  const most = mesh ? shapeOfMesh(mesh) : { width: LIMITS.mapSide, height: LIMITS.mapSide };
  const blame = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  for (const side of ['width', 'height'] as const) {
    if (mesh ? size[side] !== most[side] : size[side] > most[side])
      blame(side, `must be at most ${most[side]}`);
  }
  if (!Number.isInteger(size.height)) blame('levels', 'must all have as many rows');
  if (levels > 1 && shape.width * shape.height > LIMITS.cubeCells)
    blame('levels', `the limit is ${counted(LIMITS.cubeCells, 'cell')} for a map with levels`);
}

/** On a mesh: one quad, or `count` of them from that one on. */
export const quadRun = z.object({
  quad: coordinate.max(LIMITS.meshQuads),
  count: mapWidth.optional().describe('On a mesh: so many quads from that one on'),
});

export const level = coordinate.max(LIMITS.levels - 1);
/** A box of cubes begins at `z`. */
export const levelRun = z.object({ z: level.optional(), levels });

/** place-fields.ts turns these into rows and columns, in each object whose schema has them. */
export const asWritten = {
  quad: quadRun.shape.quad.optional().describe('On a mesh, in place of x and y'),
  z: levelRun.shape.z,
};
export const mapRectangle = rectangle.extend({
  width: mapWidth,
  height: mapHeight,
  ...asWritten,
  count: quadRun.shape.count,
  levels,
});
export const rectangles = listOf(mapRectangle);

export const weight = z.number().min(0).max(LIMITS.weight);

export const orientations = z.enum(ORIENTATION_SET_NAMES);

const SIDE_LOOKALIKE =
  /^([nesw]|[ns][ew]|top|bottom|left|right|up|down|(nor|eas|sou|wes)[a-z]{0,2}|(nor|sou)th[ _]?(ea|we)st)$/i;

const isSideName = (name: string): boolean => SIDE_NAMES.some((it) => it === name);

export function isSideLookalike(name: string): boolean {
  return SIDE_LOOKALIKE.test(name) && !isSideName(name);
}

/** A side of any grid, or a name much like one. */
export function isMeantAsSide(name: string): boolean {
  return SIDE_LOOKALIKE.test(name) || isSideName(name);
}

/** Unknown fields are kept here too. grid-fields.ts refuses one that is plainly meant as a side. */
export function byName<Value extends z.ZodType>(
  names: readonly string[],
  value: Value,
): z.ZodObject<Record<Side, Value>> {
  return z.looseObject(Object.fromEntries(names.map((name) => [name, value])));
}

export const cells = {
  variants: listOf(variantName),
  rows: listOf(z.string(), { max: LIMITS.mapSide * LIMITS.levels }).describe(
    'Each has space-separated indices into variants, with "." for a hole. They run by level',
  ),
};

const patternWeight = z.looseObject({
  cells: listOf(variantName, { min: 1 }).describe('The pattern’s N² variants, by rows'),
  weight: weight.describe('In place of its count. 0 switches it off'),
  weightWhenOn: weight.optional().describe('The weight that it gets back when it is switched on'),
});

export const patterns = z.looseObject({
  n: z
    .int()
    .min(LIMITS.patternSides[0])
    .max(LIMITS.patternSides[1])
    .default(DEFAULT_PATTERNS.n)
    .describe('A pattern’s side'),
  orientations: orientations
    .default(DEFAULT_PATTERNS.orientations)
    .describe('The ways in which the examples are read'),
  wrapInput: z
    .boolean()
    .default(DEFAULT_PATTERNS.wrapInput)
    .describe('An example’s opposite edges join'),
  ground: z
    .boolean()
    .default(DEFAULT_PATTERNS.ground)
    .describe('The patterns of an example’s bottom stand at a map’s bottom, and others do not'),
  keepProportions: z
    .boolean()
    .default(DEFAULT_PATTERNS.keepProportions)
    .describe('Guides the solver towards the patterns’ shares'),
  weights: listOf(patternWeight, {
    max: LIMITS.rules,
  }).default([]),
});

export const colorWithAlpha = z
  .string()
  .regex(/^#([0-9a-fA-F]{2}){3,4}$/, 'must be "#rrggbb" or "#rrggbbaa"');
