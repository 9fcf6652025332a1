import * as z from 'zod';
import { finish } from '../../core/solver/running';
import { checkSeeds, Batch } from '../../core/stats/batch';
import { measureGuidance } from '../../core/stats/guidance';
import { REPORT_LIMITS } from '../../core/stats/stats';
import { thumbnailOf } from '../../core/stats/thumbnail';
import { tune } from '../../core/stats/tune';
import { mapInput, stackInput } from '../schemas';
import { defineJob } from './job';

export const REPORT_JOBS = {
  report: defineJob({
    lane: 'statistics',
    input: stackInput.extend({ runs: z.int().min(1).max(REPORT_LIMITS.runs) }),
    run({ source, map, runs }, { checkpoint, onProgress }) {
      checkSeeds(map, runs);
      const batch = new Batch(source, map, checkpoint);
      const samples = Array.from({ length: runs }, (_, run) => {
        onProgress(run / runs);
        return finish(batch.take(map.seed + run));
      });
      return { stats: batch.stats(), samples };
    },
  }),

  tune: defineJob({
    lane: 'statistics',
    input: mapInput,
    run: ({ source, map }, context) => tune(source, map, context),
  }),

  guidance: defineJob({
    lane: 'statistics',
    input: mapInput,
    run: ({ source, map }, context) => measureGuidance(source, map, context),
  }),

  // One seed at a time, so that others in its lane never wait for a whole strip.
  thumbnail: defineJob({
    lane: 'search',
    input: stackInput,
    run: ({ source, map }, { checkpoint }) => thumbnailOf(source, map, checkpoint),
  }),
};
