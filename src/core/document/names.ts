/** Variant names: `tile@k` for one variant, or the bare `tile` for all of them. */
import type { Orientation } from '../grid/cell-type';

export interface VariantReference {
  readonly tileId: string;
  readonly orientation?: Orientation;
}

export function variantName(tileId: string, orientation?: Orientation): string {
  return orientation === undefined ? tileId : `${tileId}@${orientation}`;
}

export function parseVariantName(name: string): VariantReference {
  const at = name.indexOf('@');
  if (at < 0) return { tileId: name };
  return { tileId: name.slice(0, at), orientation: Number(name.slice(at + 1)) as Orientation };
}

/** `wanted` if it is free; otherwise the same with the lowest free number at its end. */
export function freeId(wanted: string, taken: readonly { id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  const stem = wanted.replace(/ \d+$/, '');
  let id = wanted;
  for (let number = 2; ids.has(id); number++) id = `${stem} ${number}`;
  return id;
}
