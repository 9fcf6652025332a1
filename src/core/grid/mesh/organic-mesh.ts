/**
 * Oskar Stålberg's grid, from Townscaper: a hexagon of triangles, which are paired at random, cut
 * into quads and relaxed. It uses only exact arithmetic, so a seed gives one mesh on every machine.
 */
import { getOrInsert, range } from '../../collections';
import { scramble } from '../../numbers';
import { ORIGIN } from '../../points';
import type { Point } from '../../points';
import { cornersOf, countQuads, pointOf } from '../quad-mesh';
import type { QuadMesh } from '../quad-mesh';
import { nextEdge, NO_TWIN, twinsOf } from './half-edges';
import { bilinear } from './quads';

const ROW_HEIGHT = Math.sqrt(3) / 2;
const RELAXATIONS = 60;
/** How far a point goes towards where its quads want it, in one step. */
const PULL = 0.8;
const DECIMALS = 1000;

interface Faces {
  readonly points: Point[];
  /** Each lists its points clockwise. */
  readonly faces: number[][];
}

/** Its quads have a mean area of 1, and its box begins at the origin. */
export function organicMesh(rings: number, seed: number): QuadMesh {
  const { points, faces } = subdivided(paired(triangles(rings), seed));
  const scale = Math.sqrt(faces.length / (3 * ROW_HEIGHT * rings * rings));
  const mesh = {
    points: Float64Array.from(points.flatMap(({ x, y }) => [x * scale, y * scale])),
    quads: Int32Array.from(faces.flat()),
  };
  relax(mesh);
  const rounded = mesh.points.map((value) => Math.round(value * DECIMALS) / DECIMALS + 0);
  return { rings, seed, points: rounded, quads: inReadingOrder({ ...mesh, points: rounded }) };
}

/** No mesh of that many rings has fewer quads. */
export function fewestQuads(rings: number): number {
  return 12 * rings * rings;
}

function triangles(rings: number): Faces {
  const points: Point[] = [];
  const indices = new Map<string, number>();
  const axial: [number, number][] = [];
  for (let r = -rings; r <= rings; r++) {
    for (let q = Math.max(-rings, -rings - r); q <= Math.min(rings, rings - r); q++) {
      const point = { x: rings + q + r / 2, y: (rings + r) * ROW_HEIGHT };
      indices.set(`${q} ${r}`, points.push(point) - 1);
      axial.push([q, r]);
    }
  }
  const faces = axial.flatMap(([q, r], own) => {
    const [east, southEast, southWest] = [
      `${q + 1} ${r}`,
      `${q} ${r + 1}`,
      `${q - 1} ${r + 1}`,
    ].map((key) => indices.get(key) ?? -1);
    return [
      [own, east, southEast],
      [own, southEast, southWest],
    ].filter((face) => !face.includes(-1));
  });
  return { points, faces };
}

/** Takes out edges in a random order, wherever two triangles are left to make a quad. */
function paired({ points, faces }: Faces, seed: number): Faces {
  const from = (edge: number, steps: number = 0): number =>
    faces[Math.floor(edge / 3)][(edge + steps) % 3];
  const edges = range(3 * faces.length);
  const byEnds = new Map(edges.map((edge) => [from(edge) * points.length + from(edge, 1), edge]));
  const key = scramble(scramble(Math.floor(seed / 2 ** 32)) ^ scramble(seed | 0));
  const ranks = edges.map((edge) => scramble(scramble(edge + 1) ^ key));
  const left = new Set(faces.keys());
  const quads: number[][] = [];
  for (const edge of edges.sort((a, b) => ranks[a] - ranks[b])) {
    const twin = byEnds.get(from(edge, 1) * points.length + from(edge));
    if (twin === undefined) continue;
    const both = [edge, twin].map((it) => Math.floor(it / 3));
    if (!both.every((face) => left.has(face))) continue;
    for (const face of both) left.delete(face);
    quads.push([from(edge), from(twin, 2), from(twin), from(edge, 2)]);
  }
  return { points, faces: [...quads, ...[...left].map((face) => faces[face])] };
}

/** A quad for each corner of each face. */
function subdivided({ points: corners, faces }: Faces): Faces {
  const points = [...corners];
  const addMean = (among: readonly number[]): number => {
    const mean = (axis: keyof Point): number =>
      among.reduce((sum, index) => sum + points[index][axis], 0) / among.length;
    return points.push({ x: mean('x'), y: mean('y') }) - 1;
  };
  const middles = new Map<number, number>();
  const middleOf = (a: number, b: number): number => {
    const key = Math.min(a, b) * corners.length + Math.max(a, b);
    return getOrInsert(middles, key, () => addMean([a, b]));
  };
  const quads = faces.flatMap((face) => {
    const centre = addMean(face);
    return face.map((corner, at) => [
      corner,
      middleOf(corner, face[(at + 1) % face.length]),
      centre,
      middleOf(corner, face.at(at - 1)!),
    ]);
  });
  return { points, faces: quads };
}

/** Each quad pulls its corners to those of the unit square that fits it best. */
function relax({ points, quads }: QuadMesh): void {
  const shares = new Float64Array(points.length / 2);
  for (const point of quads) shares[point]++;
  shares.forEach((count, point) => (shares[point] = PULL / count));
  const rails = railsOf({ points, quads });
  const pulls = new Float64Array(points.length);
  const pull = (at: number, x: number, y: number): void => {
    pulls[at] += x - points[at];
    pulls[at + 1] += y - points[at + 1];
  };
  for (let step = 0; step < RELAXATIONS; step++) {
    pulls.fill(0);
    for (let first = 0; first < quads.length; first += 4) {
      const a = 2 * quads[first];
      const b = 2 * quads[first + 1];
      const c = 2 * quads[first + 2];
      const d = 2 * quads[first + 3];
      const x = (points[a] + points[b] + points[c] + points[d]) / 4;
      const y = (points[a + 1] + points[b + 1] + points[c + 1] + points[d + 1]) / 4;
      // From the centre to the first corner: one diagonal, and the other turned onto it.
      let dx = points[a] - points[c] + points[b + 1] - points[d + 1];
      let dy = points[a + 1] - points[c + 1] - points[b] + points[d];
      const length = Math.sqrt(2 * (dx * dx + dy * dy));
      dx /= length;
      dy /= length;
      pull(a, x + dx, y + dy);
      pull(b, x - dy, y + dx);
      pull(c, x - dx, y - dy);
      pull(d, x + dy, y - dx);
    }
    for (const [point, { x, y }] of rails) {
      const along = pulls[2 * point] * x + pulls[2 * point + 1] * y;
      pulls.set([along * x, along * y], 2 * point);
    }
    for (let at = 0; at < points.length; at++) points[at] += pulls[at] * shares[at >> 1];
  }
}

/** By point of the rim: the way in which it may slide and leave the hexagon as it is. */
function railsOf(mesh: QuadMesh): Map<number, Point> {
  const rails = new Map<number, Point>();
  twinsOf(mesh.quads).twins.forEach((twin, edge) => {
    if (twin !== NO_TWIN) return;
    const ends = [edge, nextEdge(edge)].map((it) => mesh.quads[it]);
    const [from, to] = ends.map((point) => pointOf(mesh, point));
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.sqrt(dx * dx + dy * dy);
    const way = { x: dx / length, y: dy / length };
    for (const point of ends) {
      const other = rails.get(point) ?? way;
      const isCorner = other.x * way.x + other.y * way.y < 0.9;
      rails.set(point, isCorner ? ORIGIN : way);
    }
  });
  return rails;
}

/** By rows, so that a painted area is a few runs, and each with its north as far up as can be. */
function inReadingOrder(mesh: QuadMesh): Int32Array {
  const placed = Array.from({ length: countQuads(mesh) }, (_, quad) => {
    const corners = cornersOf(mesh, quad);
    const heights = corners.map(({ y }, at) => y + corners[(at + 1) % 4].y);
    const { x, y } = bilinear(corners, { x: 0.5, y: 0.5 });
    return { quad, x, row: Math.floor(y), north: heights.indexOf(Math.min(...heights)) };
  }).sort((a, b) => a.row - b.row || a.x - b.x);
  return mesh.quads.map((_, edge) => {
    const { quad, north } = placed[edge >> 2];
    return mesh.quads[4 * quad + ((north + edge) % 4)];
  });
}
