/** The cells that a tile covers, and how its edges spread over their outline. */
import type { CellType, Orientation, Side, SideOffset, Symmetry } from '../../grid/cell-type';
import { isCap } from '../../grid/cube/cube-cell';
import type { CellSide, Grid, Tiling } from '../../grid/grid';
import { gridOfKind, kindOf, planSizeOf } from '../../grid/grids';
import type { GridKind } from '../../grid/grids';
import { folded, unfolded } from '../../grid/levels';
import type { LevelPlace, StackedSize } from '../../grid/levels';
import { LIMITS } from '../../limits';
import { Memo } from '../../memo';
import { clamp, greatestCommonDivisor } from '../../numbers';
import { contains, indexAt, ORIGIN, samePoint, sameSize } from '../../points';
import type { Point, Size } from '../../points';
import {
  areaAt,
  areaOf,
  areaPredicate,
  boundsOf,
  cellsIn,
  clipped,
  flagsOf,
  shifted,
} from '../areas';
import type { Tile } from '../model';
import { levelMover, packed } from '../moves';
import type { SegmentPlace } from './segments';

/** What decides which cells a tile covers. */
export type TileCells = Pick<Tile<unknown>, 'size' | 'holes'>;

const ONE_CELL: Size = { width: 1, height: 1 };

/** The cells of a tile in one orientation: a small map of its grid, in the grid's usual stagger. */
export class Footprint {
  readonly cellType: CellType;
  /** Of that small map, holes included. */
  readonly grid: Grid;
  /** The covered ones, in reading order from the lowest level. */
  readonly cells: readonly Point[];
  /** By place: its index in `cells`, or -1 for a hole. */
  private readonly indices: Int32Array;
  private readonly turns: Footprint[] = [];
  private readonly lanes: Record<Side, readonly number[] | undefined> = {};
  private knownRim?: readonly RimSide[];
  private knownJoints?: readonly (readonly Joint[])[];

  /** `places` has the place here of each of the cells as drawn. */
  constructor(
    private readonly kind: GridKind,
    readonly size: StackedSize,
    private readonly places: readonly Point[],
    readonly orientation: Orientation = 0,
    private readonly source?: Footprint,
  ) {
    this.cellType = kind.cellType;
    this.grid = gridOfKind(kind, size);
    this.cells = places.toSorted((a, b) => a.y - b.y || a.x - b.x);
    this.indices = new Int32Array(size.width * size.height).fill(-1);
    this.cells.forEach((cell, index) => (this.indices[indexAt(size, cell)] = index));
  }

  get drawn(): Footprint {
    return this.source ?? this;
  }

  /** The most rows, columns or levels that it spans on any map of its grid. */
  get span(): number {
    const { width, height } = planSizeOf(this.size);
    return this.cellType.fillsBox ? Math.max(width, height, this.grid.levels) : width + height - 1;
  }

  /** A place as names and games have it. */
  offsetOf(place: Point): LevelPlace {
    return unfolded(this.size, place);
  }

  /** The reverse of `offsetOf`. */
  placeOf(offset: LevelPlace): Point {
    return folded(this.size, offset);
  }

  /** In `cells`, or -1. */
  indexOf(place: Point): number {
    return contains(this.size, place) ? this.indices[indexAt(this.size, place)] : -1;
  }

  covers(place: Point): boolean {
    return this.indexOf(place) >= 0;
  }

  /** The tile's own cell on that side of another, if it has one. */
  beside(cell: Point, side: Side): Point | undefined {
    const far = this.grid.across({ ...cell, side });
    return far && this.covers(far) ? { x: far.x, y: far.y } : undefined;
  }

  /** Another on the same grid. The cells must be packed, and may repeat. */
  over(size: StackedSize, cells: readonly Point[]): Footprint {
    return new Footprint(this.kind, size, cellsIn(areaOf(size, flagsOf(size, areaAt(cells)))));
  }

  /** The same tile, turned further. */
  turned(turn: Orientation): Footprint {
    const [{ drawn }, orientation] = [this, this.cellType.compose(this.orientation, turn)];
    if (orientation === 0) return drawn;
    return (drawn.turns[orientation] ??= drawn.turnedAnew(orientation));
  }

  /** Where one of its cells lies in `turned(turn)`. */
  turnedCell(cell: Point, turn: Orientation): Point {
    return this.turned(turn).places[this.places.findIndex((it) => samePoint(it, cell))];
  }

  /** Where one of its cells lies in the tile as drawn. */
  drawnCell(cell: Point): Point {
    return this.turnedCell(cell, this.cellType.inverse(this.orientation));
  }

  /**
   * A side's segments are spread over its stretches. There is one for each straight line of cells
   * that runs out through that side: on squares, for each column or row.
   */
  stretchCount(side: Side): number {
    return this.lanesOut(side).length;
  }

  /** The stretch whose sockets a cell has on that side, counted clockwise. */
  stretchAt(cell: Point, side: Side): number {
    return this.lanesOut(side).indexOf(this.laneOf(cell, side));
  }

  /** For each stretch of a side: the nearest one of the same tile before its cells were changed. */
  stretchesIn(before: Footprint, side: Side): number[] {
    const old = before.lanesOut(side);
    return this.lanesOut(side).map((lane) => {
      const distances = old.map((it) => Math.abs(it - lane));
      return distances.indexOf(Math.min(...distances));
    });
  }

  /** A face's rows are spread over its tiers: the levels, or on the top and the bottom the rows. */
  tierCount(side: Side): number {
    return isCap(side) ? this.grid.rowsPerLevel : this.grid.levels;
  }

  /** Counted as a face's rows are, from the top or the north. */
  tierAt(cell: Point, side: Side): number {
    const { y, z = 0 } = this.offsetOf(cell);
    return isCap(side) ? y : this.grid.levels - 1 - z;
  }

  /** As `stretchesIn`. */
  tiersIn(before: Footprint, side: Side): number[] {
    const [count, old] = [this.tierCount(side), before.tierCount(side)];
    const added = isCap(side) ? 0 : count - old;
    return Array.from({ length: count }, (_, tier) => clamp(tier - added, 0, old - 1));
  }

  /** One cell's share of one of the tile's edges. The rim of a hole has the side that it faces. */
  edgeAt<T>(cell: Point, side: Side, edge: readonly T[]): readonly T[] {
    const { cellType } = this;
    const rows = stretchOf(cellType.rowsOf(edge), this.tierAt(cell, side), this.tierCount(side));
    const [stretch, count] = [this.stretchAt(cell, side), this.stretchCount(side)];
    return cellType.edgeOfRows(rows.map((row) => stretchOf(row, stretch, count)));
  }

  /** How many segments a side has with `perCell` for each cell, or as many as the limit allows. */
  segmentsFor(side: Side, perCell: number): number {
    const count = this.stretchCount(side);
    return count * Math.min(perCell, Math.floor(LIMITS.segments / count));
  }

  /** The covered cell nearest to each stretch of a side, clockwise. None where there are only holes. */
  outermostCells(side: Side): (Point | undefined)[] {
    const depthOf = (cell: Point): number => this.seenFrom(side, cell).depth;
    const cells = this.cells.toSorted((a, b) => depthOf(a) - depthOf(b));
    return this.lanesOut(side).map((lane) => cells.find((it) => this.laneOf(it, side) === lane));
  }

  /** The segment on the tile's outline that is nearest to a point of the small map's plane. */
  nearestSegment(edges: Tile['edges'], point: Point): SegmentPlace {
    const { geometry } = this.grid;
    let [best, least] = [{ side: this.cellType.sides[0], index: 0 }, Infinity];
    for (const near of this.rim) {
      const seen = this.cellType.seenFrom(near.side, geometry.toTile(near, point));
      const along = clamp(seen.along, 1e-6, 1 - 1e-6);
      const distance = Math.hypot(seen.along - along, seen.depth);
      if (distance >= least) continue;
      const share = (near.stretch + along) / this.stretchCount(near.side);
      best = { side: near.side, index: Math.floor(share * edges[near.side].length) };
      least = distance;
    }
    return best;
  }

  /** The sides of its cells that face no other of them, but for tops and bottoms. */
  get rim(): readonly RimSide[] {
    return (this.knownRim ??= this.cells.flatMap((cell) =>
      this.cellType.plan.sides
        .filter((side) => !this.beside(cell, side))
        .map((side) => ({ ...cell, side, stretch: this.stretchAt(cell, side) })),
    ));
  }

  /** For each of `cells`, the others that it touches. */
  get joints(): readonly (readonly Joint[])[] {
    return (this.knownJoints ??= this.cells.map((cell) =>
      this.cellType.sides.flatMap((side) => {
        const next = this.beside(cell, side);
        return next ? { side, to: this.indexOf(next) } : [];
      }),
    ));
  }

  /** What keeps it from being one piece with that symmetry, if anything does. */
  faultWith(symmetry: Symmetry): string | undefined {
    if (this.cells.length === 0) return 'its holes leave no cell';
    const joined = new Set([0]);
    for (const index of joined) for (const { to } of this.joints[index]) joined.add(to);
    if (joined.size < this.cells.length) return 'its holes cut it in two';
    const isSymmetric = this.cellType.symmetries[symmetry]
      .map((same) => this.turned(same))
      .every(
        ({ size, cells }) => sameSize(size, this.size) && cells.every((it) => this.covers(it)),
      );
    return isSymmetric ? undefined : `its footprint does not have the symmetry "${symmetry}"`;
  }

  /** What turns as a whole. A rectangle of hexagons is no rectangle once turned, so there holes do not count. */
  private get frame(): readonly Point[] {
    return this.grid.plan.lattice ? cellsIn([{ ...ORIGIN, ...this.size }]) : this.cells;
  }

  private turnedAnew(orientation: Orientation): Footprint {
    const { grid, frame } = this;
    const turned = [...this.places, ...frame].map(levelMover(grid, ORIGIN, ORIGIN, orientation));
    const { size, places } = packed(grid, turned);
    return new Footprint(this.kind, size, places.slice(0, this.places.length), orientation, this);
  }

  private lanesOut(side: Side): readonly number[] {
    return (this.lanes[side] ??= [
      ...new Set(this.frame.map((cell) => this.laneOf(cell, side))),
    ].sort((a, b) => a - b));
  }

  /** The same for the cells of one line. It counts half sides, so that it is a whole number. */
  private laneOf(cell: Point, side: Side): number {
    return isCap(side) ? 2 * cell.x : Math.round(2 * this.seenFrom(side, cell).along);
  }

  private seenFrom(side: Side, cell: Point): SideOffset {
    const { geometry } = this.grid.plan;
    const centre = geometry.centre(this.grid.onLevel(cell, 0));
    return this.cellType.seenFrom(side, geometry.toTile(ORIGIN, centre));
  }
}

export interface RimSide extends CellSide {
  /** Of the tile's side of the same name. */
  readonly stretch: number;
}

interface Joint {
  readonly side: Side;
  /** An index into the footprint's cells. */
  readonly to: number;
}

const footprints = new Memo<Size, Footprint>(4);

/** The same object for the same tile, until its size or holes change. */
export function footprintOn(
  setting: Pick<Tiling, 'grid'>,
  tile: TileCells,
  orientation: Orientation = 0,
): Footprint {
  const [kind, given] = [kindOf(setting), footprintOf(tile)];
  return footprints
    .of(given, [kind, tile.holes], () => {
      const { width, height, levels = 1 } = given;
      const size = { width, height, ...(levels > 1 && { levels }) };
      return new Footprint(kind, size, coveredCells(tile));
    })
    .turned(orientation);
}

export function isBig({ size }: TileCells): boolean {
  return size !== undefined && size.width * size.height > 1;
}

/** As drawn. */
export function footprintOf({ size = ONE_CELL }: TileCells): NonNullable<TileCells['size']> {
  return size;
}

/** As drawn, in reading order. */
export function coveredCells(tile: TileCells): Point[] {
  const isHole = areaPredicate(clipped(tile.holes ?? [], footprintOf(tile)));
  return cellsIn([{ x: 0, y: 0, ...footprintOf(tile) }]).filter((cell) => !isHole(cell));
}

/** The `size` and `holes` of a tile that covers these cells, and the corner of their bounds. */
export function footprintOver(cells: readonly Point[]): TileCells & { corner: Point } {
  const { x, y, ...size } = boundsOf(areaAt(cells));
  const covered = flagsOf(size, areaAt(shifted(cells, { x: -x, y: -y })));
  const holes = areaOf(
    size,
    covered.map((flag) => 1 - flag),
  );
  return { corner: { x, y }, size, ...(holes.length > 0 && { holes }) };
}

/** The edges of a side's cells, clockwise, as one edge of equal segments. */
export function joinedEdge<T>(stretches: readonly (readonly T[])[]): T[] {
  const exact = stretches.reduce(
    (all, { length }) => (all * length) / greatestCommonDivisor(all, length),
    1,
  );
  const each = Math.min(exact, Math.floor(LIMITS.segments / stretches.length));
  return stretches.flatMap((edge) =>
    Array.from({ length: each }, (_, at) => edge[Math.floor(((at + 0.5) * edge.length) / each)]),
  );
}

/** The nth of `count` equal stretches of an edge, as equal segments. */
export function stretchOf<T>(edge: readonly T[], index: number, count: number): T[] {
  const length = edge.length / greatestCommonDivisor(edge.length, count);
  const stretch = Array.from(
    { length },
    (_, at) => edge[Math.floor(((index * length + at) * edge.length) / (count * length))],
  );
  return stretch.every((segment) => segment === stretch[0]) ? [stretch[0]] : stretch;
}
