/** A square seen at a slant. Its north side faces the upper right. */
import type { Point } from '../../points';
import type { Orientation, Side, SideOffset, Symmetry } from '../cell-type';
import { SquareCell } from '../square/square-cell';

/** From the ground to the picture. The ground's unit square fills the picture's as a diamond. */
export function slanted({ x, y }: Point): Point {
  return { x: (x - y + 1) / 2, y: (x + y) / 2 };
}

/** The reverse of `slanted`. */
export function onGround({ x, y }: Point): Point {
  return { x: y + x - 0.5, y: y - x + 0.5 };
}

/** It swaps north with west, which in the picture is a mirror from left to right. */
const UPRIGHT_MIRROR = 7;

class DiamondCell extends SquareCell {
  override readonly fillsBox = false;

  /** Any other turn lays tall art on its side, so the mirror is taken where it gives the same tile. */
  override turnForArt(symmetry: Symmetry, orientation: Orientation): Orientation {
    const alike = this.symmetries[symmetry].map((same) => this.compose(same, orientation));
    return [0, UPRIGHT_MIRROR].find((upright) => alike.includes(upright)) ?? orientation;
  }

  override seenFrom(side: Side, point: Point): SideOffset {
    return super.seenFrom(side, onGround(point));
  }

  override pointFrom(side: Side, along: number, depth: number): Point {
    return slanted(super.pointFrom(side, along, depth));
  }
}

export const DIAMOND: SquareCell = new DiamondCell();

/** How far apart staggered rows or columns of diamonds are, in cells. */
export const DIAMOND_PITCH = 0.5;
