import { clamp } from '../../core/numbers';
import { ORIGIN } from '../../core/points';
import type { Point } from '../../core/points';
import type { KeyStops } from './key-stops';
import { offSheet, onSheet } from './level-points';
import type { SurfaceCursor } from './surface-input.svelte';
import type { Viewport } from './viewport.svelte';

/** The keyboard's cursor on a flat surface. */
export class KeyCursor implements SurfaceCursor {
  /** In the larger plane, so that it stays put when another part of an endless map is made. */
  private spot?: Point = $state.raw();

  constructor(
    private readonly viewport: Viewport,
    private readonly stops: () => KeyStops,
  ) {}

  get point(): Point | undefined {
    const { spot } = this;
    const { grid, origin = ORIGIN } = this.viewport.content;
    return spot && this.stops().nearest(grid, { x: spot.x - origin.x, y: spot.y - origin.y });
  }

  get takesDiagonals(): boolean {
    const { cellType, lattice } = this.viewport.content.grid;
    return !cellType.isSolid && !(lattice && cellType.fillsBox);
  }

  show(pointer: Point = this.viewport.middle): void {
    if (!this.spot) this.restAt(this.viewport.toGrid(pointer));
  }

  hide(): void {
    this.spot = undefined;
  }

  moveBy(direction: Point): void {
    const { point } = this;
    if (!point) return;
    const { grid } = this.viewport.content;
    const { level, inPlan } = offSheet(grid, point);
    this.moveTo(onSheet(grid, this.stops().next(grid.plan, inPlan, direction), level));
  }

  climb(levels: number): boolean {
    const [{ point }, { grid }] = [this, this.viewport.content];
    if (!point || grid.levels === 1) return false;
    const { level, inPlan } = offSheet(grid, point);
    this.moveTo(onSheet(grid, inPlan, clamp(level + levels, 0, grid.levels - 1)));
    return true;
  }

  moveTo(point: Point): void {
    this.restAt(point);
    this.viewport.revealPoint(point);
  }

  private restAt({ x, y }: Point): void {
    const { origin = ORIGIN } = this.viewport.content;
    this.spot = { x: origin.x + x, y: origin.y + y };
  }
}
