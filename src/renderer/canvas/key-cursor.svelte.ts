import { clamped } from '../../core/points';
import type { Point } from '../../core/points';
import { floorPoint } from './painter';
import type { Viewport } from './viewport.svelte';

/** The cell that stands in for the pointer while a surface is worked by keyboard. */
export class KeyCursor {
  private cell?: Point = $state.raw();

  constructor(private readonly viewport: Viewport) {}

  /** The middle of its cell. Absent while it is hidden. */
  get point(): Point | undefined {
    const cell = this.cell && this.inGrid(this.cell);
    return cell && { x: cell.x + 0.5, y: cell.y + 0.5 };
  }

  /** Appears under the pointer if that is on the surface, and otherwise in the middle. */
  show(pointer: Point = this.viewport.middle): void {
    this.cell ??= this.inGrid(floorPoint(this.viewport.toGrid(pointer)));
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
    return clamped(this.viewport.content.grid, cell);
  }
}
