/** Cuts a mesh just inside a face of a cell, and samples where it is solid, and in what colour. */
import type { Side } from '../../grid/cell-type';
import { CUBE, DOWN, UP } from '../../grid/cube/cube-cell';
import type { Surface } from '../../models/model';
import { surfaceColor } from '../../render/voxelise';
import { CLEAR } from '../../pixels/color';
import type { Color } from '../../pixels/color';

/** Along the face's rows, down its columns, and into the cell. */
type FacePoint = readonly [u: number, v: number, depth: number];
/** Of a triangle's three corners. */
type Blend = readonly number[];

interface Triangle {
  readonly corners: readonly FacePoint[];
  readonly normal: FacePoint;
  readonly surface: Surface;
  /** Among the surface's indices. */
  readonly start: number;
}

/** Visits the triangles whose nearest corner is no deeper than that. */
type TriangleVisitor = (depth: number, visit: (triangle: Triangle) => void) => void;

/** Where a line of samples passes through the surface. */
interface Crossing {
  readonly at: number;
  /** 1 if the line leaves the solid there, and -1 if it enters. */
  readonly leaves: number;
  readonly color: Color;
}

/** Where the samples lie, rising from 0 to 1: the columns, then the rows. */
export type SampleLines = readonly [readonly number[], readonly number[]];

export interface CellPlace {
  readonly x: number;
  readonly y: number;
  readonly level: number;
}

/** Not a round number, so that no vertex lies in the cut. */
const INSET = 0.00213;
/** What is still solid this far outside the cell hangs over the face, and does not join there. */
const OUTSET = -0.0317;

/** `surfaces` are in cell units. The samples are listed as a face's patches are. */
export function meshSection(
  surfaces: readonly Surface[],
  levelHeight: number,
  cell: CellPlace,
  side: Side,
  lines: SampleLines,
): Color[] {
  const forEachTriangle = triangleVisitor(surfaces, levelHeight, cell, side);
  const triangles: Triangle[] = [];
  forEachTriangle(INSET, (it) => triangles.push(it));
  const [within, beyond] = [INSET, OUTSET].map((depth) => cut(triangles, depth, lines));
  const flush = triangles.filter(({ corners }) => corners.every((it) => Math.abs(it[2]) < INSET));
  for (const it of flush)
    forEachCovered(it, lines, (at, blend) => (within[at] ||= colorAt(it, blend)));
  if (within.every((color) => color === CLEAR))
    return behindSurface(forEachTriangle, lines) ?? within;
  return within.map((color, at) =>
    around(at, lines[0].length).some((it) => beyond[it]) ? CLEAR : color,
  );
}

function triangleVisitor(
  surfaces: readonly Surface[],
  height: number,
  cell: CellPlace,
  side: Side,
): TriangleVisitor {
  const pointOf = ({ positions }: Surface, vertex: number): FacePoint => {
    const x = positions[3 * vertex] - cell.x;
    const y = positions[3 * vertex + 2] - cell.y;
    const up = positions[3 * vertex + 1] / height - cell.level;
    if (side === UP || side === DOWN) return [x, y, side === UP ? 1 - up : up];
    const { along, depth } = CUBE.seenFrom(side, { x, y });
    return [along, 1 - up, depth];
  };
  // The axes of every face but the top are left-handed.
  const hand = side === UP ? 1 : -1;
  const cross = (a: FacePoint, b: FacePoint, c: FacePoint, i: number, j: number): number =>
    hand * ((b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]));
  return (depth, visit) => {
    for (const surface of surfaces) {
      const { indices } = surface;
      for (let start = 0; start < indices.length; start += 3) {
        const a = pointOf(surface, indices[start]);
        const b = pointOf(surface, indices[start + 1]);
        const c = pointOf(surface, indices[start + 2]);
        if (Math.min(a[2], b[2], c[2]) > depth) continue;
        const normal = [cross(a, b, c, 1, 2), cross(a, b, c, 2, 0), cross(a, b, c, 0, 1)] as const;
        visit({ corners: [a, b, c], normal, surface, start });
      }
    }
  };
}

function colorAt({ surface, start }: Triangle, blend: Blend): Color {
  return surfaceColor(surface, start, blend[1], blend[2]);
}

/**
 * A sample is solid if rays from it, in all four directions, leave the surface more often than they
 * enter. That also holds for an open mesh, such as terrain that has only a top.
 */
function cut(triangles: readonly Triangle[], depth: number, lines: SampleLines): Color[] {
  const { length } = lines[0];
  const crossings = crossingsOf(triangles, depth, lines);
  const winding = new Int32Array(length * length);
  const outline = new Array<Color>(length * length).fill(CLEAR);
  let filler = CLEAR;
  // Columns come last, and upward surfaces last in them, so that the colour on top wins.
  for (const axis of [0, 1]) {
    const stops = lines[axis];
    for (const [line, found] of crossings[axis].entries()) {
      const sampleAt = (stop: number): number =>
        axis === 0 ? line * length + stop : stop * length + line;
      for (const { at, leaves, color } of found.sort(
        (a, b) => b.leaves - a.leaves || b.at - a.at,
      )) {
        const before = stops.filter((stop) => stop < at).length;
        for (let stop = 0; stop < length; stop++)
          winding[sampleAt(stop)] += stop < before ? leaves : -leaves;
        filler = color || filler;
        if (at < -INSET || at > 1 + INSET) continue;
        // Marking the sample behind each crossing keeps what is thinner than a sample.
        const behind = Math.min(length - 1, Math.max(0, leaves > 0 ? before - 1 : before));
        outline[sampleAt(behind)] = color;
      }
    }
  }
  // Where no ray meets anything, as behind an inner corner, a sample is as its neighbours are.
  const solid = new Set([...winding.keys()].filter((at) => winding[at] > 0));
  const isUnseen = (at: number): boolean =>
    crossings[0][Math.floor(at / length)].length + crossings[1][at % length].length === 0;
  for (const at of solid) for (const next of around(at, length).filter(isUnseen)) solid.add(next);
  return outline.map((color, at) => color || (solid.has(at) ? filler : CLEAR));
}

/** A sample and the four next to it. */
function around(at: number, length: number): number[] {
  const column = at % length;
  return [
    at,
    at - length,
    at + length,
    column > 0 ? at - 1 : at,
    column < length - 1 ? at + 1 : at,
  ].filter((it) => it >= 0 && it < length * length);
}

/** For the rows and then the columns of samples. */
function crossingsOf(
  triangles: readonly Triangle[],
  depth: number,
  lines: SampleLines,
): Crossing[][][] {
  const crossings = lines.map((stops) => stops.map((): Crossing[] => []));
  for (const triangle of triangles) {
    const ends = endsOfCut(triangle, depth);
    if (ends.length < 2) continue;
    const [from, to] = ends.map((blend) => pointAt(triangle, blend));
    for (const axis of [0, 1]) {
      const across = 1 - axis;
      for (let line = 0; line < lines[across].length; line++) {
        const place = lines[across][line];
        if (from[across] < place === to[across] < place) continue;
        const share = (place - from[across]) / (to[across] - from[across]);
        crossings[axis][line].push({
          at: from[axis] + share * (to[axis] - from[axis]),
          leaves: Math.sign(triangle.normal[axis]),
          color: colorAt(
            triangle,
            ends[0].map((it, at) => it + share * (ends[1][at] - it)),
          ),
        });
      }
    }
  }
  return crossings;
}

function endsOfCut({ corners }: Triangle, depth: number): Blend[] {
  const ends: Blend[] = [];
  for (let from = 0; from < 3; from++) {
    const to = (from + 1) % 3;
    const [near, far] = [corners[from][2], corners[to][2]];
    if (near < depth === far < depth) continue;
    const share = (depth - near) / (far - near);
    ends.push([0, 1, 2].map((at) => (at === from ? 1 - share : at === to ? share : 0)));
  }
  return ends;
}

function pointAt({ corners: [a, b, c] }: Triangle, blend: Blend): number[] {
  return [0, 1, 2].map((axis) => a[axis] * blend[0] + b[axis] * blend[1] + c[axis] * blend[2]);
}

/** A face that no triangle reaches is solid if it sees only the back of an open mesh, out to its edge. */
function behindSurface(forEachTriangle: TriangleVisitor, lines: SampleLines): Color[] | undefined {
  const { length } = lines[0];
  const nearest = new Map<number, { depth: number; triangle: Triangle; blend: Blend }>();
  forEachTriangle(Infinity, (triangle) => {
    forEachCovered(triangle, lines, (at, blend) => {
      // Of two that touch, as a trunk does the ground, the back counts.
      const depth = pointAt(triangle, blend)[2] - (triangle.normal[2] > 0 ? INSET : 0);
      if (depth > 0 && depth < (nearest.get(at)?.depth ?? 1))
        nearest.set(at, { depth, triangle, blend });
    });
  });
  const seen = [...nearest.values()];
  const reachesEdge = [...nearest.keys()].some((at) => new Set(around(at, length)).size < 5);
  if (!reachesEdge || seen.some(({ triangle }) => triangle.normal[2] < 0)) return undefined;
  return new Array<Color>(length * length).fill(colorAt(seen[0].triangle, seen[0].blend));
}

/** The samples that a triangle hides, seen straight into the face. */
function forEachCovered(
  { corners: [a, b, c] }: Triangle,
  [columns, rows]: SampleLines,
  visit: (sample: number, blend: Blend) => void,
): void {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  if (Math.abs(area) < 1e-12) return;
  const [top, bottom] = [Math.min(a[1], b[1], c[1]), Math.max(a[1], b[1], c[1])];
  for (let row = 0; row < rows.length; row++) {
    if (rows[row] < top || rows[row] > bottom) continue;
    for (let column = 0; column < columns.length; column++) {
      // Nudged, so that a sample on a quad's diagonal lies in one of its triangles only.
      const u = columns[column] + 1e-5 - a[0];
      const v = rows[row] + 3e-6 - a[1];
      const second = (u * (c[1] - a[1]) - v * (c[0] - a[0])) / area;
      const third = (v * (b[0] - a[0]) - u * (b[1] - a[1])) / area;
      if (second >= 0 && third >= 0 && second + third <= 1)
        visit(row * columns.length + column, [1 - second - third, second, third]);
    }
  }
}
