/** Draws a profile in as few patches as keep its symmetry, so that it fits only what it should. */
import type { Orientation, Side } from '../../grid/cell-type';
import { CUBE } from '../../grid/cube/cube-cell';
import {
  faceFrom,
  faceOfRows,
  faceSide,
  resampledFace,
  rowsOfFace,
  sideHolding,
} from '../../grid/cube/face';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { CLEAR } from '../../pixels/color';
import type { FaceProfile } from './kit';

/** Which patches take the profile's socket. The others are air. */
export type Stencil = readonly boolean[];

export function stencilOf(profile: FaceProfile): Stencil {
  if (profile.isSymmetric) return [true];
  // Four patches each way can show any symmetry that a square has.
  for (let size = 2; ; size++) {
    const shares = solidShares(profile, size);
    const peak = Math.max(...shares);
    const errorOf = (stencil: Stencil): number =>
      sumOf(stencil.map((isOn, at) => Math.abs(Number(isOn) - Math.sqrt(shares[at] / peak))));
    const [best] = stencilsWith(profile, size).sort((a, b) => errorOf(a) - errorOf(b));
    if (best) return best;
  }
}

function solidShares({ section }: FaceProfile, size: number): number[] {
  const fine = size * faceSide(section);
  const rows = rowsOfFace(resampledFace(section, fine));
  const part = <T>(list: T[], at: number): T[] =>
    list.slice((at * fine) / size, ((at + 1) * fine) / size);
  return faceFrom(
    size,
    (row, column) =>
      part(rows, row)
        .flatMap((it) => part(it, column))
        .filter((it) => it !== CLEAR).length,
  );
}

/** All that have just the profile's symmetry. */
function stencilsWith({ side, symmetry, turned }: FaceProfile, size: number): Stencil[] {
  const places = faceFrom(size, (row, column) => row * size + column);
  const moves = symmetry.map((turn) => CUBE.orientEdge(side, places, turn));
  const orbitOf = places.map((at) => Math.min(...moves.map((move) => move[at])));
  const orbits = [...new Set(orbitOf)];
  const others = [...turned.keys()].filter((turn) => !symmetry.includes(turn));
  return Array.from({ length: 2 ** orbits.length }, (_, bits) =>
    orbitOf.map((orbit) => Boolean((bits >> orbits.indexOf(orbit)) & 1)),
  ).filter((stencil) => !others.some((turn) => isKeptBy(side, stencil, turn)));
}

function isKeptBy(side: Side, stencil: Stencil, turn: Orientation): boolean {
  return CUBE.orientEdge(side, stencil, turn).every((isOn, at) => isOn === stencil[at]);
}

/** The faces of a big module's cells as one. Nothing if that takes too many patches. */
export function joinedFace<T>(rows: readonly (readonly (readonly T[])[])[]): T[] | undefined {
  const size = rows.flat().map(faceSide).reduce(sideHolding);
  const [first, ...others] = rows.flat(2);
  if (others.every((patch) => patch === first)) return [first];
  if (sideHolding(size * rows.length, size * rows[0].length) > LIMITS.faceSide) return undefined;
  return faceOfRows(
    rows.flatMap((row) => {
      const faces = row.map((face) => rowsOfFace(resampledFace(face, size)));
      return faces[0].map((_, line) => faces.flatMap((face) => face[line]));
    }),
  );
}
