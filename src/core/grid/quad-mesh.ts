/** The data of an irregular mesh, as a map holds it. The folder `mesh` makes a grid of it. */
import { sameItems } from '../collections';
import type { Point } from '../points';

/** In flat arrays, since it goes to a worker with every job. */
export interface QuadMesh {
  /** The x and y of each point, in the author's own units. */
  readonly points: Float64Array;
  /** Four points for each quad, clockwise from its north-west corner. */
  readonly quads: Int32Array;
  /** What an organic mesh was made from. Its points may have been moved since. */
  readonly rings?: number;
  readonly seed?: number;
}

/** As files have it. */
export interface MeshLists {
  readonly points: readonly (readonly number[])[];
  readonly quads: readonly (readonly number[])[];
}

export function countQuads({ quads }: QuadMesh): number {
  return quads.length / 4;
}

export function countPoints({ points }: QuadMesh): number {
  return points.length / 2;
}

export function pointOf({ points }: Pick<QuadMesh, 'points'>, index: number): Point {
  return { x: points[2 * index], y: points[2 * index + 1] };
}

export function cornersOf(mesh: QuadMesh, quad: number): Point[] {
  return [0, 1, 2, 3].map((corner) => pointOf(mesh, mesh.quads[4 * quad + corner]));
}

export function meshFromLists({ points, quads }: MeshLists): QuadMesh {
  return { points: Float64Array.from(points.flat()), quads: Int32Array.from(quads.flat()) };
}

export function listsOfMesh({ points, quads }: QuadMesh): MeshLists {
  return {
    points: Array.from({ length: points.length / 2 }, (_, at) => [
      points[2 * at],
      points[2 * at + 1],
    ]),
    quads: Array.from({ length: quads.length / 4 }, (_, at) =>
      [0, 1, 2, 3].map((corner) => quads[4 * at + corner]),
    ),
  };
}

const RECENT_MESHES = 8;
/** The latest comes first. */
let recent: QuadMesh[] = [];
const originals = new WeakMap<QuadMesh, QuadMesh>();

/**
 * One object for equal meshes. Each message brings a new copy, and what is known of a mesh is kept
 * by identity. One whose points have moved still shares its `quads`.
 */
export function sharedMesh(mesh: QuadMesh): QuadMesh {
  const known = originals.get(mesh);
  if (known) return known;
  const quads = recent.find((it) => sameItems(it.quads, mesh.quads))?.quads ?? mesh.quads;
  const settingsOf = (it: QuadMesh): string => JSON.stringify({ ...it, points: 0, quads: 0 });
  const original =
    recent.find(
      (it) =>
        it.quads === quads &&
        sameItems(it.points, mesh.points) &&
        settingsOf(it) === settingsOf(mesh),
    ) ?? (quads === mesh.quads ? mesh : { ...mesh, quads });
  recent = [original, ...recent.filter((it) => it !== original)].slice(0, RECENT_MESHES);
  originals.set(mesh, original).set(original, original);
  return original;
}
