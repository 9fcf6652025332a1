import * as z from 'zod';
import { storedCells, toKept } from '../../core/document/maps/layout';
import type { Layout } from '../../core/document/maps/layout';
import { StackPreviewer } from '../../core/generation/stack-preview';
import { sameSize } from '../../core/points';
import { Rules } from '../../core/rules/rules';
import { finish } from '../../core/solver/running';
import { freedomOf } from '../../core/watch/freedom';
import { recordSearch } from '../../core/watch/record';
import { recordScatter } from '../../core/watch/scatter';
import { layout, mapInput, stackInput } from '../schemas';
import { defineJob } from './job';

const finishedMap: z.ZodType<z.infer<typeof mapInput> & { layout: Layout }> = mapInput
  .extend({ layout })
  .refine(({ map, layout }) => sameSize(map, layout));

const previewer = new StackPreviewer();

export const GENERATION_JOBS = {
  preview: defineJob({
    lane: 'map',
    input: stackInput,
    run: ({ source, map }, { checkpoint, pool, onProgress }) =>
      finish(previewer.preview(source, map, { checkpoint, pool }), ({ progress }) =>
        onProgress(progress),
      ),
  }),
  recording: defineJob({
    lane: 'search',
    input: mapInput.extend({ propagates: z.boolean() }),
    run: ({ source, map, propagates }, { checkpoint, onProgress }) =>
      propagates
        ? recordSearch(source, map, { checkpoint, onProgress })
        : recordScatter(source, map, checkpoint),
  }),
  freedom: defineJob({
    lane: 'search',
    input: finishedMap,
    run({ source, map, layout }, { checkpoint }) {
      const rules = Rules.of(source, checkpoint);
      // By name, so that the layout need not number its variants as the rules do.
      return freedomOf(rules, map, storedCells(rules.variants, map, toKept(layout)), checkpoint);
    },
  }),
};
