import { levelHeightOf } from '../../../../core/document/tiles/module-space';
import { hasCorners } from '../../../../core/edits/maps/build/builders';
import type { Grid } from '../../../../core/grid/grid';
import { clamp } from '../../../../core/numbers';
import type { Point, Size } from '../../../../core/points';
import type { Sight } from '../../../canvas/gesture';
import { Orbit } from '../../../scene/orbit.svelte';
import { webgl } from '../../../scene/webgl.svelte';
import type { Session } from '../../../session/session.svelte';
import type { MapCamera } from '../map-camera';
import { middleOfSpot } from './highlights';
import type { MapSpace, MapSpot } from './highlights';

/**
 * What a tool takes from a pointer in 3D: the cell that it hits, the cell in which one would stand
 * there, the cell in front of it, the very point, a point of the ground plan, or its own choice of block by the `Sight`.
 */
export type ToolTarget = 'cells' | 'footing' | 'front' | 'seams' | 'plan' | 'blocks';

/** A prism over a polygon of the plan, between two heights in levels, that a tool is about to fill. */
export interface Ghost {
  readonly polygon: readonly Point[];
  readonly bottom: number;
  readonly top: number;
  /** Whether it would be emptied instead, or is refused. */
  readonly erases?: boolean;
}

/** In radians. From lower down, floors could not be pointed at. */
const LOWEST_PITCH = 0.05;
const OUT_OF_SIGHT = { x: -1e6, y: -1e6, scale: 1 };

/** How a map of cubes is looked at. None of it is in the document. */
export class LevelView implements MapCamera {
  /** Whether the user has asked for the levels from above. */
  showsPlans: boolean = $state(false);
  /** Where the pointer is on the 3D view, in CSS pixels. */
  pointer?: Point = $state.raw();
  /** Of the pointer or the keyboard's cursor, also during a drag. */
  sight?: Sight = $state.raw();
  ghost?: Ghost = $state.raw();
  /** The highest level that shows anything. */
  highest: number = 0;
  readonly orbit = new Orbit(LOWEST_PITCH);
  private fittedTo?: string;
  private wantedCut?: number = $state();
  private wantedBlockLevel?: number = $state();

  private readonly levelHeight: number = $derived.by(() => levelHeightOf(this.session.tileset));
  private readonly grid: Grid = $derived.by(() => this.shownGrid());
  readonly space: MapSpace = $derived({ grid: this.grid, levelHeight: this.levelHeight });

  /** The level that tools work on, above which nothing shows. Without one, they take what they hit. */
  readonly cut?: number = $derived.by(() => {
    const { wantedCut } = this;
    return this.canCut && wantedCut !== undefined && wantedCut < this.grid.levels
      ? wantedCut
      : undefined;
  });

  /** The level at which the keyboard builds. Without one, it builds on top of a column. */
  readonly blockLevel?: number = $derived.by(() => {
    const { wantedBlockLevel: level, grid, session } = this;
    if (level === undefined || this.aimsAt !== 'blocks') return undefined;
    // Corners lie between levels, so there is one more of them.
    return clamp(level, 0, grid.levels - (hasCorners(session.rules.variants) ? 0 : 1));
  });

  constructor(
    private readonly session: Session,
    private readonly target: () => ToolTarget,
    private readonly shownGrid: () => Grid = () => session.grid,
  ) {}

  get aimsAt(): ToolTarget {
    return this.target();
  }

  get isIn3d(): boolean {
    return this.session.cellType.isSolid && !this.showsPlans && !webgl.isMissing;
  }

  get canCut(): boolean {
    return this.isIn3d && this.grid.levels > 1 && this.aimsAt !== 'blocks';
  }

  get frame(): Size {
    return this.orbit.frame;
  }

  /** Fits a map that is new, or of a new size. The camera stays through watching and back. */
  show(name: string): void {
    const shape = `${name} ${this.grid.cellCount} ${this.grid.levels}`;
    if (shape !== this.fittedTo) this.fit();
    this.fittedTo = shape;
  }

  cutAt(level?: number): void {
    this.wantedCut = level;
  }

  /** The first step down goes to the highest level that shows anything, past the empty sky. */
  climb(step: number): void {
    const { cut } = this;
    if (cut !== undefined) this.cutAt(clamp(cut + step, 0, this.grid.levels));
    else if (step < 0) this.cutAt(this.highest);
  }

  buildAt(level?: number): void {
    this.wantedBlockLevel = level;
  }

  /** The first step is from the block that would be added, which a full column lacks. */
  climbBlocks(step: number): void {
    const { blockLevel, ghost, grid } = this;
    this.buildAt((blockLevel ?? Math.ceil(ghost?.bottom ?? grid.levels)) + step);
  }

  fit(): void {
    this.orbit.fit();
  }

  hold(): void {
    this.orbit.hold();
  }

  zoom(direction: 'in' | 'out'): void {
    this.orbit.zoomAt(this.orbit.middle, direction);
  }

  /** It also cuts away what stands above the cell. */
  reveal(place: Point): void {
    const level = this.grid.levelOf(place);
    if (this.cut !== undefined || level < this.highest) this.cutAt(level);
    this.orbit.reveal(middleOfSpot(this.space, place));
  }

  /** With how many CSS pixels a cell takes there. */
  locate(spot: MapSpot): Point & { readonly scale: number } {
    return this.orbit.project(middleOfSpot(this.space, spot)) ?? OUT_OF_SIGHT;
  }
}
