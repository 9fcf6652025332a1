import { untrack } from 'svelte';
import type { Tileset } from '../../../core/document/model';
import { messageOf } from '../../../core/errors';
import { JournalRun } from '../../../protocol/journal';
import { ConnectionLost } from '../../host/socket';
import type { Session } from '../../session/session.svelte';

/** From the first edit that is not in the journal. Later edits do not delay it. */
const DELAY_MILLISECONDS = 750;
const RETRY_MILLISECONDS = 5000;

/** Keeps the host's journal in step with the unsaved work. */
export class JournalWriter {
  /** Whether the last try failed, for some other reason than a dropped connection. */
  isFailing: boolean = $state(false);
  private journalled?: Tileset = $state.raw();
  private discarded?: Tileset;
  private run = new JournalRun();
  private timer?: ReturnType<typeof setTimeout>;
  private queue: Promise<boolean> = Promise.resolve(true);

  constructor(private readonly session: Session) {}

  /** Whether a crash now would lose something. */
  get isBehind(): boolean {
    return this.session.document.unsaved && this.journalled !== this.session.tileset;
  }

  /** Runs for as long as the component that calls it. */
  follow(): void {
    $effect(() => {
      const { document, isConnected } = this.session;
      void [document.tileset, document.file];
      // The host lets go of a journal when its window seems to be gone.
      if (!isConnected) this.run = new JournalRun();
      else if (document.unsaved) this.flushIn(DELAY_MILLISECONDS);
      else untrack(() => void this.flush());
    });
  }

  /** True once the journal is up to date. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.then(() => this.write()).catch((error) => this.fail(error));
    return this.queue;
  }

  /** Sets the work aside for File ▸ Recover. The user has agreed to lose it, so failure stops nothing. */
  async keepDiscarded(): Promise<void> {
    const { host, document, notices } = this.session;
    await host
      .keepDiscarded(new JournalRun().next(document.tileset, document.file))
      .catch((error: unknown) =>
        notices.show('warning', `The discarded work could not be kept.\n${messageOf(error)}`),
      );
  }

  /** For a window that is about to close, with the user's consent. */
  async discard(): Promise<void> {
    this.discarded = this.session.tileset;
    await this.flush();
  }

  private flushIn(milliseconds: number): void {
    this.timer ??= setTimeout(() => void this.flush(), milliseconds);
  }

  private async write(): Promise<true> {
    const { host, document, notices } = this.session;
    const { tileset, file, unsaved } = document;
    const isWanted = unsaved && tileset !== this.discarded;
    if (!isWanted) await host.clearJournal();
    const mayGoOn = isWanted && (await host.writeJournal(this.run.next(tileset, file)));
    if (!mayGoOn) this.run = new JournalRun();
    this.journalled = isWanted ? tileset : undefined;
    if (this.isFailing) notices.clear('journal');
    this.isFailing = false;
    return true;
  }

  private fail(error: unknown): false {
    this.run = new JournalRun();
    if (error instanceof ConnectionLost) return false;
    if (!this.isFailing) {
      const text = `Unsaved changes would not survive a crash, so save often.\n${messageOf(error)}`;
      this.session.notices.show('warning', text, 'journal');
    }
    this.isFailing = true;
    this.flushIn(RETRY_MILLISECONDS);
    return false;
  }
}
