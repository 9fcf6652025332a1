import { preview } from '../../core/generation/preview';
import { finish } from '../../core/solver/running';
import { subject } from '../schemas';
import { inquiry } from './job';

export const PREVIEW_INQUIRIES = {
  preview: inquiry({
    lane: 'map',
    question: subject,
    answer: ({ source, map }, { checkpoint, crew, tell }) =>
      finish(preview(source, map, { checkpoint, crew }), ({ progress }) => tell(progress)),
  }),
};
