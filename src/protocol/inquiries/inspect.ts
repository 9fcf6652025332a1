import { z } from 'zod';
import { unplaceableAt } from '../../core/generation/placeable';
import { contains } from '../../core/geometry';
import { Rules } from '../../core/tileset/rules';
import { subject } from '../schemas';
import { inquiry } from './inquiry';

export const INSPECT_INQUIRIES = {
  unplaceable: inquiry({
    lane: 'quick',
    question: subject
      .extend({ place: z.object({ x: z.int(), y: z.int() }) })
      .refine(({ map, place }) => contains(map, place)),
    answer: ({ source, map, place }, { checkpoint }) =>
      unplaceableAt(new Rules(source, checkpoint), map, place, checkpoint),
  }),
};
