/** Splits a face into its connected areas of equal patches. */
import { minBy } from '../../collections';
import { clamp, sumOf } from '../../numbers';
import type { Point } from '../../points';
import { faceSide } from './face';

export interface FaceRegion {
  /** Indices into the face, the lowest first. */
  readonly patches: readonly number[];
  /** Where to label it, from 0 to 1 each way. It lies within the region, even in a ring. */
  readonly middle: Point;
}

/** From 0 to 1 each way, on a face with `side` patches in a row. */
export function patchMiddle(side: number, index: number): Point {
  return { x: ((index % side) + 0.5) / side, y: (Math.floor(index / side) + 0.5) / side };
}

/** A point outside the face has the nearest patch. */
export function patchAt(side: number, { x, y }: Point): number {
  const strip = (share: number): number => clamp(Math.floor(share * side), 0, side - 1);
  return strip(x) + side * strip(y);
}

export function faceRegions(face: readonly unknown[]): FaceRegion[] {
  const side = faceSide(face);
  const left = new Set(face.keys());
  const regions: FaceRegion[] = [];
  for (const first of left) {
    const patches = [first];
    left.delete(first);
    for (const at of patches) {
      const column = at % side;
      const beside = [
        at - side,
        at + side,
        column > 0 ? at - 1 : -1,
        column < side - 1 ? at + 1 : -1,
      ];
      patches.push(...beside.filter((next) => face[next] === face[first] && left.delete(next)));
    }
    regions.push({ patches: patches.sort((a, b) => a - b), middle: middleOf(side, patches) });
  }
  return regions;
}

function middleOf(side: number, patches: readonly number[]): Point {
  const middles = patches.map((index) => patchMiddle(side, index));
  const mean = (axis: keyof Point): number => sumOf(middles.map((it) => it[axis])) / middles.length;
  const centre = { x: mean('x'), y: mean('y') };
  if (patches.includes(patchAt(side, centre))) return centre;
  const distance = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y);
  return minBy(middles, distance);
}
