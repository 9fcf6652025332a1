import * as z from 'zod';
import { readScene } from '../../core/formats/vox/read';
import { proposeModules } from '../../core/inference/modules/infer-modules';
import { LIMITS } from '../../core/limits';
import { learnScene } from '../../core/scenes/learn-scene';
import { addSceneExample } from '../../core/scenes/scene-example';
import { tileset } from '../schemas';
import { defineJob } from './job';

const length = z.int().min(1).max(LIMITS.sceneCell);

/** Nothing else in their lane is asked for while their dialogs are open. */
export const MODULE_JOBS = {
  modules: defineJob({
    lane: 'quick',
    input: z.object({
      tileset,
      options: z.object({
        byColor: z.boolean(),
        tolerance: z.number().min(0).max(100),
        onlyUnmarked: z.boolean(),
        setsScene: z.boolean(),
      }),
    }),
    run: ({ tileset, options }, { checkpoint }) => proposeModules(tileset, options, checkpoint),
  }),
  /** With `open`, the scene becomes an example of it. Otherwise it gives a new tileset. */
  scene: defineJob({
    lane: 'quick',
    input: z.object({
      name: z.string(),
      bytes: z.instanceof(Uint8Array),
      cut: z
        .object({ side: length, height: length, x: z.int(), y: z.int(), z: z.int() })
        .optional(),
      open: tileset.optional(),
    }),
    run({ name, bytes, cut, open }, { checkpoint }) {
      const scene = { ...readScene(name, bytes), ...(cut && { cut }) };
      return open ? addSceneExample(open, scene, checkpoint) : learnScene(scene, checkpoint);
    },
  }),
};
