import type { Sheet, SheetFile } from '../../core/formats/sheet/sheet';
import { IMAGE_EXTENSIONS, isImageName } from '../../protocol/files';
import { decodeSheets, readSheets } from '../files/images';
import { watchFiles } from '../files/watch';
import type { Documents } from './documents';
import { notChosen } from './file-dialogs';

/** Reads one window's sheets, and watches those that are linked. */
export class Sheets {
  private stops: (() => void)[] = [];

  constructor(
    private readonly documents: Pick<Documents, 'dialogs' | 'linkable' | 'takeDroppedPaths'>,
    private readonly onChange: (path: string) => void,
  ) {}

  async choose(title: string): Promise<SheetFile | null> {
    const [extension, ...alsoOpens] = IMAGE_EXTENSIONS;
    const kind = { kind: 'PNG, JPEG or Aseprite image', extension, alsoOpens };
    const path = await this.documents.dialogs.choose({ action: 'open', title, ...kind });
    if (path === null) return null;
    return this.linkable(readSheets(path), path);
  }

  takeDropped(name: string, bytes: Buffer): SheetFile {
    const path = this.documents.takeDroppedPaths([name])?.[0];
    return this.linkable(decodeSheets(name, bytes), path);
  }

  read(path: string): SheetFile {
    this.check(path);
    return { path, sheets: readSheets(path) };
  }

  /** In place of those watched so far. Each is reported once at first, since it may be newer already. */
  watch(paths: readonly string[]): void {
    for (const path of paths) this.check(path);
    for (const stop of this.stops) stop();
    this.stops = paths.map((path) => watchFiles([path], () => this.onChange(path)));
  }

  /** With its path, if a link can name it. */
  private linkable(sheets: readonly Sheet[], path?: string): SheetFile {
    if (path === undefined || !isImageName(path)) return { sheets };
    this.documents.linkable.add(path);
    return { path, sheets };
  }

  private check(path: string): void {
    if (!this.documents.linkable.has(path)) throw notChosen(path);
  }
}
