/** Hexagons or diamonds in staggered rows or columns, numbered by rows. Opposite edges may join. */
import { groupBy } from '../../collections';
import { contains, indexAt, pointAt, wrapped } from '../../points';
import type { Point } from '../../points';
import type { CellType, Side } from '../cell-type';
import type { GridFeature } from '../features';
import { COMPASS_BORDERS, Grid } from '../grid';
import type { BorderName, HalfEdge, Lattice, SeamRun, Stagger } from '../grid';
import { StaggeredGeometry } from './staggered-geometry';

export class StaggeredGrid extends Grid {
  readonly borders = COMPASS_BORDERS;
  readonly noun = 'a hexagonal or staggered map';
  readonly lacks: readonly GridFeature[] = ['patterns', 'sideView'];
  readonly facesOpposite = true;
  readonly lattice = undefined;
  readonly cellCount: number;
  readonly geometry: StaggeredGeometry;
  private runs?: readonly SeamRun[];
  private outlines?: ReadonlyMap<BorderName, readonly HalfEdge[]>;

  constructor(
    readonly cellType: CellType,
    readonly rows: Lattice,
    stagger: Stagger,
    pitch: number,
  ) {
    super();
    this.cellCount = rows.width * rows.height;
    this.geometry = new StaggeredGeometry(cellType, rows, stagger, pitch);
  }

  contains(place: Point): boolean {
    return contains(this.rows, place);
  }

  indexOf(place: Point): number {
    return indexAt(this.rows, place);
  }

  placeOf(cell: number): Point {
    return pointAt(this.rows, cell);
  }

  neighbour(cell: number, side: Side): HalfEdge | undefined {
    const place = this.stepFrom(cell, side);
    if (this.borderLeftAt(place, this.rows)) return undefined;
    return { cell: this.indexOf(wrapped(this.rows, place)), side: this.cellType.opposite(side) };
  }

  seamRuns(): readonly SeamRun[] {
    return (this.runs ??= [...this.runsByRow()]);
  }

  /** Between its first and last cell, a row has one offset, or one for each parity of the column. */
  private *runsByRow(): Iterable<SeamRun> {
    const { width, height } = this.rows;
    const step = this.geometry.hasRows ? 1 : 2;
    const inner = [1, 2].slice(0, step).filter((x) => x < width - 1);
    const spans = [
      ...[...new Set([0, width - 1])].map((x) => ({ start: x, end: x + 1 })),
      ...inner.map((start) => ({ start, end: width - 1 })),
    ];
    for (let first = 0; first < width * height; first += width) {
      for (const side of this.cellType.forwardSides) {
        for (const { start, end } of spans) {
          const [from, to] = [first + start, first + end];
          const far = this.neighbour(from, side);
          if (far) yield { from, to, step, offset: far.cell - from, side, facing: far.side };
        }
      }
    }
  }

  outline(border: BorderName): readonly HalfEdge[] {
    this.outlines ??= groupBy(
      this.geometry
        .outline({ x: 0, y: 0, width: this.rows.width, height: this.rows.height })
        .map(({ first }) => ({ cell: this.indexOf(first), side: first.side })),
      ({ cell, side }) => this.borderFacedBy(cell, side),
    );
    return this.outlines.get(border) ?? [];
  }

  isOnOutline(cell: number, side: Side): boolean {
    return !this.contains(this.stepFrom(cell, side));
  }

  borderFacedBy(cell: number, side: Side): BorderName {
    const place = this.stepFrom(cell, side);
    const left = this.borderLeftAt(place, this.rows) ?? this.borderLeftAt(place);
    if (left) return left;
    // Within the map, a slanted side belongs to the border that it has along a whole row or column.
    const { x, y } = this.geometry.step(this.placeOf(cell), side);
    if (this.geometry.hasRows ? y !== 0 : x === 0) return y < 0 ? 'north' : 'south';
    return x < 0 ? 'west' : 'east';
  }

  /** Leaving the rows counts first. */
  private borderLeftAt({ x, y }: Point, wraps?: Lattice): BorderName | undefined {
    const { width, height } = this.rows;
    if (!wraps?.wrapsY && (y < 0 || y >= height)) return y < 0 ? 'north' : 'south';
    if (!wraps?.wrapsX && (x < 0 || x >= width)) return x < 0 ? 'west' : 'east';
    return undefined;
  }

  private stepFrom(cell: number, side: Side): Point {
    const place = this.placeOf(cell);
    const { x, y } = this.geometry.step(place, side);
    return { x: place.x + x, y: place.y + y };
  }
}
