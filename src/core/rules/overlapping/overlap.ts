import { range } from '../../collections';
import type { Side } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { contains, pointAt } from '../../points';
import { BitRows } from '../../solver/bit-rows';
import { UNKNOWN, WindowIndex } from './window-index';
import type { Window } from './windows';

/** Gives the part of a window that its neighbour on that side shares, in a buffer that it reuses. */
export function overlapReader(n: number, side: Side): (window: Window) => Window {
  const [size, step] = [{ width: n, height: n }, SQUARE.step(side)];
  const places = range(n * n).filter((at) => {
    const { x, y } = pointAt(size, at);
    return contains(size, { x: x - step.x, y: y - step.y });
  });
  const part = new Int16Array(places.length);
  return (window) => {
    for (let at = 0; at < places.length; at++) part[at] = window[places[at]];
    return part;
  };
}

/** For each window, those that agree with it when they lie one cell to its given side. */
export function overlapping(windows: readonly Window[], n: number, side: Side): BitRows {
  const [near, far] = [overlapReader(n, side), overlapReader(n, SQUARE.opposite(side))];
  const parts = new WindowIndex();
  const holders: number[][] = [];
  windows.forEach((window, at) => (holders[parts.add(far(window))] ??= []).push(at));

  const allowed = new BitRows(windows.length, windows.length);
  windows.forEach((window, at) => {
    const part = parts.find(near(window));
    if (part !== UNKNOWN) for (const holder of holders[part]) allowed.add(at, holder);
  });
  return allowed;
}
