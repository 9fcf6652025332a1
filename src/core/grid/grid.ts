/** The cells of a map, numbered from 0, and which of them lie side by side. */
import { InputError } from '../errors';
import { samePoint } from '../points';
import type { Point, Rect, Size } from '../points';
import { placeOf } from '../words';
import type { CellType, Side } from './cell-type';
import { GRID_FEATURES } from './features';
import type { GridFeature } from './features';
import type { Geometry } from './geometry';
import { splitByLevel } from './levels';
import type { QuadMesh } from './quad-mesh';

export const NO_CELL = -1;

export const WRAPS = ['none', 'x', 'y', 'both'] as const;
export type Wrap = (typeof WRAPS)[number];

export const GRID_NAMES = ['square', 'isometric', 'hex-pointy', 'hex-flat', 'cube'] as const;
export type GridName = (typeof GRID_NAMES)[number];

/** Which rows lie half a cell further east, or which columns half a cell further south. */
export const STAGGERS = ['odd-rows', 'even-rows', 'odd-columns', 'even-columns'] as const;
export type Stagger = (typeof STAGGERS)[number];

/** How cells are laid. `tilingOf` copies it. */
export interface Tiling {
  /** The tileset's, which the file does not repeat. Without one, squares. */
  readonly grid?: GridName;
  /** Without one, the grid's usual way. */
  readonly stagger?: Stagger;
  /** In place of rows and columns. The map is then one row, with a cell for each quad. */
  readonly mesh?: QuadMesh;
  /** Of cubes. The map's `height` then counts the rows of all levels. Without it, 1. */
  readonly levels?: number;
}

/** What a map says about its grid. */
export interface GridShape extends Size, Tiling {
  readonly wrap?: Wrap;
  /** Of a rectangle of an endless map: where it lies, in cells that are `scale` to one of its own. */
  readonly piece?: Point;
  readonly scale?: number;
}

/** Rows and columns of cells, numbered by rows. */
export interface Lattice extends Size {
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
  /** If it is part of an endless one: where its first cell lies. */
  readonly origin?: Point;
}

/** Those of one level. */
export function rowsOf({ width, height, levels = 1, wrap }: GridShape): Lattice {
  const [wrapsX, wrapsY] = [wrap === 'x' || wrap === 'both', wrap === 'y' || wrap === 'both'];
  return { width, height: height / levels, wrapsX, wrapsY };
}

/** One of a grid's `borders`: a part of the map's outline that can be given a socket. */
export type BorderName = string;

/** The borders of a map that has rows and columns. */
export const COMPASS_BORDERS = ['north', 'east', 'south', 'west'] as const;

/** The one border of a mesh. In the file of any other map, it stands for those that are not named. */
export const RIM = 'rim';

/** One side of a cell, by the cell's index. */
export interface HalfEdge {
  readonly cell: number;
  readonly side: Side;
}

/** One side of a cell, by the cell's place, as documents give it. */
export interface CellSide extends Point {
  readonly side: Side;
}

/**
 * The cells from `from` up to `to` each have a neighbour on `side`, `offset` cells further on,
 * which faces them with `facing`. Runs let a loop over millions of seams do without look-ups.
 */
export interface SeamRun {
  readonly from: number;
  readonly to: number;
  /** From one of its cells to the next. Without it, 1. */
  readonly step?: number;
  readonly offset: number;
  readonly side: Side;
  readonly facing: Side;
}

export abstract class Grid {
  abstract readonly cellType: CellType;
  abstract readonly geometry: Geometry;
  abstract readonly cellCount: number;
  abstract readonly borders: readonly BorderName[];
  /** Whether every neighbour faces a cell with the opposite side. On a mesh it may be any. */
  abstract readonly facesOpposite: boolean;
  /** A mesh has none. With levels, only the `plan` has. */
  abstract readonly rows: Lattice | undefined;
  /** Only where each cell has the four neighbours that it has among squares. */
  abstract readonly lattice: Lattice | undefined;

  /** For messages: "on …". */
  abstract readonly noun: string;
  abstract readonly lacks: readonly GridFeature[];

  abstract contains(place: Point): boolean;
  abstract indexOf(place: Point): number;
  abstract placeOf(cell: number): Point;

  /** The cell on that side, and the side with which it faces back. Nothing where the map ends. */
  abstract neighbour(cell: number, side: Side): HalfEdge | undefined;
  /** Every seam between two cells, once. */
  abstract seamRuns(): Iterable<SeamRun>;

  /** The sides that make up one border, by cell. A map that wraps keeps its outline. */
  abstract outline(border: BorderName): readonly HalfEdge[];
  abstract isOnOutline(cell: number, side: Side): boolean;
  /** The border that a side belongs to if it is on the outline or faces a masked cell. */
  abstract borderFacedBy(cell: number, side: Side): BorderName;

  readonly levels: number = 1;

  /** One level, as a flat grid. */
  get plan(): Grid {
    return this;
  }

  /** A mesh is one row. */
  get rowsPerLevel(): number {
    return this.plan.rows?.height ?? 1;
  }

  levelOf(_place: Point): number {
    return 0;
  }

  /** The place straight above or below. On level 0 it is also a place of the `plan`. */
  onLevel<Place extends Point>(place: Place, level: number): Place {
    return { ...place, y: place.y + (level - this.levelOf(place)) * this.rowsPerLevel };
  }

  /** What a rectangle of places has on each level that it reaches, as places of the `plan`. */
  byLevel(places: Rect): { level: number; part: Rect }[] {
    if (this.plan === this) return [{ level: 0, part: places }];
    return splitByLevel(places, this.rowsPerLevel);
  }

  /** For messages. */
  nameOf(place: Point): string {
    return placeOf(place);
  }

  has(feature: GridFeature): boolean {
    return !this.lacks.includes(feature);
  }

  /** Why a feature cannot be used here. Nothing if it can. */
  refusalOf(feature: GridFeature): string | undefined {
    return this.has(feature)
      ? undefined
      : `${GRID_FEATURES[feature]} is not possible on ${this.noun}`;
  }

  /** For the features that only a lattice can have. */
  requireLattice(): Lattice {
    if (this.lattice) return this.lattice;
    throw new InputError('This needs a map of four-sided cells in straight rows and columns.');
  }

  /** The same seam as seen from the cell across it. */
  across(near: CellSide): CellSide | undefined {
    const far = this.neighbour(this.indexOf(near), near.side);
    return far && { ...this.placeOf(far.cell), side: far.side };
  }

  /** By cell, the nearest first: its steps from the nearest of the `sources`, up to `most`. */
  stepsFrom(sources: readonly number[], most: number = Infinity): Map<number, number> {
    const steps = new Map(sources.map((cell) => [cell, 0]));
    for (const [cell, count] of steps) {
      for (const side of count < most ? this.cellType.sides : []) {
        const next = this.neighbour(cell, side)?.cell ?? cell;
        if (!steps.has(next)) steps.set(next, count + 1);
      }
    }
    return steps;
  }

  /** The sides of unmasked cells that have nothing across them, or only a masked cell. */
  openSides(mask?: Uint8Array): HalfEdge[] {
    return this.borders
      .flatMap((border) => this.borderSides(border, mask))
      .filter(({ cell, side }) => {
        const far = this.neighbour(cell, side);
        return !far || mask?.[far.cell];
      });
  }

  /** The one or two sides that meet at a seam. */
  sidesAt(seam: CellSide): CellSide[] {
    const far = this.across(seam);
    return far ? [seam, far] : [seam];
  }

  /** The sides that begin, clockwise, at the same corner as this one: one for each cell there. */
  sidesFromCorner({ x, y, side }: CellSide): CellSide[] {
    const { cellType } = this;
    const found = [{ x, y, side }];
    const isNew = (next?: CellSide): next is CellSide =>
      !!next && !found.some((it) => it.side === next.side && samePoint(it, next));
    const after = (near: CellSide): CellSide | undefined => {
      const far = this.across(near);
      return far && { ...far, side: cellType.nextSide(far.side, 1) };
    };
    const before = (near: CellSide): CellSide | undefined =>
      this.across({ ...near, side: cellType.nextSide(near.side, -1) });
    // The map's edge may stop the walk round the corner, so it goes both ways.
    for (const step of [after, before]) {
      for (let next = step(found[0]); isNew(next); next = step(next)) found.push(next);
    }
    return found;
  }

  /** The border that one side of a cell lies on, if any. Borders also run round masked cells. */
  borderAt(cell: number, side: Side, mask?: Uint8Array): BorderName | undefined {
    const isOuter = this.isOnOutline(cell, side) || mask?.[this.neighbour(cell, side)!.cell];
    return isOuter ? this.borderFacedBy(cell, side) : undefined;
  }

  /** The sides that cells turn to a border. */
  sidesFacing(border: BorderName): Side[] {
    return [...new Set(this.outline(border).map(({ side }) => side))];
  }

  /** All the sides of unmasked cells that lie on a border, by cell. */
  borderSides(border: BorderName, mask?: Uint8Array): readonly HalfEdge[] {
    if (!mask) return this.outline(border);
    const found = this.outline(border).filter(({ cell }) => !mask[cell]);
    const take = (cell: number, side: Side): void => {
      if (this.borderFacedBy(cell, side) === border && !this.isOnOutline(cell, side))
        found.push({ cell, side });
    };
    for (const { from, to, step = 1, offset, side, facing } of this.seamRuns()) {
      for (let cell = from; cell < to; cell += step) {
        if (mask[cell] === mask[cell + offset]) continue;
        if (mask[cell]) take(cell + offset, facing);
        else take(cell, side);
      }
    }
    return found.sort((a, b) => a.cell - b.cell);
  }
}
