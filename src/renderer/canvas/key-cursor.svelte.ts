import type { Geometry } from '../../core/grid/geometry';
import type { Point } from '../../core/points';
import type { Viewport } from './viewport.svelte';

/** The cell that stands in for the pointer while a surface is worked by keyboard. */
export class KeyCursor {
  private cell?: Point = $state.raw();

  constructor(private readonly viewport: Viewport) {}

  /** The middle of its cell. Absent while it is hidden. */
  get point(): Point | undefined {
    return this.cell && this.geometry.centre(this.inGrid(this.cell));
  }

  /** Appears under the pointer if that is on the surface, and otherwise in the middle. */
  show(pointer: Point = this.viewport.middle): void {
    this.cell ??= this.geometry.nearestCell(this.viewport.toGrid(pointer));
  }

  hide(): void {
    this.cell = undefined;
  }

  moveBy(step: Point): void {
    if (!this.cell) return;
    this.cell = this.inGrid({ x: this.cell.x + step.x, y: this.cell.y + step.y });
    this.viewport.reveal(this.cell);
  }

  private inGrid(cell: Point): Point {
    return this.geometry.nearestCell(this.geometry.centre(cell));
  }

  private get geometry(): Geometry {
    return this.viewport.content.grid.geometry;
  }
}
