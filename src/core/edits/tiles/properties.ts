import type { PlainValue } from '../../document/game-data';
import type { Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { InputError } from '../../errors';
import { checkNewId, updateTile } from '../update';

/** Renames, changes, adds (without `oldName`) or deletes (without `entry`) one. The order stays. */
export function withProperty<Value>(
  properties: Readonly<Record<string, Value>> | undefined,
  oldName: string | undefined,
  entry?: readonly [name: string, value: NoInfer<Value>],
): typeof properties {
  const before = Object.entries(properties ?? {});
  const at = before.findIndex(([name]) => name === oldName);
  const others = before.filter((_, index) => index !== at);
  if (entry)
    checkNewId(
      others.map(([name]) => ({ id: name })),
      entry[0],
      'property',
    );
  // Reading the file would drop it.
  if (entry?.[0] === '__proto__') throw new InputError('A property cannot be named “__proto__”.');
  const after = entry ? others.toSpliced(at < 0 ? others.length : at, 0, [...entry]) : others;
  if (JSON.stringify(after) === JSON.stringify(before)) return properties;
  return after.length > 0 ? Object.fromEntries(after) : undefined;
}

export function setProperty(
  tileset: Tileset,
  id: string,
  oldName: string | undefined,
  entry?: readonly [name: string, value: PlainValue],
): Tileset {
  return updateTile(tileset, id, (tile) =>
    patch(tile, { properties: withProperty(tile.properties, oldName, entry) }),
  );
}
