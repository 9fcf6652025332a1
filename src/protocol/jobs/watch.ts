import * as z from 'zod';
import { storedCells, toKept } from '../../core/document/layout';
import type { Layout } from '../../core/document/layout';
import { sameSize } from '../../core/points';
import { Rules } from '../../core/rules/rules';
import { freedomOf } from '../../core/watch/freedom';
import { recordSearch } from '../../core/watch/record';
import { recordScatter } from '../../core/watch/scatter';
import { layout, subject } from '../schemas';
import { inquiry } from './job';

const finishedMap: z.ZodType<z.infer<typeof subject> & { layout: Layout }> = subject
  .extend({ layout })
  .refine(({ map, layout }) => sameSize(map, layout));

export const WATCH_INQUIRIES = {
  recording: inquiry({
    lane: 'search',
    question: subject.extend({ propagates: z.boolean() }),
    answer: ({ source, map, propagates }, { checkpoint, tell }) =>
      propagates
        ? recordSearch(source, map, { checkpoint, tell })
        : recordScatter(source, map, checkpoint),
  }),
  freedom: inquiry({
    lane: 'search',
    question: finishedMap,
    answer({ source, map, layout }, { checkpoint }) {
      const rules = new Rules(source, checkpoint);
      // By name, so that the layout need not number its variants as the rules do.
      return freedomOf(rules, map, storedCells(rules.variants, map, toKept(layout)), checkpoint);
    },
  }),
};
