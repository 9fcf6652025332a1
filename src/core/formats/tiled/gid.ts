/** A cell of a Tiled map is one number: a tile's global id, with its flips in the top bits. */
import type { Orientation } from '../../grid/cell-type';

const H = 0b100;
const V = 0b010;
const D = 0b001;
const FLAGS_BY_ORIENTATION = [0, H | D, H | V, V | D, H, H | V | D, V, D];
const FLAG_SHIFT = 29;
/** Also drops the bit that turns a hexagon. */
const ID_MASK = 0x0fffffff;

export const NO_TILE = 0;

export function toGid(id: number, orientation: Orientation): number {
  return ((FLAGS_BY_ORIENTATION[orientation] << FLAG_SHIFT) | id) >>> 0;
}

export function fromGid(gid: number): { id: number; orientation: Orientation } {
  const orientation = FLAGS_BY_ORIENTATION.indexOf(gid >>> FLAG_SHIFT) as Orientation;
  return { id: gid & ID_MASK, orientation };
}
