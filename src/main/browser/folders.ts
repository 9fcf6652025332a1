import { mkdirSync, readdirSync, statSync } from 'node:fs';
import type { Dirent } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { within } from '../../core/errors';
import type { FolderCalls } from '../../protocol/calls';
import { byName } from '../../protocol/files';
import { attempt, nearestFolder } from '../files/disk';

export const folderCalls: FolderCalls = {
  listFolder(wanted) {
    const path = nearestFolder(wanted);
    const found = within(path, () =>
      attempt('cannot be listed', () => readdirSync(path, { withFileTypes: true })),
    );
    const isFolder = (entry: Dirent): boolean =>
      entry.isSymbolicLink() ? kindOf(join(path, entry.name)) === 'folder' : entry.isDirectory();
    const entries = found
      .filter(({ name }) => !name.startsWith('.'))
      .map((entry) => ({
        name: entry.name,
        path: join(path, entry.name),
        isFolder: isFolder(entry),
      }))
      .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name));
    return { path, parent: dirname(path) === path ? undefined : dirname(path), entries };
  },

  locate(folder, typed) {
    const path = resolve(
      folder,
      typed.replace(/^~(?=$|[/\\])/, () => homedir()),
    );
    return { path, found: kindOf(path) };
  },

  makeFolder(folder, name) {
    const path = join(folder, name);
    within(path, () => attempt('cannot be made', () => mkdirSync(path, { recursive: true })));
    return path;
  },
};

function kindOf(path: string): 'file' | 'folder' | 'nothing' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return 'nothing';
  }
}
