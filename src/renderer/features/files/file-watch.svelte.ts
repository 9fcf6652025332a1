import { untrack } from 'svelte';
import type { FileChange } from '../../../protocol/calls';
import { fileNameOf } from '../../../protocol/files';
import type { FileVersion } from '../../../protocol/files';
import type { Session } from '../../session/session.svelte';
import { retryOnReconnect } from '../../host/socket';

interface DetectedChange {
  /** The version that the window had. The change no longer counts once it has another. */
  readonly file: FileVersion;
  readonly change: FileChange;
  readonly wasEdited: boolean;
  readonly isDismissed: boolean;
}

/** Notices what other programs and windows do to the open tileset's file. */
export class FileWatch {
  private latest?: DetectedChange = $state.raw();

  constructor(private readonly session: Session) {}

  /** The change that the user has to be told of. */
  get pending(): FileChange | undefined {
    const { detected } = this;
    return !detected || detected.isDismissed || this.reloadsAutomatically
      ? undefined
      : detected.change;
  }

  /** Runs for as long as the component that calls it. */
  follow(): void {
    $effect(() => {
      const { document, isConnected, host, notices } = this.session;
      const path = document.path ?? null;
      if (isConnected) untrack(() => notices.attempt(() => host.watchTileset(path), 'file'));
    });

    $effect(() => {
      this.session.document.changedOnDisk =
        this.detected !== undefined && !this.reloadsAutomatically;
    });

    this.session.whenIdle(
      () => this.reloadsAutomatically,
      () => this.reload(),
    );
  }

  async check(): Promise<FileChange | null> {
    const { document, host } = this.session;
    const { file } = document;
    if (!file) return null;
    const change = await retryOnReconnect(() => host.changeSince(file));
    const { detected } = this;
    if (change && detected && identityOf(change) === identityOf(detected.change)) return change;
    this.latest = change
      ? { file, change, wasEdited: document.isEdited, isDismissed: false }
      : undefined;
    return change;
  }

  reload(): void {
    const { detected } = this;
    if (detected?.change.kind !== 'changed') return;
    const { path } = detected.file;
    const { tileset, digest, warnings } = detected.change;
    this.session.document.replace(`Reload ${fileNameOf(path)}`, tileset);
    this.session.document.markSaved(this.session.tileset, { path, digest });
    const news = `Reloaded ${fileNameOf(path)}. Undo brings back what you had.`;
    this.session.notices.show(
      warnings.length > 0 ? 'warning' : 'done',
      [news, ...warnings].join('\n'),
      'file',
    );
  }

  /** Save still asks before it replaces the file. */
  dismiss(): void {
    this.latest &&= { ...this.latest, isDismissed: true };
  }

  private get detected(): DetectedChange | undefined {
    return this.latest?.file === this.session.document.file ? this.latest : undefined;
  }

  /** Not when edits were undone since, for a reload would end the chance to redo them. */
  private get reloadsAutomatically(): boolean {
    const { detected } = this;
    return (
      detected?.change.kind === 'changed' && !detected.wasEdited && !this.session.document.isEdited
    );
  }
}

/** The same bytes may come to open, once an image that they name is there. */
function identityOf(change: FileChange): string {
  return change.kind === 'gone' ? change.kind : `${change.kind} ${change.digest}`;
}
