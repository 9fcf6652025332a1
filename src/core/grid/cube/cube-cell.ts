/** The cube: a square with a top and a bottom, which turns about the vertical axis only. */
import type { Point } from '../../points';
import { CellType, middleOf } from '../cell-type';
import type { Orientation, Side, SideOffset } from '../cell-type';
import { SQUARE } from '../square/square-cell';
import {
  faceFrom,
  faceOfRows,
  faceSide,
  mirroredFace,
  overlappingPatches,
  rowsOfFace,
  turnedFace,
} from './face';
import type { PatchRows } from './face';

export const UP = 'up';
export const DOWN = 'down';

/** Whether it is the top or the bottom. */
export function isCap(side: Side): boolean {
  return side === UP || side === DOWN;
}

/** Seen from above, the top and the bottom are drawn as short lines across the middle. */
const CAP_SCALE = 0.4;
const CAP_LIKE: Readonly<Record<Side, Side>> = { [UP]: 'north', [DOWN]: 'south' };

function scaledAboutMiddle({ x, y }: Point, scale: number): Point {
  return { x: 0.5 + scale * (x - 0.5), y: 0.5 + scale * (y - 0.5) };
}

class CubeCell extends CellType {
  readonly sides = [...SQUARE.sides, UP, DOWN];
  readonly forwardSides = [...SQUARE.forwardSides, UP];
  readonly orientations = SQUARE.orientations;
  readonly orientationSets = SQUARE.orientationSets;
  readonly symmetries = SQUARE.symmetries;
  readonly fillsBox = true;

  override get plan(): CellType {
    return SQUARE;
  }

  override get cornerCount(): number {
    return 2 * SQUARE.cornerCount;
  }

  opposite(side: Side): Side {
    if (!isCap(side)) return SQUARE.opposite(side);
    return side === UP ? DOWN : UP;
  }

  nextSide(side: Side, steps?: number): Side {
    return isCap(side) ? side : SQUARE.nextSide(side, steps);
  }

  cornerName(side: Side): string {
    return isCap(side) ? side : SQUARE.cornerName(side);
  }

  isMirrored(orientation: Orientation): boolean {
    return SQUARE.isMirrored(orientation);
  }

  compose(first: Orientation, second: Orientation): Orientation {
    return SQUARE.compose(first, second);
  }

  inverse(orientation: Orientation): Orientation {
    return SQUARE.inverse(orientation);
  }

  orientSide(side: Side, orientation: Orientation): Side {
    return isCap(side) ? side : SQUARE.orientSide(side, orientation);
  }

  seenFrom(side: Side, point: Point): SideOffset {
    if (!isCap(side)) return SQUARE.seenFrom(side, point);
    return SQUARE.seenFrom(CAP_LIKE[side], scaledAboutMiddle(point, 1 / CAP_SCALE));
  }

  pointFrom(side: Side, along: number, depth: number): Point {
    if (!isCap(side)) return SQUARE.pointFrom(side, along, depth);
    return scaledAboutMiddle(SQUARE.pointFrom(CAP_LIKE[side], along, depth), CAP_SCALE);
  }

  override towards(side: Side): Point {
    return isCap(side) ? { x: 0, y: 0 } : super.towards(side);
  }

  /** A side is read as it is seen from the south or the west. */
  override inReadingOrder<T>(side: Side, face: readonly T[]): readonly T[] {
    return side === 'south' || side === 'west' ? mirroredFace(face) : face;
  }

  override rowsOf<T>(face: readonly T[]): PatchRows<T> {
    return rowsOfFace(face);
  }

  override edgeOfRows<T>(rows: PatchRows<T>): readonly T[] {
    return faceOfRows(rows);
  }

  override divisionsOf(face: readonly unknown[]): number {
    return faceSide(face);
  }

  /** A face is read at them each way, by rows. */
  override sampledAt<T>(face: readonly T[], fractions: readonly number[]): T[] {
    const side = faceSide(face);
    const at = fractions.map((fraction) => Math.floor(fraction * side));
    return faceFrom(at.length, (row, column) => face[at[row] * side + at[column]]);
  }

  /** A way may cross a side at any height, since most run along a floor. */
  override middlesOf<T>(side: Side, face: readonly T[]): T[][] {
    const middles = super.middlesOf(side, face);
    return isCap(side) ? [middleOf(middles).flat()] : middles;
  }

  /** One pair for each height, from the top. The top and the bottom begin at no corner. */
  override cornerPairs<T>(side: Side, before: readonly T[], face: readonly T[]): [T, T][] {
    if (isCap(side)) return [];
    const lasts = rowsOfFace(before).map((row) => row[row.length - 1]);
    const firsts = rowsOfFace(face).map((row) => row[0]);
    return SQUARE.touching(side, lasts, firsts.reverse());
  }

  override orientEdge<T>(side: Side, face: readonly T[], orientation: Orientation): readonly T[] {
    if (face.length === 1) return face;
    let moved = this.isMirrored(orientation) ? mirroredFace(face) : face;
    for (let turns = isCap(side) ? orientation % 4 : 0; turns > 0; turns--)
      moved = turnedFace(moved);
    return moved;
  }

  override facingEdge<T>(side: Side, face: readonly T[]): T[] {
    return isCap(side) ? [...face] : mirroredFace(face);
  }

  override touching<T>(side: Side, near: readonly T[], far: readonly T[]): [T, T][] {
    return overlappingPatches(near, this.facingEdge(side, far));
  }
}

export const CUBE: CellType = new CubeCell();
