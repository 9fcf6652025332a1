import { preview } from '../../core/generation/generate';
import { finish } from '../../core/solver/running';
import { subject } from '../schemas';
import { inquiry } from './job';

export const PREVIEW_INQUIRIES = {
  preview: inquiry({
    lane: 'map',
    question: subject,
    answer: ({ source, map }, { checkpoint, pool, tell }) =>
      finish(preview(source, map, { checkpoint, pool }), ({ progress }) => tell(progress)),
  }),
};
