/** The stamps in the file. They are kept in the order of their names, so that two authors' seldom touch. */
import { whole } from '../../document/areas';
import { EMPTY, fromKept, toKept } from '../../document/maps/layout';
import type { SavedStamp, Tileset } from '../../document/model';
import { patch, reviseOptional } from '../../document/patch';
import { parseVariantName } from '../../document/tiles/variants';
import { tilingOf } from '../../grid/grids';
import { indexAt } from '../../points';
import { checkLimits, checkNewId, freeId, insertedInOrder } from '../update';
import { presetsShown } from './areas';
import type { Stamp } from './stamps';

export function saveStamp(tileset: Tileset, id: string, stamp: Stamp): Tileset {
  const { stamps = [] } = tileset;
  checkNewId(stamps, id, 'stamp');
  const variants = [...new Set(stamp.presets.map(({ tiles }) => tiles[0]))];
  const numbers = new Map(variants.map((name, at) => [name, at]));
  const cells = new Int32Array(stamp.width * stamp.height).fill(EMPTY);
  for (const preset of stamp.presets) cells[indexAt(stamp, preset)] = numbers.get(preset.tiles[0])!;
  const { width, height } = stamp;
  const stored = toKept({ width, height, variants, cells });
  return withStamp(tileset, { id, width, height, ...tilingOf(stamp), ...stored });
}

/** The opposite of `saveStamp`. */
export function stampOfSaved(saved: SavedStamp): Stamp {
  const presets = presetsShown(fromKept(saved, saved), [whole(saved)]);
  return { width: saved.width, height: saved.height, ...tilingOf(saved), presets };
}

/** After its rarest tile, which is the likeliest to be what it was copied for. */
export function freeStampId({ tiles, stamps = [] }: Tileset, { presets }: Stamp): string {
  const held = new Set(presets.map((it) => parseVariantName(it.tiles[0]).tileId));
  const [rarest] = tiles
    .filter(({ id }) => held.has(id))
    .sort((a, b) => Number(!!a.empty) - Number(!!b.empty) || a.weight - b.weight);
  return freeId(rarest.id, stamps);
}

export function renameStamp(tileset: Tileset, id: string, newId: string): Tileset {
  const { stamps = [] } = tileset;
  const stamp = stamps.find((it) => it.id === id);
  if (!stamp || newId === id) return tileset;
  checkNewId(stamps, newId, 'stamp');
  return withStamp(deleteStamp(tileset, id), { ...stamp, id: newId });
}

export function deleteStamp(tileset: Tileset, id: string): Tileset {
  return reviseStamps(tileset, (stamp) => (stamp.id === id ? undefined : stamp));
}

/** One that the change leaves without a tile goes. */
export function reviseStamps(
  tileset: Tileset,
  change: (stamp: SavedStamp) => SavedStamp | undefined,
): Tileset {
  const stamps = reviseOptional(tileset.stamps, (stamp) => {
    const changed = change(stamp);
    return changed === stamp || changed?.variants.length ? changed : undefined;
  });
  return patch(tileset, { stamps });
}

function withStamp(tileset: Tileset, stamp: SavedStamp): Tileset {
  const stamps = insertedInOrder(tileset.stamps ?? [], stamp, ({ id }) => id);
  return checkLimits({ ...tileset, stamps });
}
