/** What keeps a mesh from being a grid. */
import { LIMITS } from '../../limits';
import { Memo } from '../../memo';
import { cornersOf, countPoints, countQuads, sharedMesh } from '../quad-mesh';
import type { QuadMesh } from '../quad-mesh';
import { nextEdge, NO_TWIN, twinsOf } from './half-edges';
import { MeshGrid } from './mesh-grid';
import { boxOf, overlap, turnsOf } from './quads';

/** Several times what the largest organic mesh has. Finding overlaps takes a step for each. */
const MOST_CLOSE_PAIRS = 2 ** 23;

const faults = new Memo<QuadMesh, string | undefined>();

/** The first fault, in words that name the quad. Each check counts on those before it. */
export function meshFault(given: QuadMesh): string | undefined {
  const mesh = sharedMesh(given);
  return faults.of(
    mesh,
    [],
    () =>
      cornerFault(mesh) ?? shapeFault(mesh) ?? joinFault(mesh) ?? overlapFault(mesh) ?? gap(mesh),
  );
}

function cornerFault(mesh: QuadMesh): string | undefined {
  const { quads } = mesh;
  const count = countPoints(mesh);
  const isUsed = new Uint8Array(count);
  for (const [edge, point] of quads.entries()) {
    const quad = edge >> 2;
    if (point < 0 || point >= count)
      return `quad ${quad} names point ${point}, and the last point is ${count - 1}`;
    if (quads.indexOf(point, 4 * quad) < edge) return `quad ${quad} names point ${point} twice`;
    isUsed[point] = 1;
  }
  return isUsed.includes(0) ? `point ${isUsed.indexOf(0)} is in no quad` : undefined;
}

function shapeFault(mesh: QuadMesh): string | undefined {
  for (let quad = 0; quad < countQuads(mesh); quad++) {
    const turns = turnsOf(cornersOf(mesh, quad));
    const wrong = turns.findIndex((turn) => !(turn > 0));
    if (wrong < 0) continue;
    const backwards = turns.filter((turn) => turn < 0).length;
    if (backwards === 4) {
      return isMostlyClockwise(mesh)
        ? `quad ${quad} runs anticlockwise: it is listed backwards, or folded over its neighbours`
        : `quad ${quad} runs anticlockwise; list each quad’s points clockwise, with y growing south`;
    }
    if (backwards === 2) return `quad ${quad} is folded: two of its sides cross`;
    const corner = backwards === 3 ? turns.findIndex((turn) => turn >= 0) : wrong;
    const shape = turns[corner] === 0 ? 'is flat' : 'is folded inwards';
    return `quad ${quad} ${shape} at point ${mesh.quads[4 * quad + corner]}; each quad must be convex`;
  }
  return undefined;
}

function isMostlyClockwise(mesh: QuadMesh): boolean {
  let balance = 0;
  for (let quad = 0; quad < countQuads(mesh); quad++)
    balance += Math.sign(turnsOf(cornersOf(mesh, quad))[0]);
  return balance >= 0;
}

function joinFault({ quads }: QuadMesh): string | undefined {
  const { twins, clash } = twinsOf(quads);
  if (clash) {
    const [a, b] = clash;
    const edge = `the edge from point ${quads[a]} to point ${quads[nextEdge(a)]}`;
    return `quads ${a >> 2} and ${b >> 2} lie on the same side of ${edge}, so the mesh is not manifold`;
  }
  // The rim of a manifold passes a point only once.
  const rimQuads = new Map<number, number>();
  for (const [edge, point] of quads.entries()) {
    if (twins[edge] !== NO_TWIN) continue;
    const other = rimQuads.get(point);
    if (other !== undefined)
      return `quads ${other} and ${edge >> 2} touch only at point ${point}, so the mesh is not manifold`;
    rimQuads.set(point, edge >> 2);
  }
  return undefined;
}

function overlapFault(mesh: QuadMesh): string | undefined {
  const { extent, index, inPlane } = MeshGrid.of(mesh).geometry;
  if (!(Math.max(extent.width, extent.height) <= LIMITS.mapSide))
    return `it is more than ${LIMITS.mapSide} times as long as an average quad is wide`;
  if (index().isCrowded(MOST_CLOSE_PAIRS))
    return 'too many of its quads lie close together; make them more alike in size and shape';
  for (let quad = 0; quad < countQuads(mesh); quad++) {
    const corners = cornersOf(inPlane, quad);
    const other = index()
      .near(boxOf(corners))
      .find((it) => it > quad && overlap(corners, cornersOf(inPlane, it)));
    if (other !== undefined) return `quads ${quad} and ${other} overlap`;
  }
  return undefined;
}

function gap(mesh: QuadMesh): string | undefined {
  const { twins } = twinsOf(mesh.quads);
  const reached = new Set([0]);
  for (const quad of reached)
    for (const twin of twins.subarray(4 * quad, 4 * quad + 4))
      if (twin !== NO_TWIN) reached.add(twin >> 2);
  let stray = 0;
  while (reached.has(stray)) stray++;
  if (stray === countQuads(mesh)) return undefined;
  return `quad ${stray} is not connected to quad 0; neighbours must share two points`;
}
