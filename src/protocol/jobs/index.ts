import { DIAGNOSTIC_JOBS } from './diagnostics';
import { IMPORT_JOBS } from './imports';
import { MODULE_JOBS } from './modules';
import { REPORT_JOBS } from './report';
import { GENERATION_JOBS } from './generation';

export const JOBS = {
  ...GENERATION_JOBS,
  ...DIAGNOSTIC_JOBS,
  ...IMPORT_JOBS,
  ...MODULE_JOBS,
  ...REPORT_JOBS,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]['run']>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]['run']>;

export const JOB_NAMES = Object.keys(JOBS) as JobName[];
