import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf, within } from '../../core/errors';
import type { RecoverableWork, Opened } from '../../protocol/calls';
import { lastTilesetOf } from '../../protocol/journal';
import type { JournalEntry } from '../../protocol/journal';
import { journalEntry } from '../../protocol/schemas';
import { pack, unpack } from '../../protocol/wire';
import { makePrivateFolder, modifiedAt } from '../files/disk';
import { isHeld, TOUCH_MILLISECONDS } from '../files/processes';
import { beginLog, extendLog, recordsIn } from '../files/record-log';
import { removeExpired } from '../files/replaced-files';
import type { Documents } from './documents';

/** While its window is open, a journal's name also has the id of the host's process. */
const JOURNAL_NAME = /^[\da-f-]+(?:\.(\d+))?\.journal$/;
const DISCARDED = '.discarded';
/** How far a journal may outgrow twice its first entry before it is begun again. */
const SLACK_BYTES = 4 * 2 ** 20;

/** The paths of the journals whose windows belong to this process. */
const heldHere = new Set<string>();

/** Keeps one window's unsaved work on disk, and finds what closed or crashed windows have left. */
export class Journal {
  private readonly id = randomUUID();
  private room = 0;
  private touching?: NodeJS.Timeout;

  constructor(
    private readonly folder: string,
    private readonly documents: Pick<Documents, 'grantAccess' | 'checkChosen'>,
  ) {}

  /** True if the next entry may build on this one. */
  write(entry: JournalEntry): boolean {
    // Recovery will allow saving to this path.
    if (entry.file) this.documents.checkChosen(entry.file.path);
    const record = pack(entry);
    within(this.folder, () => {
      if (!entry.isFirst) return extendLog(this.heldPath, record);
      makePrivateFolder(this.folder);
      heldHere.add(this.heldPath);
      this.touching ??= setInterval(() => touch(this.heldPath), TOUCH_MILLISECONDS).unref();
      beginLog(this.heldPath, record);
      rmSync(this.leftPath, { force: true });
    });
    this.room = entry.isFirst ? record.length + SLACK_BYTES : this.room - record.length;
    return this.room > 0;
  }

  clear(): void {
    for (const path of [this.heldPath, this.leftPath]) if (existsSync(path)) rmSync(path);
  }

  /** Lets any window recover it. If its own comes back, that writes or clears it as before. */
  leave(): void {
    heldHere.delete(this.heldPath);
    clearInterval(this.touching);
    this.touching = undefined;
    try {
      if (existsSync(this.heldPath)) renameSync(this.heldPath, this.leftPath);
    } catch (error) {
      // Other hosts then see it only once this one has ended.
      console.error(messageOf(error));
    }
  }

  /** Keeps work that the user has chosen not to save, in case that was a mistake. */
  keepDiscarded(entry: JournalEntry): void {
    if (entry.file) this.documents.checkChosen(entry.file.path);
    within(this.folder, () => {
      makePrivateFolder(this.folder);
      beginLog(join(this.folder, randomUUID() + DISCARDED), pack(entry));
    });
  }

  listRecoverable(): RecoverableWork[] {
    const discarded = this.recoverableIds().filter((id) => id.endsWith(DISCARDED));
    removeExpired(discarded.map((id) => join(this.folder, id)));
    const works = this.recoverableIds().map((id): RecoverableWork => {
      const path = join(this.folder, id);
      const last = entriesIn(path).at(-1);
      const time = modifiedAt(path);
      return {
        id,
        time,
        name: last?.name,
        path: last?.file?.path,
        isDiscarded: id.endsWith(DISCARDED),
      };
    });
    return works.sort((a, b) => b.time - a.time);
  }

  /** The journal stays until it is deleted, so that the work is on disk at every moment. */
  readRecoverable(id: string): Opened {
    if (!this.recoverableIds().includes(id))
      throw new InputError('Another window has taken that work.');
    const run = entriesIn(join(this.folder, id));
    if (run.length === 0) throw new InputError('That work is damaged.');
    const tileset = within('That work cannot be recovered', () => lastTilesetOf(run));
    return this.documents.grantAccess({ tileset, ...run.at(-1)!.file, warnings: [] });
  }

  discardRecoverable(id: string): void {
    if (!this.recoverableIds().includes(id)) return;
    const path = join(this.folder, randomUUID() + DISCARDED);
    renameSync(join(this.folder, id), path);
    touch(path);
  }

  deleteRecoverable(id: string): void {
    if (this.recoverableIds().includes(id)) rmSync(join(this.folder, id), { force: true });
  }

  private get heldPath(): string {
    return join(this.folder, `${this.id}.${process.pid}.journal`);
  }

  private get leftPath(): string {
    return join(this.folder, `${this.id}.journal`);
  }

  private recoverableIds(): string[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : []).filter((name) => {
      const [path, found] = [join(this.folder, name), JOURNAL_NAME.exec(name)];
      if (name.endsWith(DISCARDED)) return true;
      if (!found || heldHere.has(path)) return false;
      const pid = Number(found[1] ?? process.pid);
      return pid === process.pid || !isHeld(path, pid);
    });
  }
}

function touch(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // There is no journal while all is saved.
  }
}

/** None, if the journal cannot be read. */
function entriesIn(path: string): JournalEntry[] {
  try {
    return recordsIn(readFileSync(path)).map((record) => journalEntry.parse(unpack(record)));
  } catch {
    return [];
  }
}
