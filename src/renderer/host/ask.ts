import type { AnswerOf, JobName, QuestionOf } from '../../protocol/jobs';
import type { Host } from './connect';
import { persistently } from './socket';

/** Gives null if a newer inquiry of the same name overtakes this one. */
export function ask<Name extends JobName>(
  host: Pick<Host, 'ask'>,
  name: Name,
  question: QuestionOf<Name>,
): Promise<AnswerOf<Name> | null> {
  return persistently(() => host.ask(name, question)) as Promise<AnswerOf<Name> | null>;
}
