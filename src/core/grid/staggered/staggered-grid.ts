/** Hexagons or diamonds in staggered rows or columns, numbered by rows. Opposite edges may join. */
import { groupBy } from '../../groups';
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

  *seamRuns(): Iterable<SeamRun> {
    const { width, height } = this.rows;
    for (let first = 0; first < width * height; first += width) {
      for (const side of this.cellType.forwardSides) {
        const facing = this.cellType.opposite(side);
        const offsetAt = (cell: number): number | undefined => {
          const far = this.neighbour(cell, side);
          return far && far.cell - cell;
        };
        // Between its first and last cell, a row has one offset for each parity of the column.
        const inner = [
          offsetAt(first + Math.min(2, width - 1)),
          offsetAt(first + Math.min(1, width - 1)),
        ];
        const isEven = width > 3 && inner[0] === inner[1];
        for (let x = 0, end = 1; x < width; x = end++) {
          const isInner = width > 3 && x > 0 && x < width - 1;
          if (isInner && isEven) end = width - 1;
          const offset = isInner ? inner[x & 1] : offsetAt(first + x);
          if (offset !== undefined)
            yield { from: first + x, to: first + end, offset, side, facing };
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
