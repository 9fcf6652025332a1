/** Quads that meet in any way. Quad `q` is the place `{ x: q, y: 0 }`. */
import { Memo } from '../../memo';
import type { Point } from '../../points';
import type { Side } from '../cell-type';
import type { GridFeature } from '../features';
import { Grid, RIM } from '../grid';
import type { BorderName, HalfEdge, SeamRun } from '../grid';
import { countQuads, sharedMesh } from '../quad-mesh';
import type { QuadMesh } from '../quad-mesh';
import { SQUARE } from '../square/square-cell';
import { NO_TWIN, twinsOf } from './half-edges';
import { MeshGeometry } from './mesh-geometry';

const grids = new Memo<QuadMesh, MeshGrid>();
const runs = new Memo<Int32Array, SeamRun[]>();

export class MeshGrid extends Grid {
  readonly cellType = SQUARE;
  readonly borders = [RIM];
  readonly noun = 'an irregular mesh';
  readonly lacks: readonly GridFeature[] = [
    'patterns',
    'sideView',
    'wrap',
    'endless',
    'plans',
    'likeness',
    'stamps',
    'mirror',
    'resize',
  ];
  readonly facesOpposite = false;
  readonly rows = undefined;
  readonly lattice = undefined;
  readonly cellCount: number;
  readonly geometry: MeshGeometry;
  private readonly twins: Int32Array;
  private rim?: readonly HalfEdge[];

  private constructor(readonly mesh: QuadMesh) {
    super();
    this.cellCount = countQuads(mesh);
    this.geometry = new MeshGeometry(mesh);
    this.twins = twinsOf(mesh.quads).twins;
  }

  /** Equal meshes have the same grid. */
  static of(mesh: QuadMesh): MeshGrid {
    const shared = sharedMesh(mesh);
    return grids.of(shared, [], () => new MeshGrid(shared));
  }

  contains({ x, y }: Point): boolean {
    return y === 0 && x >= 0 && x < this.cellCount;
  }

  indexOf({ x }: Point): number {
    return x;
  }

  placeOf(cell: number): Point {
    return { x: cell, y: 0 };
  }

  override nameOf({ x }: Point): string {
    return `quad ${x}`;
  }

  neighbour(cell: number, side: Side): HalfEdge | undefined {
    const twin = this.twins[4 * cell + SQUARE.directionOf(side)];
    return twin === NO_TWIN ? undefined : { cell: twin >> 2, side: SQUARE.sides[twin & 3] };
  }

  seamRuns(): readonly SeamRun[] {
    return runs.of(this.twins, [], () =>
      [...this.twins].flatMap((twin, edge) => {
        if (twin < edge) return [];
        const [from, side, facing] = [edge >> 2, SQUARE.sides[edge & 3], SQUARE.sides[twin & 3]];
        return { from, to: from + 1, offset: (twin >> 2) - from, side, facing };
      }),
    );
  }

  outline(): readonly HalfEdge[] {
    return (this.rim ??= this.geometry.rim().map(({ x, side }) => ({ cell: x, side })));
  }

  isOnOutline(cell: number, side: Side): boolean {
    return !this.neighbour(cell, side);
  }

  borderFacedBy(): BorderName {
    return RIM;
  }
}
