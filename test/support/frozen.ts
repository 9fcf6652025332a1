import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli';

/** Its files stand for those that users have, and are never edited. A new field gets a new file. */
export const FROZEN_FOLDER = join(ROOT, 'test/fixtures/frozen');
export const VERSION_1 = join(FROZEN_FOLDER, 'version-1.tileset.json');
export const VERSION_2 = join(FROZEN_FOLDER, 'version-2.tileset.json');

export const jsonIn = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Gives every object a field `foreign` that holds its path. `images` and `properties` are tables, and have no fields. */
export function withForeignFields(value, path = '') {
  if (typeof value !== 'object' || value === null || /\.(images|properties)$/.test(path))
    return value;
  if (Array.isArray(value)) return value.map((it, at) => withForeignFields(it, `${path}[${at}]`));
  const fields = Object.entries(value).map(([key, it]) => [
    key,
    withForeignFields(it, `${path}.${key}`),
  ]);
  return { ...Object.fromEntries(fields), foreign: [path] };
}

/** The paths that `withForeignFields` wrote, of the objects that still have theirs. */
export function foreignFieldsOf(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return [...(value.foreign ?? []), ...Object.values(value).flatMap(foreignFieldsOf)];
}
