import { basename, dirname } from 'node:path';
import type { ReplacedFiles } from '../files/replaced-files';
import { contentsOf, EXISTS, Writer } from '../files/writer';
import { extensionOf, refuseExisting } from './file-dialogs';
import type { FileDialogs } from './file-dialogs';

/** One file goes where the user says. Several go back where they were, since they name one another. */
export function restoreFiles(
  files: ReturnType<ReplacedFiles['read']>,
  dialogs: FileDialogs,
  inputs: readonly string[],
): Promise<string | null> {
  const [{ path: first, bytes }] = files;
  const write = (copies: typeof files, reason: string, backup?: ReplacedFiles): string => {
    const together = copies.map(({ path }) => path);
    const changed = copies.filter(({ path, bytes }) => !contentsOf(path)?.equals(bytes));
    if (!backup)
      refuseExisting(
        changed.map(({ path }) => path),
        reason,
      );
    new Writer({ inputs, backup, together }).write((add) => {
      for (const { path, bytes } of changed) add({ path, lastDigest: '' }, bytes);
    });
    return together[0];
  };
  if (files.length > 1) {
    return dialogs.writeOrAsk(first, (backup) => write(files, 'goes back to how it was', backup));
  }
  dialogs.folder = dirname(first);
  const kind = { kind: 'Replaced file', extension: extensionOf(first) };
  const suggestedName = dialogs.freeName(basename(first));
  return dialogs.writeChosen({ title: 'Restore', suggestedName, ...kind }, (path, backup) =>
    write([{ path, bytes }], EXISTS, backup),
  );
}
