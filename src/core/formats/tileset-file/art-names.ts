/** The names of the PNG files that hold a tileset's art. */
import { distinctStems } from '../export/safe-names';

/**
 * By tile. A stem follows from its tile's id alone, unless two ids would share it, so adding or
 * moving a tile renames no other's files. Lower case spares a disk that ignores case any rename.
 */
export function artStems(ids: readonly string[], checksum: (id: string) => string): string[] {
  const stems = ids.map((id) => distinctStems([id.normalize().toLowerCase()])[0]);
  const keyOf = (stem: string): string => stem.toUpperCase();
  const uses = new Map<string, number>();
  for (const key of stems.map(keyOf)) uses.set(key, (uses.get(key) ?? 0) + 1);
  return stems.map((stem, at) =>
    uses.get(keyOf(stem)) === 1 || (/^[\da-z_-]+$/.test(stem) && stem === ids[at])
      ? stem
      : `${stem}-${checksum(ids[at])}`,
  );
}

/** `field` is the image's path within its tile, as `convertArt` gives it. No id has an "@". */
export function artSuffix([field, key]: readonly PropertyKey[]): string {
  if (field === 'images') return `@${String(key)}`;
  return field === 'frames' ? `@frame-${Number(key) + 1}` : '';
}
