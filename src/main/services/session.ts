import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { HostCalls, Startup, WindowCalls, WindowState } from '../../protocol/calls';
import { guarded, HOST_ARGUMENTS } from '../../protocol/guard';
import { SourceReceiver } from '../../protocol/source-relay';
import { decodeTile } from '../files/images';
import { decodeTileImage, encodePng } from '../files/png';
import { WORKER_FILE } from '../paths';
import { Documents } from './documents';
import { Exports } from './exports';
import { readBundled } from './gallery';
import { Imports } from './imports';
import { JobService } from './job-service';
import { Journal } from './journal';
import { Models } from './models';
import { Settings } from './settings';
import { Sheets } from './sheets';

/** All that differs between the desktop and the browser. */
export interface Shell extends Pick<
  WindowCalls,
  | 'chooseFile'
  | 'askToSave'
  | 'askToReplace'
  | 'warn'
  | 'sheetChanged'
  | 'modelsChanged'
  | 'tilesetChanged'
> {
  readonly kind: Startup['shell'];
  showState(state: WindowState): void;
}

export interface HostSession {
  readonly calls: HostCalls;
  /** Where the files of a drop are. Only the desktop knows, and never from the page. */
  noteDrop(paths: readonly string[]): void;
  /** Lets the page open a file that the system has named, as it would a recent one. */
  noteNamed(path: string): void;
  /** The file that the page last had open, for a page that takes its place. */
  shownFile(): string | undefined;
  /** Leaves unsaved work to be recovered. A page that comes back may go on calling. */
  close(): void;
}

/** The host's side of one window, the same in both shells. It starts on `file`, a whole path. */
export function createSession(shell: Shell, file?: string): HostSession {
  const settings = new Settings();
  const documents = new Documents(shell, settings);
  const journal = new Journal(join(settings.folder, 'journal'), documents);
  const imports = new Imports(documents);
  const exports = new Exports(documents);
  const sheets = new Sheets(documents, (path) => shell.sheetChanged(path));
  const models = new Models(documents, (paths) => shell.modelsChanged(paths));
  const jobs = new JobService(
    (options) => new Worker(WORKER_FILE, options),
    (cause) =>
      shell.warn(`The solver crashed (${cause}) and has been restarted. Your work is unharmed.`),
  );

  const calls: HostCalls = {
    start: () => ({
      shell: shell.kind,
      theme: settings.read().theme,
      layout: settings.read().layout ?? 'tiles',
      showsChecklist: settings.read().checklist ?? true,
      ...(file !== undefined && documents.first(file)),
    }),
    openBundled: readBundled,
    recentFiles: () => documents.recent(),
    open: () => imports.open(),
    openRecent: (path) => documents.openRecent(path),
    chooseImport: (kind) => imports.choose(kind),
    importDropped: (files) => imports.takeDropped(files),
    chooseModels: () => imports.chooseModels(),
    importDroppedModels: (names, files) => imports.takeDroppedModels(names, files),
    importModelsAgain: (splits) => imports.modelsAgain(splits),
    importSubset: (subset) => imports.takeSubset(subset),
    importMissing: (files) => imports.takeMissing(files),
    save: (tileset, version, unedited) => documents.save(tileset, version, unedited),
    overwrite: (tileset, version) => documents.overwrite(tileset, version),
    saveAs: (tileset, current, isCopy) => documents.saveAs(tileset, current ?? undefined, isCopy),
    changeSince: (version) => documents.changeSince(version),
    watchTileset: (path) => documents.watch(path),
    previousVersion: (path) => documents.previousVersion(path),
    writeJournal: (entry) => journal.write(entry),
    clearJournal: () => journal.clear(),
    recoverableWork: () => journal.listRecoverable(),
    readRecoverable: (id) => journal.readRecoverable(id),
    discardRecoverable: (id) => journal.discardRecoverable(id),
    deleteRecoverable: (id) => journal.deleteRecoverable(id),
    keepDiscarded: (entry) => journal.keepDiscarded(entry),
    replacedFiles: () => documents.replaced.list(),
    restoreReplaced: (id) => documents.restoreReplaced(id),
    deleteReplaced: (id) => documents.replaced.delete(id),
    exportFile: (job) => exports.choose(job),
    exportAgain: (job, path) => exports.again(job, path),
    openSheet: () => sheets.choose('Choose a sheet'),
    openPicture: () => sheets.choose('Learn from a picture'),
    decodeSheet: (name, bytes) => sheets.takeDropped(name, Buffer.from(bytes)),
    decodeTile: (name, bytes) => decodeTile(name, Buffer.from(bytes)),
    readSheet: (path) => sheets.read(path),
    watchSheets: (paths) => sheets.watch(paths),
    readModels: (requests) => models.read(requests),
    watchModels: (paths) => models.watch(paths),
    locateModels: (paths) => models.locate(paths),
    openPalette: () => documents.openPalette(),
    openScene: () => documents.openScene(),
    decodeTileImage: (png) => decodeTileImage(Buffer.from(png)),
    encodeImage: encodePng,
    runJob: (name, input) => jobs.run(name, input),
    jobProgress: (name) => jobs.progressOf(name),
    cancelJob: (name) => jobs.cancel(name),
    askToSave: (name) => shell.askToSave(name),
    showState: (state) => shell.showState(state),
    setChecklist: (checklist) => settings.update({ checklist }),
    setLayout: (layout) => settings.update({ layout }),
    setTheme: (theme) => settings.update({ theme }),
  };
  const close = (): void => {
    journal.leave();
    documents.stopWatching?.();
    sheets.watch([]);
    models.watch([]);
    jobs.close();
  };
  const checked = guarded(calls, HOST_ARGUMENTS);
  const sources = new SourceReceiver();
  return {
    calls: { ...checked, runJob: (name, input) => checked.runJob(name, sources.restore(input)) },
    noteNamed: (path) => void documents.named.add(path),
    noteDrop: (paths) => documents.noteDrop(paths),
    shownFile: () => documents.watched,
    close,
  };
}
