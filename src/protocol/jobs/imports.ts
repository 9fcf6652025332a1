import * as z from 'zod';
import { MARKER_KINDS } from '../../core/document/model';
import type { ImportedMap } from '../../core/formats/import/model';
import { MAP_USES } from '../../core/formats/import/place';
import { proposeMap } from '../../core/formats/import/proposal';
import type { MapQuestion } from '../../core/formats/import/proposal';
import { ORIENTATION_SET_NAMES } from '../../core/grid/cell-type';
import { WRAPS } from '../../core/grid/grid';
import { LIMITS } from '../../core/limits';
import { raster, tileset } from '../schemas';
import { defineJob } from './job';

const name = z.string();
const texts = z.array(z.string());
const side = z.int().min(1).max(LIMITS.mapSide);

const wangSet = z
  .object({
    name,
    type: z.enum(['corner', 'edge', 'mixed']),
    colors: z.array(
      z.object({ id: name, color: z.string(), walkable: z.boolean(), probability: z.number() }),
    ),
    labels: z.array(z.object({ tile: z.int(), slots: z.array(z.int().min(0)).length(8) })),
    warnings: texts,
  })
  .refine(({ colors, labels }) => labels.every(({ slots }) => Math.max(...slots) < colors.length));

const tiledTileset = z.object({
  name,
  firstGid: z.int(),
  tiles: z.array(
    z.object({
      id: z.int(),
      name,
      image: raster,
      probability: z.number(),
      tags: texts,
      variant: name.optional(),
    }),
  ),
  orientations: z.enum(ORIENTATION_SET_NAMES),
  wangSets: z.array(wangSet),
  warnings: texts,
});

const map: z.ZodType<ImportedMap> = z
  .object({
    name,
    width: side,
    height: side,
    tilesets: z.array(tiledTileset),
    layers: z.array(z.object({ name, isVisible: z.boolean(), gids: z.instanceof(Uint32Array) })),
    markers: z.array(z.object({ kind: z.enum(MARKER_KINDS), x: z.int(), y: z.int() })),
    settings: z.object({ seed: z.int().optional(), wrap: z.enum(WRAPS).optional() }),
    warnings: texts,
  })
  .refine(({ width, height, layers }) =>
    layers.every(({ gids }) => gids.length === width * height),
  );

const input: z.ZodType<MapQuestion> = z.object({
  map,
  open: tileset.optional(),
  choices: z.object({
    layer: name.optional(),
    isNewSet: z.boolean().optional(),
    wangSet: name.nullish(),
    use: z.enum(MAP_USES).optional(),
  }),
});

export const IMPORT_JOBS = {
  tiledMap: defineJob({
    // Nothing else in this lane is asked for while the dialog is open.
    lane: 'quick',
    input,
    run: (request, { checkpoint }) => proposeMap(request, checkpoint),
  }),
};
