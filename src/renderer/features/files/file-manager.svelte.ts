import { createContext } from 'svelte';
import type { Tile, Tileset } from '../../../core/document/model';
import { switchesOf } from '../../../core/document/tiles/tile-filters';
import { messageOf } from '../../../core/errors';
import { cellTypeOf } from '../../../core/grid/grids';
import { newSample } from '../../../core/learn/starter-picture';
import type { Opened } from '../../../protocol/calls';
import { fileNameOf } from '../../../protocol/files';
import type { FileVersion } from '../../../protocol/files';
import { ConnectionLost } from '../../host/socket';
import { OpenDocument } from '../../session/document.svelte';
import { commitDrafts } from '../../session/keyboard';
import type { Session } from '../../session/session.svelte';
import { FileWatch } from './file-watch.svelte';
import Gallery from './Gallery.svelte';
import { newTilesetOn } from './grid-choices';
import { JournalWriter } from './journal-writer.svelte';
import OverwriteQuestion from './OverwriteQuestion.svelte';
import TilesetDialog from './TilesetDialog.svelte';

/** Opens and saves the document. The host does the reading and writing. */
export class FileManager {
  recent: readonly string[] = $state.raw([]);
  readonly journal: JournalWriter;
  readonly watch: FileWatch;

  constructor(readonly session: Session) {
    this.journal = new JournalWriter(session);
    this.watch = new FileWatch(session);
  }

  async showOpened(opened: Opened, unsaved = false): Promise<void> {
    const { path, digest = '' } = opened;
    const file = path === undefined ? undefined : { path, digest };
    this.session.open(new OpenDocument(opened.tileset, { file, unsaved }));
    // A bundled set is new to the user, and its first tile is mostly plain background.
    const isOn = switchesOf(opened.tileset, this.session.selection.map);
    const richest =
      opened.path === undefined &&
      richestTile({ ...opened.tileset, tiles: opened.tileset.tiles.filter(({ id }) => isOn(id)) });
    if (richest) this.session.selection.selectTile(richest.id);
    this.session.notices.clear('edit');
    this.session.notices.clear('file');
    if (opened.warnings.length > 0)
      this.session.notices.show('warning', opened.warnings.join('\n'));
    this.recent = await this.session.host.recentFiles();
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

  /** The question comes last, so that it is not asked for a choice that is cancelled or fails. */
  async replaceWith(opened: Opened | null, unsaved = false): Promise<void> {
    if (!opened) return;
    const { document } = this.session;
    const hadChanges = document.unsaved;
    if (!(await this.mayDropWork())) return;
    // If the answer saved over the very file that was read, the window already shows what is in it.
    if (hadChanges && !document.unsaved && document.path === opened.path) return;
    await this.showOpened(opened, unsaved);
  }

  async createNew(): Promise<void> {
    const answer = await this.session.dialogs.ask(TilesetDialog, {
      title: 'New tileset',
      action: 'Create',
    });
    const tileset =
      answer &&
      (answer.isSample ? newSample(answer.name) : newTilesetOn(answer.choice, answer.name, answer));
    await this.replaceWith(tileset && { tileset, warnings: [] });
  }

  async openFromGallery(): Promise<void> {
    const choice = await this.session.dialogs.ask(Gallery, {
      entries: await this.session.host.gallery(),
    });
    if (choice === 'new') await this.createNew();
    else await this.replaceWith(choice && { tileset: choice, warnings: [] });
  }

  async open(): Promise<void> {
    await this.replaceWith(await this.session.host.open());
  }

  async openRecent(path: string): Promise<void> {
    await this.replaceWith(await this.session.host.openRecent(path));
  }

  async save(asNewFile = false): Promise<boolean> {
    const { document, host, tileset } = this.session;
    const written = this.session.localEdits.settled();
    const file = await this.write(written, asNewFile ? undefined : document.file).catch(
      (error: unknown) => {
        if (error instanceof ConnectionLost) throw error;
        throw new Error(`${messageOf(error)}\nNothing was saved, and nothing is lost.`);
      },
    );
    if (file === null) return false;
    document.markSaved(tileset, file);
    this.session.notices.clear('file');
    this.recent = await host.recentFiles();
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

/** The tile that best shows how a set works: the one with most sockets, and then most segments. */
function richestTile(tileset: Tileset): Tile | undefined {
  const ranked = tileset.tiles.map((tile) => {
    const segments = cellTypeOf(tileset).allSegments(tile.edges);
    return { tile, sockets: new Set(segments).size, segments: segments.length };
  });
  return ranked.sort((a, b) => b.sockets - a.sockets || b.segments - a.segments).at(0)?.tile;
}
