/** The values that both a tileset and its maps hold. */
import * as z from 'zod';
import { DEFAULT_PATTERNS } from '../../document/defaults';
import { ORIENTATION_SET_NAMES } from '../../grid/cell-type';
import type { Side } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { listOf } from '../../lists';

export const name = z.string().min(1, 'must not be empty');
export const variantName = z
  .string()
  .regex(/^[^@]+(@[0-7](\+\d+,\d+)?)?$/, 'must be a tile id, alone or followed by @0 to @7');
export const coordinate = z.int().min(0);
export const side = z.enum(SQUARE.sides);
export const mapSide = z.int().min(1).max(LIMITS.mapSide);

export const place = { x: coordinate, y: coordinate };
export const rectangle = z.looseObject({ ...place, width: mapSide, height: mapSide });
/** It may be negative, for an endless map. references.ts keeps those of any other map within it. */
const mapCoordinate = z.int().min(-LIMITS.endlessReach).max(LIMITS.endlessReach);
export const mapPlace = { x: mapCoordinate, y: mapCoordinate };
export const rectangles = listOf(rectangle);

export const weight = z.number().min(0).max(LIMITS.weight);

export const orientations = z.enum(ORIENTATION_SET_NAMES);

const SIDE_LOOKALIKE = /^([nesw]|top|bottom|left|right|up|down|(nor|eas|sou|wes)[a-z]{0,2})$/i;

export function isSideLookalike(name: string): boolean {
  return SIDE_LOOKALIKE.test(name) && SQUARE.directionOf(name) < 0;
}

/** Unknown fields are kept here too, but not one that is plainly meant as a side. */
export function sides<Value extends z.ZodType>(value: Value): z.ZodObject<Record<Side, Value>> {
  return z.looseObject(SQUARE.bySide(() => value)).superRefine((fields, context) => {
    for (const key of Object.keys(fields).filter(isSideLookalike)) {
      context.addIssue(`"${key}" is not a side; the sides are ${SQUARE.sides.join(', ')}`);
    }
  });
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
