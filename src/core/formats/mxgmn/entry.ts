import type { Tile } from '../../document/model';
import type { Orientation, Symmetry } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { ORIENTATION_BY_INDEX, SYMMETRY_BY_LETTER } from './convert';

/** One of our tiles as mxgmn has it. */
export interface Entry {
  readonly tile: Tile;
  /** Names its images too, and mxgmn splits it at a space. */
  readonly name: string;
  readonly letter: string;
  readonly symmetry: Symmetry;
  /** Our orientation that is mxgmn's first, since each letter stands for one axis only. */
  readonly base: Orientation;
  /** From the base, in mxgmn's order. */
  readonly turns: readonly Orientation[];
}

export function entryFor(tile: Tile, name: string): Entry {
  const choices = [...SYMMETRY_BY_LETTER].flatMap(([letter, symmetry]) =>
    SQUARE.orientations.map((base) => ({ letter, symmetry, base })),
  );
  // The letters run from the most symmetry to none, so the first that holds is the best.
  const choice = choices.find(({ symmetry, base }) =>
    SQUARE.symmetries[symmetry].every((same) =>
      SQUARE.symmetriesAsSeen(tile.symmetry, base).includes(same),
    ),
  )!;
  const count = SQUARE.orientations.length / SQUARE.symmetries[choice.symmetry].length;
  return { tile, name, ...choice, turns: ORIENTATION_BY_INDEX.slice(0, count) };
}
