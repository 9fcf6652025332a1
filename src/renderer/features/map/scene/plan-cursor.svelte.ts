import type { Grid } from '../../../../core/grid/grid';
import type { Point } from '../../../../core/points';
import { rotated } from '../../../../core/polygons';
import type { KeyStops } from '../../../canvas/key-stops';
import type { SurfaceCursor } from '../../../canvas/surface-input.svelte';
import { raised } from '../../../scene/space';
import type { LevelView } from './level-view.svelte';

export interface CursorSetting {
  readonly levels: LevelView;
  stops(): KeyStops;
  /** What shows at a point of the frame, in the plan. */
  pointUnder(pixel: Point): Point | undefined;
  /** The height in the scene at which the cursor shows over a point of the plan. */
  heightAt(point: Point): number;
}

/**
 * The keyboard's cursor in 3D. It moves over the plan, and the cut or the modules give its level.
 * Under Build, which has no cut, it climbs by itself.
 */
export class PlanCursor implements SurfaceCursor {
  readonly takesDiagonals = false;
  private spot?: Point = $state.raw();

  constructor(private readonly setting: CursorSetting) {}

  get point(): Point | undefined {
    return this.spot && this.setting.stops().nearest(this.plan, this.spot);
  }

  private get plan(): Grid {
    return this.setting.levels.space.grid.plan;
  }

  show(pointer?: Point): void {
    const { width, height } = this.plan.geometry.extent;
    this.spot ??= (pointer && this.setting.pointUnder(pointer)) ?? { x: width / 2, y: height / 2 };
  }

  hide(): void {
    this.spot = undefined;
    this.setting.levels.buildAt(undefined);
  }

  /** Up is whichever way across the plan leads most nearly away from the camera. */
  moveBy(direction: Point): void {
    const [{ point }, { orbit }] = [this, this.setting.levels];
    if (!point) return;
    const { x, y } = rotated(direction, -90 * Math.round(orbit.angles.yaw / (Math.PI / 2)));
    const way = { x: Math.round(x), y: Math.round(y) };
    this.moveTo(this.setting.stops().next(this.plan, point, way));
  }

  climb(step: number): boolean {
    const [{ point }, { levels }] = [this, this.setting];
    if (levels.canCut) levels.climb(step);
    else if (levels.aimsAt !== 'blocks') return false;
    else if (!point) this.show(levels.pointer);
    else {
      levels.climbBlocks(step);
      this.moveTo(point);
    }
    return true;
  }

  moveTo(point: Point): void {
    this.spot = point;
    this.setting.levels.orbit.reveal(raised(point, this.setting.heightAt(point)));
  }
}
