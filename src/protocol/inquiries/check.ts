import * as z from 'zod';
import { checkTileset } from '../../core/check/check';
import { LOOK_LENGTHS } from '../../core/check/look';
import type { Look } from '../../core/check/look';
import { tilesetSchema } from '../../core/tileset/schema';
import { inquiry } from './inquiry';

const look: z.ZodType<Look> = z.object({
  prints: z.instanceof(Float64Array).refine(({ length }) => length === LOOK_LENGTHS.prints),
  rim: z.instanceof(Uint8Array).refine(({ length }) => length === LOOK_LENGTHS.rim),
});

export const CHECK_INQUIRIES = {
  check: inquiry({
    lane: 'search',
    question: tilesetSchema(look),
    answer: (tileset, { checkpoint }) => checkTileset(tileset, checkpoint),
  }),
};
