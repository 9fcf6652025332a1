import * as z from 'zod';
import { explain, obstaclesTo } from '../../core/diagnostics/conflict/explain';
import { rankMissingTiles } from '../../core/diagnostics/conflict/ranking';
import { isDigestFor } from '../../core/diagnostics/tileset/art-digest';
import type { ArtDigest } from '../../core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../core/diagnostics/tileset/check';
import { unplaceableAt } from '../../core/generation/placeable';
import { cellTypeOf } from '../../core/grid/grids';
import { LIMITS } from '../../core/limits';
import { contains } from '../../core/points';
import { Rules } from '../../core/rules/rules';
import { mapInput, tilesetWith } from '../schemas';
import { defineJob } from './job';

const artDigest: z.ZodType<ArtDigest> = z.object({
  hashes: z.instanceof(Float64Array),
  isResampled: z.boolean().optional(),
  rim: z.instanceof(Uint8Array),
});

const digestedTileset = tilesetWith(artDigest, artDigest).refine((tileset) =>
  tileset.tiles
    .flatMap(({ image, images = {}, model }) => [image, model, ...Object.values(images)])
    .every((digest) => !digest || isDigestFor(cellTypeOf(tileset), digest)),
);

const failure = z.object({
  kind: z.enum(['impossible', 'budget']),
  message: z.string(),
  layerId: z.string().optional(),
  isImpossibleOverBelow: z.boolean().optional(),
  unfillable: z.int().min(1).max(LIMITS.mapSide).optional(),
});

const atPlace = mapInput
  .extend({ place: z.object({ x: z.int(), y: z.int() }) })
  .refine(({ map, place }) => contains(map, place));

export const DIAGNOSTIC_JOBS = {
  check: defineJob({
    lane: 'search',
    input: digestedTileset,
    run: (tileset, { checkpoint }) => checkTileset(tileset, checkpoint),
  }),
  explain: defineJob({
    lane: 'search',
    input: mapInput.extend({ failure }),
    run: ({ source, map, failure }, { checkpoint }) => explain(source, map, failure, checkpoint),
  }),
  missingTiles: defineJob({
    lane: 'statistics',
    input: mapInput,
    run: ({ source, map }, { checkpoint, onProgress }) =>
      rankMissingTiles(source, map, checkpoint, onProgress),
  }),
  unplaceable: defineJob({
    lane: 'quick',
    input: atPlace,
    run: ({ source, map, place }, { checkpoint }) =>
      unplaceableAt(Rules.of(source, checkpoint), map, place, checkpoint),
  }),
  obstacles: defineJob({
    lane: 'search',
    input: atPlace.safeExtend({ variant: z.string() }),
    run: ({ source, map, place, variant }, { checkpoint }) =>
      obstaclesTo(Rules.of(source, checkpoint), map, place, variant, checkpoint),
  }),
};
