import type { VoxelModel } from '../../../core/models/model';
import type { Voxel } from '../../../core/models/voxel-brush';
import { clamp } from '../../../core/numbers';
import type { Point } from '../../../core/points';
import type { SurfaceCursor } from '../../canvas/surface-input.svelte';
import type { Orbit } from '../../scene/orbit.svelte';
import type { VoxelEditor } from './voxel-editor.svelte';

/** The keyboard's cursor in the orbit view. It is on a voxel, even one that others hide. */
export class VoxelCursor implements SurfaceCursor {
  readonly takesDiagonals = false;
  isShown: boolean = $state(false);
  private place?: Point = $state.raw();

  constructor(
    private readonly editor: VoxelEditor,
    private readonly orbit: Orbit,
  ) {}

  /** In its slice. Tools go by `voxel`, since a point of the screen could be any of several. */
  get point(): Point | undefined {
    const { model } = this.editor;
    return this.isShown && model ? this.placeIn(model) : undefined;
  }

  get voxel(): Voxel | undefined {
    return this.point && { ...this.point, z: this.editor.slice };
  }

  show(): void {
    this.isShown = true;
  }

  hide(): void {
    this.isShown = false;
  }

  /** Up is away from the camera, along the nearest of the model's axes. */
  moveBy({ x, y }: Point): void {
    const turn = (Math.round(this.orbit.angles.yaw / (Math.PI / 2)) * Math.PI) / 2;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)].map(Math.round);
    const { point } = this;
    if (point) this.moveTo({ x: point.x + x * cos + y * sin, y: point.y + y * cos - x * sin });
  }

  moveTo(place: Point): void {
    this.place = place;
  }

  private placeIn({ width, height }: VoxelModel): Point {
    const { x, y } = this.place ?? { x: width >> 1, y: height >> 1 };
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }
}
