import { onDestroy, untrack } from 'svelte';
import { messageOf } from '../../core/errors';
import type { JobOutput, JobName, JobInput } from '../../protocol/jobs';
import { sourceSender } from './connect';
import type { Host } from './connect';
import { retryOnReconnect } from './socket';

/** A result with its input, since the document may have changed in the meantime. */
export interface JobResult<Name extends JobName> {
  readonly input: JobInput<Name>;
  readonly output: JobOutput<Name>;
  readonly milliseconds: number;
}

const PROGRESS_MILLISECONDS = 120;

/** One of the host's jobs, as the window sees it. The last result stays until a newer one comes. */
export class JobClient<Name extends JobName> {
  latest?: JobResult<Name> = $state.raw();
  error?: string = $state();
  isWorking: boolean = $state(false);
  /** How far the work has got, from 0 to 1. */
  progress: number = $state(0);
  private newest?: Promise<void>;
  private requests = 0;

  constructor(
    private readonly host: Pick<Host, 'runJob' | 'jobProgress' | 'cancelJob'>,
    private readonly name: Name,
  ) {}

  /** Writes state, so call it untracked from an effect. */
  start(input: JobInput<Name>): void {
    this.newest = this.run(input, ++this.requests);
  }

  /** Starts again whenever the input changes, for as long as the component that calls it lasts. */
  follow(inputOf: () => JobInput<Name>): void {
    $effect(() => {
      const input = inputOf();
      untrack(() => this.start(input));
    });
    onDestroy(() => this.cancel());
  }

  /** Stops the work. The last result stays. */
  cancel(): void {
    if (!this.isWorking) return;
    this.requests++;
    this.isWorking = false;
    // If the host is gone, so is the work.
    this.host.cancelJob(this.name).catch(() => {});
  }

  forget(): void {
    this.cancel();
    this.latest = this.error = undefined;
  }

  /** The result for the newest input. */
  async settled(): Promise<JobResult<Name> | undefined> {
    while (this.isWorking) await this.newest;
    return this.latest;
  }

  private async pollProgress(request: number): Promise<void> {
    // If the host is gone, the request itself says so.
    const progress = await this.host.jobProgress(this.name).catch(() => 0);
    if (request === this.requests) this.progress = progress;
  }

  private async run(input: JobInput<Name>, request: number): Promise<void> {
    this.isWorking = true;
    this.progress = 0;
    const started = performance.now();
    const polling = setInterval(() => void this.pollProgress(request), PROGRESS_MILLISECONDS);
    const { output, error } = await runJob(this.host, this.name, input).then(
      (output) => ({ output, error: undefined }),
      (error) => ({ output: null, error: messageOf(error) }),
    );
    clearInterval(polling);
    if (request !== this.requests) return;
    const milliseconds = performance.now() - started;
    this.isWorking = false;
    this.error = error;
    this.latest = output === null ? undefined : { input, output, milliseconds };
  }
}

/** Gives null if a newer job of the same name cancels this one. */
export function runJob<Name extends JobName>(
  host: Pick<Host, 'runJob'>,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name> | null> {
  return retryOnReconnect(async () => {
    try {
      return (await host.runJob(name, sourceSender.shorten(input))) as JobOutput<Name> | null;
    } catch (error) {
      sourceSender.forget();
      throw error;
    }
  });
}
