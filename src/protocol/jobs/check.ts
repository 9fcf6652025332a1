import * as z from 'zod';
import { checkTileset } from '../../core/diagnostics/tileset/check';
import { LOOK_LENGTHS } from '../../core/diagnostics/tileset/look';
import type { Look } from '../../core/diagnostics/tileset/look';
import { tilesetSchema } from '../../core/formats/tileset-file/schema';
import { inquiry } from './job';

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
