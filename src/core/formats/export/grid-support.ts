/** Which grids a format can hold. */
import type { Tiling } from '../../grid/grid';
import { cellTypeOf } from '../../grid/grids';

export interface GridSupport {
  /** For a refusal: "… holds only …". */
  readonly noun: string;
  /** Of a map, or of a tileset. */
  holds(tiling: Tiling): boolean;
}

export const REGULAR_GRIDS: GridSupport = {
  noun: 'cells in rows and columns',
  holds: ({ mesh }) => !mesh,
};

export const SQUARE_GRIDS: GridSupport = {
  noun: 'squares in rows and columns',
  holds: (tiling) => cellTypeOf(tiling).fillsBox && REGULAR_GRIDS.holds(tiling),
};
