/** A list of the cells that have changed, for the constraints. It is kept only if asked for. */
import { allocate, allocateZeros } from './arena';

export let touched: usize = 0;
/** A byte for each cell, or 0 if there is no list. */
let isTouched: usize = 0;
let touches = 0;

export function reserveTouched(cells: i32, isKept: bool): void {
  touched = allocate(isKept ? cells * 4 : 0);
  isTouched = isKept ? allocateZeros(cells) : 0;
  touches = 0;
}

export function touch(cell: i32): void {
  if (isTouched === 0) return;
  if (load<u8>(isTouched + cell)) return;
  store<u8>(isTouched + cell, 1);
  store<i32>(touched + 4 * touches++, cell);
}

export function touchedCount(): i32 {
  return touches;
}

export function clearTouched(): void {
  while (touches > 0) store<u8>(isTouched + load<i32>(touched + 4 * --touches), 0);
}
