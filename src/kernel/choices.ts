/** The main loop, which stays in here for as long as nothing goes wrong. */
import { nextCell, undecided } from './selection/selection';
import { channels, drawBiased } from './bias';
import { entryOf, weightIn } from './row-cache';
import { draw } from './options';
import { forgetHistory } from './trail';
import { propagate } from './propagation';
import { choose, NONE, rowOf } from './wave';

let lastCell = NONE;
let lastOption = NONE;
let made = 0;

export function drawFor(cell: i32): i32 {
  if (channels > 0) return drawBiased(rowOf(cell), cell);
  return draw(rowOf(cell), weightIn(entryOf(rowOf(cell))));
}

/**
 * Chooses and propagates, up to `most` times. It stops at a contradiction and returns the cell, as
 * `propagate` does. Only the last choice can be undone: it was made at trail mark 0.
 */
export function observe(most: i32): i32 {
  for (made = 0; made < most && undecided() > 0;) {
    const cell = nextCell();
    forgetHistory();
    choose((lastCell = cell), (lastOption = drawFor(cell)));
    made++;
    const emptied = propagate();
    if (emptied !== NONE) return emptied;
  }
  return NONE;
}

export function choicesMade(): i32 {
  return made;
}

export function chosenCell(): i32 {
  return lastCell;
}

export function chosenOption(): i32 {
  return lastOption;
}
