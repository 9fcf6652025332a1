import * as z from 'zod';
import { DIGEST_LENGTHS } from '../../core/diagnostics/tileset/art-digest';
import type { ArtDigest } from '../../core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../core/diagnostics/tileset/check';
import { tilesetWith } from '../schemas';
import { inquiry } from './job';

const look: z.ZodType<ArtDigest> = z.object({
  prints: z.instanceof(Float64Array).refine(({ length }) => length === DIGEST_LENGTHS.prints),
  rim: z.instanceof(Uint8Array).refine(({ length }) => length === DIGEST_LENGTHS.rim),
});

export const CHECK_INQUIRIES = {
  check: inquiry({
    lane: 'search',
    question: tilesetWith(look),
    answer: (tileset, { checkpoint }) => checkTileset(tileset, checkpoint),
  }),
};
