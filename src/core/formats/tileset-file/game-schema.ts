/** The shape in the file of what document/game-data.ts describes. */
import * as z from 'zod';
import { LAYER_CONTENTS, OBJECT_SHAPES, RENDER_ORDERS } from '../../document/game-data';
import type { GameFile, GameLayer, GameMap, GameObject, GameTile } from '../../document/game-data';
import { LIMITS } from '../../limits';
import { listOf } from '../../list-schema';
import { isObject } from '../text/json';
import { colorWithAlpha, name } from './value-schemas';

const PLAIN_VALUES = [z.string(), z.number(), z.boolean()] as const;

/** They are counted first, since zod would describe a million faults. */
function propertiesOf<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z.preprocess(
    (all, context) => {
      if (isObject(all) && Object.keys(all).length > LIMITS.properties)
        context.addIssue(`has more entries than the limit of ${LIMITS.properties}`);
      return all;
    },
    z.record(z.string(), value),
  );
}

export const plainProperties = propertiesOf(
  z.union(PLAIN_VALUES, { error: 'must be text, a number, true or false' }),
);

export const properties = propertiesOf(
  z.union(
    [
      ...PLAIN_VALUES,
      z.looseObject({
        type: name,
        value: z.unknown(),
        customType: name.optional(),
        source: name.optional(),
        target: name.optional(),
      }),
    ],
    { error: 'must be text, a number, true, false, or a "type" with a "value"' },
  ),
);

const pixel = z.looseObject({ x: z.number(), y: z.number() });
export const outline = listOf(pixel, { max: LIMITS.outlinePoints });

export const gameFile: z.ZodType<GameFile> = z.looseObject({
  id: name,
  path: name.optional(),
  reference: name.optional(),
  tileset: z.string().optional(),
});

export const gameTile: z.ZodType<GameTile> = z.looseObject({
  source: name,
  id: z.int().min(0),
  orientation: z.int().min(0).max(11).optional(),
  digest: name.optional(),
  fitted: name.optional(),
});

export const gameObject: z.ZodType<GameObject> = z.looseObject({
  id: z.int().optional(),
  name: z.string().optional(),
  kind: z.string().optional(),
  box: pixel.extend({ width: z.number(), height: z.number() }),
  rotation: z.number().optional(),
  invisible: z.boolean().optional(),
  shape: z.enum(OBJECT_SHAPES).optional(),
  points: outline.optional(),
  tile: gameTile.optional(),
  text: plainProperties.optional(),
  template: name.optional(),
  properties: properties.optional(),
});

const layerLook = z.looseObject({
  name: z.string().optional(),
  group: name.optional(),
  kind: z.string().optional(),
  opacity: z.number().min(0).max(1).optional(),
  invisible: z.boolean().optional(),
  offset: pixel.optional(),
  parallax: pixel.optional(),
  tint: colorWithAlpha.optional(),
  properties: properties.optional(),
});

export const gameLayer: z.ZodType<GameLayer> = layerLook.extend({
  holds: z.enum(LAYER_CONTENTS).optional(),
  objects: listOf(gameObject, { max: LIMITS.objects }).optional(),
  image: name.optional(),
  drawnFrom: name.optional(),
  key: colorWithAlpha.optional(),
  repeatX: z.boolean().optional(),
  repeatY: z.boolean().optional(),
  color: colorWithAlpha.optional(),
  drawOrder: z.literal('index').optional(),
});

export const gameMap: z.ZodType<GameMap> = z.looseObject({
  level: name.optional(),
  kind: z.string().optional(),
  background: colorWithAlpha.optional(),
  properties: properties.optional(),
  groups: listOf(layerLook.extend({ id: name, after: name.optional() }), {
    max: LIMITS.layers,
  }).optional(),
  cell: z
    .looseObject({ width: z.int().min(1), height: z.int().min(1), side: z.int().min(1).optional() })
    .optional(),
  isometric: z.boolean().optional(),
  renderOrder: z.enum(RENDER_ORDERS).optional(),
  parallaxOrigin: pixel.optional(),
  tilesets: listOf(z.looseObject({ source: name, firstGid: z.int().min(1).max(0x0fffffff) }), {
    max: LIMITS.tiledTilesets,
  }).optional(),
});
