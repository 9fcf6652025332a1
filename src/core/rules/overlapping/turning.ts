import type { Variants } from '../../document/variants';
import type { Orientation } from '../../grid/cell-type';
import { compose } from '../../grid/orientation';
import { orientPoint } from '../../grid/square/square-cell';
import { indexAt, pointAt } from '../../points';
import type { Window } from './windows';

const MISSING = -1;

/** Turns a window as a whole, tiles and all. Nothing comes of it if a tile cannot take the turn. */
export function windowTurner(
  variants: Variants,
  n: number,
  turn: Orientation,
): (window: Window) => Window | undefined {
  const size = { width: n, height: n };
  const places = Array.from({ length: n * n }, (_, at) =>
    indexAt(size, orientPoint(size, pointAt(size, at), turn)),
  );
  const successors = variants.list.map(
    ({ tileId, orientation }) =>
      variants.find(tileId, compose(orientation, turn))?.index ?? MISSING,
  );
  return (window) => {
    const turned = new Int16Array(window.length);
    for (let at = 0; at < window.length; at++) turned[places[at]] = successors[window[at]];
    return turned.includes(MISSING) ? undefined : turned;
  };
}
