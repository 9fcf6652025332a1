import * as z from 'zod';
import { finish } from '../../core/solver/running';
import { checkSeeds, Batch } from '../../core/stats/batch';
import { measureGuidance } from '../../core/stats/guidance';
import { REPORT_LIMITS } from '../../core/stats/stats';
import { thumbnailOf } from '../../core/stats/thumbnail';
import { tune } from '../../core/stats/tune';
import { subject } from '../schemas';
import { inquiry } from './job';

const target = z.object({ tile: z.string(), share: z.number().positive().max(1) });

export const REPORT_INQUIRIES = {
  report: inquiry({
    lane: 'survey',
    question: subject.extend({ runs: z.int().min(1).max(REPORT_LIMITS.runs) }),
    answer({ source, map, runs }, { checkpoint, tell }) {
      checkSeeds(map, runs);
      const survey = new Batch(source, map, checkpoint);
      const samples = Array.from({ length: runs }, (_, run) => {
        tell(run / runs);
        return finish(survey.take(map.seed + run));
      });
      return { stats: survey.stats(), samples };
    },
  }),

  tune: inquiry({
    lane: 'survey',
    question: subject.extend({ targets: z.array(target).readonly() }),
    answer: ({ source, map, targets }, working) => tune(source, map, targets, working),
  }),

  guidance: inquiry({
    lane: 'survey',
    question: subject,
    answer: ({ source, map }, working) => measureGuidance(source, map, working),
  }),

  // One seed at a time, so that others in its lane never wait for a whole strip.
  thumbnail: inquiry({
    lane: 'search',
    question: subject,
    answer: ({ source, map }, { checkpoint }) => thumbnailOf(source, map, checkpoint),
  }),
};
