import { CHECK_INQUIRIES } from './check';
import { EXPLAIN_INQUIRIES } from './explain';
import { IMPORT_INQUIRIES } from './imports';
import { INSPECT_INQUIRIES } from './inspect';
import { PREVIEW_INQUIRIES } from './preview';
import { REPORT_INQUIRIES } from './report';
import { WATCH_INQUIRIES } from './watch';

export const JOBS = {
  ...PREVIEW_INQUIRIES,
  ...CHECK_INQUIRIES,
  ...EXPLAIN_INQUIRIES,
  ...IMPORT_INQUIRIES,
  ...INSPECT_INQUIRIES,
  ...REPORT_INQUIRIES,
  ...WATCH_INQUIRIES,
};

export type JobName = keyof typeof JOBS;
export type QuestionOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]['answer']>[0];
export type AnswerOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]['answer']>;

export const JOB_NAMES = Object.keys(JOBS) as JobName[];
