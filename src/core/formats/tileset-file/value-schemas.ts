/** The values that both a tileset and its maps hold. */
import * as z from 'zod';
import { DEFAULT_PATTERNS } from '../../document/defaults';
import { VARIANT_NAME } from '../../document/variants';
import { ORIENTATION_SET_NAMES } from '../../grid/cell-type';
import type { Side } from '../../grid/cell-type';
import { COMPASS_BORDERS, STAGGERS } from '../../grid/grid';
import type { GridShape } from '../../grid/grid';
import { meshFault } from '../../grid/mesh/mesh-fault';
import { countQuads, sharedMesh } from '../../grid/quad-mesh';
import type { QuadMesh } from '../../grid/quad-mesh';
import { LIMITS } from '../../limits';
import { listOf } from '../../lists';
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
] as const;
export const side = z.enum(SIDE_NAMES);
export const border = z.enum(COMPASS_BORDERS);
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
    rings: z.int().min(1).max(LIMITS.meshRings).optional(),
    seed: z.int().optional(),
    points: listOf(
      z.array(z.number().min(-FARTHEST_POINT).max(FARTHEST_POINT)).length(2, 'must be [x, y]'),
      { max: 4 * LIMITS.meshQuads },
    ).optional(),
    quads: listOf(z.array(z.int32().min(0)).length(4, 'must list four points'), {
      min: 1,
      max: LIMITS.meshQuads,
    }).optional(),
  })
  .refine(
    ({ rings, points, quads }) => !points === !quads && !!(rings ?? quads),
    'must have "rings", or both "points" and "quads"',
  );

/** As the model has it. mesh-fields.ts makes that of a file's. Equal ones are checked only once. */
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

/** Of the one row that a mesh is. `hasSoundWidth` holds any other map to `mapSide`. */
export const mapWidth = z.int().min(1).max(LIMITS.meshQuads);

export function hasSoundWidth({ width, height, mesh }: GridShape): boolean {
  return mesh ? width === countQuads(mesh) && height === 1 : width <= LIMITS.mapSide;
}

export const TOO_WIDE = { path: ['width'], error: `must be at most ${LIMITS.mapSide}` };

/** On a mesh: one quad, or `count` of them from that one on. */
export const quadRun = z.object({
  quad: coordinate.max(LIMITS.meshQuads),
  count: mapWidth.optional(),
});

/** mesh-fields.ts turns these into `x` and `width`, in each object whose schema has them. */
export const orQuad = { quad: quadRun.shape.quad.optional() };
export const mapRectangle = rectangle.extend({
  width: mapWidth,
  ...orQuad,
  count: quadRun.shape.count,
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
  rows: listOf(z.string(), { max: LIMITS.mapSide }),
};

const patternWeight = z.looseObject({
  cells: listOf(variantName, { min: 1 }),
  weight,
  weightWhenOn: weight.optional(),
});

export const patterns = z.looseObject({
  n: z.int().min(LIMITS.patternSides[0]).max(LIMITS.patternSides[1]).default(DEFAULT_PATTERNS.n),
  orientations: orientations.default(DEFAULT_PATTERNS.orientations),
  wrapInput: z.boolean().default(DEFAULT_PATTERNS.wrapInput),
  ground: z.boolean().default(DEFAULT_PATTERNS.ground),
  keepProportions: z.boolean().default(DEFAULT_PATTERNS.keepProportions),
  weights: listOf(patternWeight, {
    max: LIMITS.rules,
  }).default([]),
});

export const colorWithAlpha = z
  .string()
  .regex(/^#([0-9a-fA-F]{2}){3,4}$/, 'must be "#rrggbb" or "#rrggbbaa"');
