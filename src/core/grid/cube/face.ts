/**
 * A cube's face is a square of equal patches, listed by rows. On a side, rows run top to bottom and
 * each runs clockwise seen from above. On `up` and `down` they are as a map's, seen from above.
 */
import { greatestCommonDivisor } from '../../numbers';

export type PatchRows<T> = readonly (readonly T[])[];

/** How many patches a face has each way. */
export function faceSide(face: readonly unknown[]): number {
  return Math.round(Math.sqrt(face.length));
}

export function faceFrom<T>(side: number, patchAt: (row: number, column: number) => T): T[] {
  const face: T[] = [];
  for (let row = 0; row < side; row++)
    for (let column = 0; column < side; column++) face.push(patchAt(row, column));
  return face;
}

/** The side of the smallest face that can be cut into that many rows and columns. */
export function sideHolding(rows: number, columns: number): number {
  return (rows * columns) / greatestCommonDivisor(rows, columns);
}

/** The rows must be of one length. */
export function faceOfRows<T>(rows: PatchRows<T>): T[] {
  const [count, { length }] = [rows.length, rows[0]];
  const side = sideHolding(count, length);
  return faceFrom(
    side,
    (row, column) => rows[Math.floor((row * count) / side)][Math.floor((column * length) / side)],
  );
}

export function rowsOfFace<T>(face: readonly T[]): T[][] {
  const side = faceSide(face);
  return Array.from({ length: side }, (_, row) => face.slice(row * side, (row + 1) * side));
}

/** Divided anew. Each patch takes what lay at its middle. */
export function resampledFace<T>(face: readonly T[], side: number): T[] {
  const old = faceSide(face);
  const from = (at: number): number => Math.floor(((at + 0.5) * old) / side);
  return faceFrom(side, (row, column) => face[from(row) * old + from(column)]);
}

export function mirroredFace<T>(face: readonly T[]): T[] {
  const side = faceSide(face);
  return faceFrom(side, (row, column) => face[row * side + side - 1 - column]);
}

/** A quarter turn clockwise. */
export function turnedFace<T>(face: readonly T[]): T[] {
  const side = faceSide(face);
  return faceFrom(side, (row, column) => face[(side - 1 - column) * side + row]);
}

/** The patches that overlap when one face is laid on the other, by rows. */
export function overlappingPatches<T>(a: readonly T[], b: readonly T[]): [T, T][] {
  if (a.length === b.length) return a.map((patch, at) => [patch, b[at]]);
  const [sideA, sideB] = [faceSide(a), faceSide(b)];
  const strips: [number, number][] = [];
  for (let inA = 0, inB = 0; inA < sideA;) {
    strips.push([inA, inB]);
    const lead = (inA + 1) * sideB - (inB + 1) * sideA;
    if (lead <= 0) inA++;
    if (lead >= 0) inB++;
  }
  return strips.flatMap(([rowA, rowB]) =>
    strips.map(([atA, atB]): [T, T] => [a[rowA * sideA + atA], b[rowB * sideB + atB]]),
  );
}
