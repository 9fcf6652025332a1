/** Which grids a format can hold. */
import type { Tiling } from '../../grid/grid';
import { cellTypeOf } from '../../grid/grids';

export interface GridSupport {
  /** For a refusal: "… holds only …". */
  readonly noun: string;
  /** Of a map, or of a tileset. */
  holds(tiling: Tiling): boolean;
}

export const CUBE_GRIDS: GridSupport = {
  noun: 'cubes',
  holds: (tiling) => cellTypeOf(tiling).isSolid,
};

export const FLAT_GRIDS: GridSupport = {
  noun: 'flat tiles',
  holds: (tiling) => !CUBE_GRIDS.holds(tiling),
};

export const REGULAR_GRIDS: GridSupport = {
  noun: 'flat cells in rows and columns',
  holds: (tiling) => FLAT_GRIDS.holds(tiling) && !tiling.mesh,
};

export const SQUARE_GRIDS: GridSupport = {
  noun: 'squares in rows and columns',
  holds: (tiling) => cellTypeOf(tiling).fillsBox && REGULAR_GRIDS.holds(tiling),
};
