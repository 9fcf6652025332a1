import * as z from 'zod';
import type { ImportedMap } from '../../core/formats/import/model';
import { LEVEL_USES, proposeMaps } from '../../core/formats/level-proposal';
import type { MapQuestion } from '../../core/formats/level-proposal';
import {
  gameFile,
  gameLayer,
  gameMap,
  outline,
  plainProperties,
} from '../../core/formats/tileset-file/game-schema';
import { MARKER_FIELDS } from '../../core/formats/tileset-file/map-schema';
import { ORIENTATION_SET_NAMES } from '../../core/grid/cell-type';
import { GRID_NAMES, STAGGERS, WRAPS } from '../../core/grid/grid';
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

const gameTileset = z.object({
  name,
  firstGid: z.int().optional(),
  source: name.optional(),
  fault: z.string().optional(),
  tiles: z.array(
    z.object({
      id: z.int(),
      name,
      image: raster,
      probability: z.number(),
      tags: texts,
      variant: name.optional(),
      offset: z.object({ x: z.number(), y: z.number() }).optional(),
      blocks: z.boolean().optional(),
      properties: plainProperties.optional(),
      collision: z.array(outline).optional(),
      frames: z.array(z.object({ image: raster, duration: z.number() })).optional(),
    }),
  ),
  orientations: z.enum(ORIENTATION_SET_NAMES),
  wangSets: z.array(wangSet),
  warnings: texts,
});

const layer = z.object({
  id: name,
  game: gameLayer,
  locked: z.boolean().optional(),
  gids: z.instanceof(Uint32Array).optional(),
});

const map: z.ZodType<ImportedMap> = z
  .object({
    name,
    width: side,
    height: side,
    grid: z.enum(GRID_NAMES).optional(),
    stagger: z.enum(STAGGERS).optional(),
    cell: z.object({
      width: z.int().min(1),
      height: z.int().min(1),
      side: z.int().min(1).optional(),
    }),
    tilesets: z.array(gameTileset),
    layers: z.array(layer),
    markers: MARKER_FIELDS.markers,
    game: gameMap,
    sources: z.array(gameFile),
    settings: z.object({ seed: z.int().optional(), wrap: z.enum(WRAPS).optional() }),
    warnings: texts,
  })
  .refine(({ width, height, layers }) =>
    layers.every(({ gids }) => !gids || gids.length === width * height),
  );

const input: z.ZodType<MapQuestion> = z.object({
  maps: z.array(map).min(1),
  open: tileset.optional(),
  choices: z.object({
    layer: name.optional(),
    isNewSet: z.boolean().optional(),
    wangSet: name.nullish(),
    use: z.enum(LEVEL_USES).optional(),
  }),
});

export const IMPORT_JOBS = {
  levels: defineJob({
    // Nothing else in this lane is asked for while the dialog is open.
    lane: 'quick',
    input,
    run: proposeMaps,
  }),
};
