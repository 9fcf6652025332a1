import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { LinkedModel, ModelRequest } from '../../core/formats/modules/links';
import { MODEL_EXTENSIONS } from '../../protocol/files';
import { readLinkedModels } from '../files/models/import-models';
import { watchFiles } from '../files/watch';
import type { Documents } from './documents';
import { notChosen } from './file-dialogs';

/** Reads and watches the files that one window's modules are linked to, and their textures. */
export class Models {
  /** By model. */
  private readonly images = new Map<string, Set<string>>();
  /** By watched model: how its files stood when it was last reported. */
  private reported = new Map<string, string | undefined>();
  private stop?: () => void;

  constructor(
    private readonly documents: Pick<Documents, 'dialogs' | 'linkable'>,
    private readonly onChange: (paths: readonly string[]) => void,
  ) {}

  read(requests: readonly ModelRequest[]): LinkedModel[] {
    for (const { path } of requests) this.check(path);
    const images = new Map<string, Set<string>>();
    const models = readLinkedModels(requests, images);
    for (const [path, named] of images) {
      // Its own status stays as reported, so that a save during the reading is not missed.
      const own = this.reported.get(path)?.split('\n')[0];
      this.images.set(path, named);
      if (own !== undefined) this.reported.set(path, [own, ...[...named].map(statusOf)].join('\n'));
    }
    this.start();
    return models;
  }

  /** In place of those watched so far. All are reported once at first, since they may be newer already. */
  watch(paths: readonly string[]): void {
    for (const path of paths) this.check(path);
    this.reported = new Map(paths.map((path) => [path, undefined]));
    this.start();
  }

  /** Asks for a folder. Gives each path's namesake there, or null if it has none. */
  async locate(paths: readonly string[]): Promise<(string | null)[] | null> {
    for (const path of paths) this.check(path);
    const folder = await this.documents.dialogs.chooseFolder(
      'Where the models are now',
      MODEL_EXTENSIONS,
    );
    if (folder === null) return null;
    return paths.map((old) => {
      const path = join(folder, basename(old));
      if (!existsSync(path)) return null;
      this.documents.linkable.add(path);
      return path;
    });
  }

  private start(): void {
    this.stop?.();
    const files = new Set([...this.reported.keys()].flatMap((path) => this.filesOf(path)));
    this.stop = files.size > 0 ? watchFiles([...files], () => this.report()) : undefined;
  }

  private report(): void {
    const changed = [...this.reported].flatMap(([path, before]) => {
      const now = this.filesOf(path).map(statusOf).join('\n');
      this.reported.set(path, now);
      return now === before ? [] : path;
    });
    if (changed.length > 0) this.onChange(changed);
  }

  private filesOf(path: string): string[] {
    return [path, ...(this.images.get(path) ?? [])];
  }

  private check(path: string): void {
    if (!this.documents.linkable.has(path)) throw notChosen(path);
  }
}

function statusOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'gone';
  }
}
