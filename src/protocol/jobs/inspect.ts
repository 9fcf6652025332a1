import * as z from 'zod';
import { obstaclesTo } from '../../core/diagnostics/conflict/explain';
import { unplaceableAt } from '../../core/generation/placeable';
import { contains } from '../../core/points';
import { Rules } from '../../core/rules/rules';
import { subject } from '../schemas';
import { inquiry } from './job';

const atPlace = subject
  .extend({ place: z.object({ x: z.int(), y: z.int() }) })
  .refine(({ map, place }) => contains(map, place));

export const INSPECT_INQUIRIES = {
  unplaceable: inquiry({
    lane: 'quick',
    question: atPlace,
    answer: ({ source, map, place }, { checkpoint }) =>
      unplaceableAt(new Rules(source, checkpoint), map, place, checkpoint),
  }),
  obstacles: inquiry({
    lane: 'search',
    question: atPlace.safeExtend({ variant: z.string() }),
    answer: ({ source, map, place, variant }, { checkpoint }) =>
      obstaclesTo(new Rules(source, checkpoint), map, place, variant, checkpoint),
  }),
};
