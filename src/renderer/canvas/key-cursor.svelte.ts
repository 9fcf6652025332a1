import type { Point } from '../../core/points';
import type { KeyStops } from './key-stops';
import type { Viewport } from './viewport.svelte';

/** Stands in for the pointer while a surface is worked by keyboard. */
export class KeyCursor {
  private spot?: Point = $state.raw();

  constructor(
    private readonly viewport: Viewport,
    private readonly stops: () => KeyStops,
  ) {}

  /** Absent while it is hidden. */
  get point(): Point | undefined {
    return this.spot && this.stops().nearest(this.viewport.content.grid, this.spot);
  }

  /** Appears under the pointer if that is on the surface, and otherwise in the middle. */
  show(pointer: Point = this.viewport.middle): void {
    this.spot ??= this.viewport.toGrid(pointer);
  }

  hide(): void {
    this.spot = undefined;
  }

  moveBy(direction: Point): void {
    const { point } = this;
    if (point) this.moveTo(this.stops().next(this.viewport.content.grid, point, direction));
  }

  moveTo(point: Point): void {
    this.spot = point;
    this.viewport.revealPoint(point);
  }
}
