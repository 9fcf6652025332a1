/**
 * Keeps a draft's props from walling anything off, by a test near each one, as for the simple points
 * of a thinning algorithm. It takes a cell for one passage, so repair may still find a little to do.
 */
import { NO_PASSAGE } from '../../document/tiles/passages';
import type { Variant } from '../../document/tiles/variants';
import { NO_CELL } from '../../grid/grid';
import { EMPTY } from '../../solver/problem';
import type { Walks } from '../../walks/stacked-walks';
import type { CompileContext, DraftRule } from '../constraint-kind';

/** The search for a way round a prop may take this many cells, and the square of the cells beside it. */
const LEAST_SEARCH = 20;

export function keepJoined(
  below: Walks,
  { variants, directions, allNeighbours }: CompileContext,
): DraftRule {
  const { length } = directions;
  const neighbours = allNeighbours();
  const exits = below.shapes.map(({ edges }) =>
    directions.map(({ side }) => edges[side].some(({ passage }) => passage !== NO_PASSAGE)),
  );
  const isBlocked = new Uint8Array(below.cells.length);
  /** By cell: the last test that reached it. The prop's own cells count as reached. */
  const reachedBy = new Int32Array(isBlocked.length);
  let tests = 0;

  const step = (cell: number, direction: number): number => {
    const next = neighbours[cell * length + direction];
    if (next === NO_CELL || isBlocked[next] || reachedBy[next] === tests) return NO_CELL;
    const [near, far] = [below.cells[cell], below.cells[next]];
    const isOpen =
      near !== EMPTY &&
      far !== EMPTY &&
      exits[near][direction] &&
      exits[far][directions[direction].opposite];
    return isOpen ? next : NO_CELL;
  };
  const blocking = (cells: readonly number[], { index }: Variant): number[] =>
    cells.filter((_, at) => variants[index + at].blocks);

  return {
    admits(cells, variant) {
      const own = blocking(cells, variant);
      tests++;
      for (const cell of own) reachedBy[cell] = tests;
      const around: number[] = [];
      for (const cell of own) {
        for (let direction = 0; direction < length; direction++) {
          const next = step(cell, direction);
          if (next !== NO_CELL && !around.includes(next)) around.push(next);
        }
      }
      if (around.length < 2) return true;
      const found = [around[0]];
      reachedBy[around[0]] = tests;
      let missing = around.length - 1;
      const most = LEAST_SEARCH + around.length * around.length;
      for (let at = 0; at < found.length && at < most && missing > 0; at++) {
        for (let direction = 0; direction < length; direction++) {
          const next = step(found[at], direction);
          if (next === NO_CELL) continue;
          reachedBy[next] = tests;
          found.push(next);
          if (around.includes(next)) missing--;
        }
      }
      return missing === 0;
    },
    add(cells, variant) {
      for (const cell of blocking(cells, variant)) isBlocked[cell] = 1;
    },
  };
}
