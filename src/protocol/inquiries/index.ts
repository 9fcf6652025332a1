import { CHECK_INQUIRIES } from './check';
import { EXPLAIN_INQUIRIES } from './explain';
import { IMPORT_INQUIRIES } from './imports';
import { INSPECT_INQUIRIES } from './inspect';
import { PREVIEW_INQUIRIES } from './preview';
import { REPORT_INQUIRIES } from './report';
import { WATCH_INQUIRIES } from './watch';

export const INQUIRIES = {
  ...PREVIEW_INQUIRIES,
  ...CHECK_INQUIRIES,
  ...EXPLAIN_INQUIRIES,
  ...IMPORT_INQUIRIES,
  ...INSPECT_INQUIRIES,
  ...REPORT_INQUIRIES,
  ...WATCH_INQUIRIES,
};

export type InquiryName = keyof typeof INQUIRIES;
export type QuestionOf<Name extends InquiryName> = Parameters<
  (typeof INQUIRIES)[Name]['answer']
>[0];
export type AnswerOf<Name extends InquiryName> = ReturnType<(typeof INQUIRIES)[Name]['answer']>;

export const INQUIRY_NAMES = Object.keys(INQUIRIES) as InquiryName[];
