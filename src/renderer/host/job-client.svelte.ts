import { messageOf } from '../../core/errors';
import type { AnswerOf, JobName, QuestionOf } from '../../protocol/jobs';
import type { Host } from './connect';
import { persistently } from './socket';

/** An answer with its question, since the document may have changed in the meantime. */
export interface JobResult<Name extends JobName> {
  readonly question: QuestionOf<Name>;
  readonly answer: AnswerOf<Name>;
  readonly milliseconds: number;
}

const PROGRESS_MILLISECONDS = 120;

/** One of the host's inquiries, as the window sees it. The last answer stays until a newer one comes. */
export class JobClient<Name extends JobName> {
  latest?: JobResult<Name> = $state.raw();
  error?: string = $state();
  isWorking: boolean = $state(false);
  /** How far the work has got, from 0 to 1. */
  progress: number = $state(0);
  private newest?: Promise<void>;
  private requests = 0;

  constructor(
    private readonly host: Pick<Host, 'ask' | 'progressOf' | 'withdraw'>,
    private readonly name: Name,
  ) {}

  /** Writes state, so call it untracked from an effect. */
  ask(question: QuestionOf<Name>): void {
    this.newest = this.run(question, ++this.requests);
  }

  /** Stops the work. The last answer stays. */
  withdraw(): void {
    if (!this.isWorking) return;
    this.requests++;
    this.isWorking = false;
    // If the host is gone, so is the work.
    this.host.withdraw(this.name).catch(() => {});
  }

  forget(): void {
    this.withdraw();
    this.latest = this.error = undefined;
  }

  /** The answer to the newest question. */
  async settled(): Promise<JobResult<Name> | undefined> {
    while (this.isWorking) await this.newest;
    return this.latest;
  }

  private async askProgress(request: number): Promise<void> {
    // If the host is gone, the request itself says so.
    const progress = await this.host.progressOf(this.name).catch(() => 0);
    if (request === this.requests) this.progress = progress;
  }

  private async run(question: QuestionOf<Name>, request: number): Promise<void> {
    this.isWorking = true;
    this.progress = 0;
    const started = performance.now();
    const polling = setInterval(() => void this.askProgress(request), PROGRESS_MILLISECONDS);
    const { answer, error } = await ask(this.host, this.name, question).then(
      (answer) => ({ answer, error: undefined }),
      (error) => ({ answer: null, error: messageOf(error) }),
    );
    clearInterval(polling);
    if (request !== this.requests) return;
    const milliseconds = performance.now() - started;
    this.isWorking = false;
    this.error = error;
    this.latest = answer === null ? undefined : { question, answer, milliseconds };
  }
}

/** Gives null if a newer inquiry of the same name overtakes this one. */
export function ask<Name extends JobName>(
  host: Pick<Host, 'ask'>,
  name: Name,
  question: QuestionOf<Name>,
): Promise<AnswerOf<Name> | null> {
  return persistently(() => host.ask(name, question)) as Promise<AnswerOf<Name> | null>;
}
