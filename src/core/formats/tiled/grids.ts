/** Tiled's names for our grids. */
import type { LevelCell } from '../../document/game-data';
import { turnsBySixths } from '../../document/game/game-turns';
import type { LevelSpace } from '../../document/game/level-space';
import { InputError } from '../../errors';
import type { GridShape, Tiling } from '../../grid/grid';
import { cellTypeOf, staggerOf, tilingOf } from '../../grid/grids';
import { staggersRows } from '../../grid/staggered/stagger';

/** Tiled's tilesets cannot say that they are of hexagons, so ours have these properties. */
export const GRID_PROPERTY = 'tilewright-grid';
export const SIDE_PROPERTY = 'tilewright-side';

/** The fields of a map that say how its cells lie. */
export interface TiledGrid {
  readonly orientation: string;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly hexsidelength?: number;
  readonly staggeraxis?: string;
  readonly staggerindex?: string;
}

export function fromTiledGrid(map: TiledGrid): { tiling: Tiling; cell: LevelCell } {
  const { orientation, hexsidelength: side = 0 } = map;
  const cell = { width: map.tilewidth, height: map.tileheight };
  if (['', 'orthogonal'].includes(orientation)) return { tiling: {}, cell };
  if (!['isometric', 'staggered', 'hexagonal'].includes(orientation)) {
    throw new InputError(
      `has the orientation "${orientation}"; only orthogonal, isometric, staggered and hexagonal maps are read`,
    );
  }
  if (Math.min(cell.width, cell.height) < 2)
    throw new InputError(`its cells must be 2 pixels or more each way`);
  if (orientation === 'isometric') return { tiling: { grid: 'isometric' }, cell };
  const hasRows = map.staggeraxis !== 'x';
  const stagger =
    `${map.staggerindex === 'even' ? 'even' : 'odd'}-${hasRows ? 'rows' : 'columns'}` as const;
  // A hexagon whose two sides have no length is a diamond.
  if (orientation === 'staggered' || side === 0)
    return { tiling: { grid: 'isometric', stagger }, cell };
  const length = hasRows ? cell.height : cell.width;
  if (side > length - (length % 2))
    throw new InputError(`the hexagons' side of ${side} pixels is longer than their cell`);
  const grid = hasRows ? 'hex-pointy' : 'hex-flat';
  return { tiling: tilingOf({ grid, stagger }), cell: { ...cell, side } };
}

export function toTiledGrid(map: GridShape, { cell, box, isSlanted }: LevelSpace): TiledGrid {
  const size = { tilewidth: cell.width, tileheight: cell.height };
  const stagger = staggerOf(map);
  if (!stagger) return { orientation: isSlanted ? 'isometric' : 'orthogonal', ...size };
  const hasRows = staggersRows(stagger);
  const lanes = { staggeraxis: hasRows ? 'y' : 'x', staggerindex: stagger.split('-')[0] };
  if (!turnsBySixths(cellTypeOf(map))) return { orientation: 'staggered', ...size, ...lanes };
  // Tiled 1.8 lets columns drift apart if the side is odd. One pixel less gives the same pitch.
  const hexsidelength = hasRows || box.side! < 2 ? box.side : box.side! - (box.side! % 2);
  return { orientation: 'hexagonal', ...size, hexsidelength, ...lanes };
}
