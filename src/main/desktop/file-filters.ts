import type { FileFilter } from 'electron';
import type { FileRequest } from '../../protocol/calls';
import { lastExtension } from '../../protocol/files';

/**
 * A filter cannot hold a double extension, and a save dialog adds its filter's to a bare name.
 * So a tileset is saved without one, and the host adds the whole ".tileset.json".
 */
export function fileFilters({
  action,
  kind,
  extension,
  alsoOpens = [],
}: FileRequest): FileFilter[] {
  const last = lastExtension(extension);
  if (action === 'folder' || (action === 'save' && last !== extension)) return [];
  return [{ name: kind, extensions: [last, ...alsoOpens].map((dotted) => dotted.slice(1)) }];
}
