import * as z from 'zod';
import { explain } from '../../core/diagnostics/conflict/explain';
import { rankMissingTiles } from '../../core/diagnostics/conflict/ranking';
import { subject } from '../schemas';
import { inquiry } from './job';

const failure = z.object({ kind: z.enum(['impossible', 'budget']), message: z.string() });

export const EXPLAIN_INQUIRIES = {
  explain: inquiry({
    lane: 'search',
    question: subject.extend({ failure }),
    answer: ({ source, map, failure }, { checkpoint }) => explain(source, map, failure, checkpoint),
  }),
  missingTiles: inquiry({
    lane: 'survey',
    question: subject,
    answer: ({ source, map }, { checkpoint, tell }) =>
      rankMissingTiles(source, map, checkpoint, tell),
  }),
};
