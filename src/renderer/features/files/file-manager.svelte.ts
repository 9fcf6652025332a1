import { createContext } from 'svelte';
import type { Tileset } from '../../../core/document/model';
import { messageOf } from '../../../core/errors';
import { newSample } from '../../../core/learn/starter-picture';
import type { Opened } from '../../../protocol/calls';
import { fileNameOf } from '../../../protocol/files';
import type { FileVersion } from '../../../protocol/files';
import { ConnectionLost } from '../../host/socket';
import { OpenDocument } from '../../session/document.svelte';
import type { DocumentOrigin } from '../../session/document.svelte';
import { commitDrafts } from '../../session/keyboard';
import type { Session } from '../../session/session.svelte';
import { FileWatch } from './file-watch.svelte';
import { makeFirstSelection } from './first-selection';
import { newTilesetOn } from './properties/grid-choices';
import { JournalWriter } from './journal-writer.svelte';
import OverwriteQuestion from './OverwriteQuestion.svelte';
import TilesetDialog from './properties/TilesetDialog.svelte';

/** These come with a map that is worth the whole window. */
const LEVELS: readonly DocumentOrigin[] = ['gallery', 'level'];

/** Opens and saves the document. The host does the reading and writing. */
export class FileManager {
  recent: readonly string[] = $state.raw([]);
  readonly journal: JournalWriter;
  readonly watch: FileWatch;
  private lastSave: Promise<boolean> = Promise.resolve(true);

  constructor(readonly session: Session) {
    this.journal = new JournalWriter(session);
    this.watch = new FileWatch(session);
  }

  async listRecent(): Promise<void> {
    this.recent = await this.session.host.recentFiles();
  }

  /** What was imported is unsaved from the start. */
  show(
    { tileset, path, digest = '', warnings }: Opened,
    origin: DocumentOrigin,
    unsaved: boolean = origin === 'art' || origin === 'level',
  ): void {
    const { session } = this;
    const file = path === undefined ? undefined : { path, digest };
    session.open(new OpenDocument(tileset, origin, { file, unsaved }));
    if (origin !== 'file') session.panes.layout = LEVELS.includes(origin) ? 'level' : 'tiles';
    if (!file) makeFirstSelection(session);
    session.notices.clear('edit');
    session.notices.clear('file');
    if (warnings.length > 0) session.notices.show('warning', warnings.join('\n'), 'file');
  }

  /** True once nothing would be lost, or the user has agreed to lose it. */
  async mayDropWork(): Promise<boolean> {
    if (!this.session.document.unsaved) return true;
    const answer = await this.session.host.askToSave(this.session.tileset.name);
    if (answer === 'discard') await this.journal.keepDiscarded();
    return answer === 'save' ? this.save() : answer === 'discard';
  }

  async mayClose(): Promise<boolean> {
    commitDrafts();
    if (!(await this.mayDropWork())) return false;
    await this.journal.discard();
    return true;
  }

  /**
   * The question about unsaved work comes last, so that it is not asked for a choice that is
   * cancelled or fails. False if the open document stays.
   */
  async replaceWith(opened: Opened | null, origin: DocumentOrigin): Promise<boolean> {
    if (!opened) return false;
    const { document } = this.session;
    const hadChanges = document.unsaved;
    if (!(await this.mayDropWork())) return false;
    // If the answer saved over the very file that was read, the window already shows what is in it.
    if (hadChanges && !document.unsaved && document.path === opened.path) return false;
    this.show(opened, origin);
    if (opened.path !== undefined) await this.listRecent();
    return true;
  }

  /** The same for a tileset that has no file. */
  begin(tileset: Tileset, origin: DocumentOrigin): Promise<boolean> {
    return this.replaceWith({ tileset, warnings: [] }, origin);
  }

  /** Returns to the start screen. */
  async close(): Promise<void> {
    await this.begin(OpenDocument.blank().tileset, 'none');
  }

  async createNew(): Promise<void> {
    const answer = await this.session.dialogs.ask(TilesetDialog, {
      title: 'New tileset',
      action: 'Create',
    });
    if (!answer) return;
    const { isSample, name, choice } = answer;
    await this.begin(isSample ? newSample(name) : newTilesetOn(choice, name, answer), 'new');
  }

  async openRecent(path: string): Promise<void> {
    await this.replaceWith(await this.session.host.openRecent(path), 'file');
  }

  /** It waits for the save before it, which may be about to give the document its file. */
  save(asNewFile: boolean = false): Promise<boolean> {
    const saving = this.lastSave.then(() => this.saveNow(asNewFile));
    this.lastSave = saving.catch(() => false);
    return saving;
  }

  private async saveNow(asNewFile: boolean): Promise<boolean> {
    const { document, tileset } = this.session;
    const written = this.session.localEdits.settled();
    const file = await this.write(written, asNewFile ? undefined : document.file).catch(
      (error: unknown) => {
        if (error instanceof ConnectionLost) throw error;
        throw new Error(`${messageOf(error)}\nNothing was saved, and nothing is lost.`);
      },
    );
    if (file === null) return false;
    document.markSaved(tileset, file);
    document.hasSaved = true;
    this.session.notices.clear('file');
    await this.listRecent();
    return true;
  }

  /** Asks where, if there is no version to replace, and whether, if the file has changed since. */
  private async write(
    tileset: Tileset,
    over?: FileVersion,
    isForeign: boolean = false,
  ): Promise<FileVersion | null> {
    const { document, host, dialogs, localEdits } = this.session;
    if (!over) return host.saveAs(tileset, document.path ?? null, document.changedOnDisk);
    const file = await (isForeign
      ? host.overwrite(tileset, over)
      : host.save(tileset, over, localEdits.unedited()));
    if (file) return file;
    const change = await this.watch.check();
    // No change is left if it was this window's own save, a moment earlier.
    if (!change || change.kind === 'gone') return this.write(tileset, document.file);
    const answer = await dialogs.ask(OverwriteQuestion, { name: fileNameOf(over.path) });
    if (answer === null) return null;
    if (answer === 'elsewhere') return host.saveAs(tileset, over.path, true);
    return this.write(tileset, { ...over, digest: change.digest }, true);
  }
}

export const [useFileManager, provideFileManager] = createContext<FileManager>();
