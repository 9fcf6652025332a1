/**
 * Levels of one plan, each on top of the last. A place's `y` counts rows through all the levels,
 * from the bottom one, so areas, presets and stored rows are the same as on any other grid.
 */
import type { Point } from '../../points';
import type { Side } from '../cell-type';
import type { GridFeature } from '../features';
import { Grid } from '../grid';
import type { BorderName, HalfEdge, SeamRun } from '../grid';
import { CUBE, DOWN, isCap, UP } from './cube-cell';
import { LevelSheet } from './level-sheet';

const LACKS: readonly GridFeature[] = ['patterns', 'sideView', 'endless', 'plans', 'likeness'];

export class StackedGrid extends Grid {
  readonly cellType = CUBE;
  readonly borders: readonly BorderName[];
  readonly noun: string;
  readonly lacks: readonly GridFeature[];
  readonly facesOpposite: boolean;
  readonly rows = undefined;
  readonly lattice = undefined;
  readonly cellCount: number;
  readonly geometry: LevelSheet;
  private runs?: readonly SeamRun[];
  private readonly outlines: Record<BorderName, readonly HalfEdge[]> = {};

  constructor(
    private readonly base: Grid,
    override readonly levels: number,
  ) {
    super();
    this.borders = [...base.borders, UP, DOWN];
    this.noun = base.rows ? 'cubes' : `${base.noun} with levels`;
    this.lacks = [...new Set([...base.lacks, ...LACKS])];
    this.facesOpposite = base.facesOpposite;
    this.cellCount = base.cellCount * levels;
    this.geometry = new LevelSheet(this);
  }

  override get plan(): Grid {
    return this.base;
  }

  override levelOf({ y }: Point): number {
    return Math.floor(y / this.rowsPerLevel);
  }

  contains(place: Point): boolean {
    const level = this.levelOf(place);
    return level >= 0 && level < this.levels && this.base.contains(this.onLevel(place, 0));
  }

  indexOf({ x, y }: Point): number {
    return x + y * (this.base.rows?.width ?? this.base.cellCount);
  }

  placeOf(cell: number): Point {
    const { cellCount } = this.base;
    const { x, y } = this.base.placeOf(cell % cellCount);
    return { x, y: y + Math.floor(cell / cellCount) * this.rowsPerLevel };
  }

  override nameOf(place: Point): string {
    const [inPlan, level] = [this.onLevel(place, 0), this.levelOf(place)];
    return this.base.rows
      ? `(${inPlan.x}, ${inPlan.y}, ${level})`
      : `${this.base.nameOf(inPlan)} on level ${level}`;
  }

  neighbour(cell: number, side: Side): HalfEdge | undefined {
    const { cellCount } = this.base;
    if (isCap(side)) {
      const far = side === UP ? cell + cellCount : cell - cellCount;
      return far >= 0 && far < this.cellCount
        ? { cell: far, side: CUBE.opposite(side) }
        : undefined;
    }
    const inPlan = cell % cellCount;
    const far = this.base.neighbour(inPlan, side);
    return far && { cell: far.cell + cell - inPlan, side: far.side };
  }

  seamRuns(): readonly SeamRun[] {
    return (this.runs ??= [...this.runsByLevel()]);
  }

  private *runsByLevel(): Iterable<SeamRun> {
    const { cellCount } = this.base;
    const upper = this.cellCount - cellCount;
    for (const run of this.base.seamRuns()) {
      // A mesh's runs are single seams, which make one run up through the levels.
      if (run.to - run.from === 1) yield { ...run, to: upper + run.to, step: cellCount };
      else
        for (let first = 0; first <= upper; first += cellCount)
          yield { ...run, from: first + run.from, to: first + run.to };
    }
    if (upper > 0) yield { from: 0, to: upper, offset: cellCount, side: UP, facing: DOWN };
  }

  outline(border: BorderName): readonly HalfEdge[] {
    return (this.outlines[border] ??= this.outlineAnew(border));
  }

  private outlineAnew(border: BorderName): HalfEdge[] {
    const { cellCount } = this.base;
    if (isCap(border)) {
      const first = border === UP ? this.cellCount - cellCount : 0;
      return Array.from({ length: cellCount }, (_, at) => ({ cell: first + at, side: border }));
    }
    return Array.from({ length: this.levels }, (_, level) =>
      this.base.outline(border).map(({ cell, side }) => ({ cell: cell + level * cellCount, side })),
    ).flat();
  }

  isOnOutline(cell: number, side: Side): boolean {
    if (isCap(side)) return !this.neighbour(cell, side);
    return this.base.isOnOutline(cell % this.base.cellCount, side);
  }

  borderFacedBy(cell: number, side: Side): BorderName {
    return isCap(side) ? side : this.base.borderFacedBy(cell % this.base.cellCount, side);
  }
}
