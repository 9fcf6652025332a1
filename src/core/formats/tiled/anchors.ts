/** Tiled places and rotates a tile object by one point of its art, which its tileset chooses. */
import type { LevelSpace } from '../../document/game/level-space';
import type { Tiling } from '../../grid/grid';
import { cellTypeOf } from '../../grid/grids';
import { ORIGIN } from '../../points';
import type { Point, Rect, Size } from '../../points';

/** What an object takes from its tile and from that tile's set. */
export interface Anchoring {
  readonly size: Size;
  /** As Tiled's `objectalignment`. */
  readonly alignment?: string;
  readonly offset?: Point;
}

/** Where an object of that size is drawn from its anchor, before it is rotated. */
export function artFromAnchor(
  tiling: Tiling,
  { isSlanted }: LevelSpace,
  { width, height }: Size,
  { size, alignment: given = '', offset: own = ORIGIN }: Anchoring,
): Rect {
  const usual = isSlanted ? 'bottom' : 'bottomleft';
  const alignment = ['', 'unspecified'].includes(given) ? usual : given;
  const shareTo = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  // Square tiles are drawn here without their offset, and their objects with them.
  const offset = cellTypeOf(tiling).fillsBox ? ORIGIN : own;
  return {
    x: width * (offset.x / size.width - shareTo('left', 'right')),
    y: height * (offset.y / size.height - shareTo('top', 'bottom')),
    width,
    height,
  };
}
