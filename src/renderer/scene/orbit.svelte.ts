import type { Vector } from '../../core/models/model';
import { along, between, cross, dot, normalized } from '../../core/models/space';
import type { Box3 } from '../../core/models/space';
import { clamp } from '../../core/numbers';
import { sameSize } from '../../core/points';
import type { Point, Size } from '../../core/points';
import type { SurfaceCamera } from '../canvas/surface-input.svelte';
import { boxCorners, middleOf, radiusOf } from './space';
import type { Ray } from './space';

/** In degrees, from the top of the frame to its foot. A long lens keeps walls nearly upright. */
export const FIELD_OF_VIEW = 28;
const SLOPE = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
/** In radians for each CSS pixel of a drag. */
const TURN_RATE = Math.PI / 384;
const STEEPEST = Math.PI / 2 - 0.001;
const ZOOM_STEP = 1.2;
const NEAREST = 1;
/** In radii of the scene. */
const FARTHEST = 16;
/** In CSS pixels. */
const MARGIN = 20;

/** In radians. A `yaw` of 0 looks from the south and a quarter turn from the east. `pitch` looks down. */
export interface OrbitAngles {
  readonly yaw: number;
  readonly pitch: number;
}

interface Focus {
  readonly target: Vector;
  readonly distance: number;
}

/** Where the camera is, and its own axes. */
export interface OrbitPose extends Focus {
  readonly eye: Vector;
  readonly right: Vector;
  readonly up: Vector;
  readonly forward: Vector;
}

export const THREE_QUARTERS: OrbitAngles = { yaw: Math.PI / 5, pitch: Math.PI / 5.5 };

/** A camera that turns round a point. Until the user moves it, it keeps the whole scene in sight. */
export class Orbit implements SurfaceCamera {
  /** In CSS pixels. */
  frame: Size = $state.raw({ width: 1, height: 1 });
  bounds: Box3 = $state.raw({ min: [0, 0, 0], max: [1, 1, 1] });
  /** Points to fit in place of the bounds' corners, where those are mostly air. */
  silhouette?: () => readonly Vector[] = $state.raw();
  /** In CSS pixels: how much of the frame's right side lies under controls. A fit keeps clear of it. */
  covered: number = $state(0);
  angles: OrbitAngles = $state.raw(THREE_QUARTERS);
  private moved?: Focus = $state.raw();
  /** Whether the user has panned or zoomed, and not just turned it or built in it. */
  private isChosen: boolean = false;

  readonly pose: OrbitPose = $derived.by(() => {
    const { yaw, pitch } = this.angles;
    const level = Math.cos(pitch);
    const forward: Vector = [-Math.sin(yaw) * level, -Math.sin(pitch), -Math.cos(yaw) * level];
    const right: Vector = [Math.cos(yaw), 0, -Math.sin(yaw)];
    const axes = { forward, right, up: cross(right, forward) };
    const focus = this.moved ?? this.fitted(axes);
    return { ...axes, ...focus, eye: along(focus.target, forward, -focus.distance) };
  });

  /** With the default `lowestPitch`, it can look from below. */
  constructor(private readonly lowestPitch: number = -STEEPEST) {}

  get middle(): Point {
    return { x: this.frame.width / 2, y: this.frame.height / 2 };
  }

  fit(): void {
    this.moved = undefined;
    this.isChosen = false;
  }

  /** A view that was only held is fitted again, or a narrower frame would cut the scene. */
  resize(frame: Size): void {
    if (sameSize(frame, this.frame)) return;
    this.frame = frame;
    if (!this.isChosen) this.fit();
  }

  /** Stays as it is, even if the scene then grows. */
  hold(): void {
    const { target, distance } = this.pose;
    this.moved ??= { target, distance };
  }

  lookFrom({ yaw, pitch }: OrbitAngles): void {
    this.angles = { yaw, pitch: clamp(pitch, this.lowestPitch, STEEPEST) };
  }

  turnBy(dx: number, dy: number): void {
    this.hold();
    const { yaw, pitch } = this.angles;
    this.lookFrom({ yaw: yaw - dx * TURN_RATE, pitch: pitch + dy * TURN_RATE });
  }

  panBy(dx: number, dy: number): void {
    const { target, distance, right, up } = this.pose;
    const step = distance / this.focalLength;
    this.moveTo(along(along(target, right, -dx * step), up, dy * step), distance);
  }

  /** Zooms one step in or out, keeping what is under `pivot` where it is. */
  zoomAt(pivot: Point, direction: 'in' | 'out'): void {
    const { target, distance, eye, forward } = this.pose;
    const wanted = direction === 'in' ? distance / ZOOM_STEP : distance * ZOOM_STEP;
    const next = clamp(wanted, NEAREST, Math.max(distance, FARTHEST * radiusOf(this.bounds)));
    const ray = this.rayThrough(pivot).direction;
    // Over the ground, so that the camera comes to turn round what it has zoomed in on.
    const toGround = (target[1] - eye[1]) / ray[1];
    const reach = toGround > 0 && toGround < 2 * distance ? toGround : distance / dot(ray, forward);
    this.moveTo(along(target, between(target, along(eye, ray, reach)), 1 - next / distance), next);
  }

  /** Brings a point to the middle, unless it is in sight already. */
  reveal(point: Vector): void {
    const { width, height } = this.frame;
    const at = this.project(point);
    if (at && Math.min(at.x, at.y, width - at.x, height - at.y) >= MARGIN) return;
    this.moveTo(point, this.pose.distance);
  }

  /** Through a point of the frame. Its direction is 1 long. */
  rayThrough({ x, y }: Point): Ray {
    const [{ eye, forward, right, up }, { middle, focalLength }] = [this.pose, this];
    const across = along(forward, right, (x - middle.x) / focalLength);
    return { origin: eye, direction: normalized(along(across, up, (middle.y - y) / focalLength)) };
  }

  /** Where a point shows in the frame, and how many CSS pixels a unit takes there. Nothing if it is behind. */
  project(point: Vector): (Point & { readonly scale: number }) | undefined {
    const [{ eye, forward, right, up }, { middle }] = [this.pose, this];
    const offset = between(eye, point);
    const scale = this.focalLength / dot(offset, forward);
    if (!(scale > 0 && scale < Infinity)) return undefined;
    const [x, y] = [middle.x + scale * dot(offset, right), middle.y - scale * dot(offset, up)];
    return { x, y, scale };
  }

  /** In CSS pixels. */
  get focalLength(): number {
    return this.frame.height / 2 / SLOPE;
  }

  /** The target keeps near the scene, so that it cannot be lost. */
  private moveTo(target: Vector, distance: number): void {
    const { min, max } = this.bounds;
    const slack = radiusOf(this.bounds) / 2;
    const [x, y, z] = target.map((it, axis) => clamp(it, min[axis] - slack, max[axis] + slack));
    this.moved = { target: [x, y, z], distance };
    this.isChosen = true;
  }

  private fitted({ forward, right, up }: Pick<OrbitPose, 'forward' | 'right' | 'up'>): Focus {
    const middle = middleOf(this.bounds);
    const points = this.silhouette?.() ?? boxCorners(this.bounds);
    const offsets = points.map((corner) => between(middle, corner));
    // Along one axis of the frame: where the eye is when the box touches both edges.
    const touching = (
      axis: Vector,
      length: number,
      covered = 0,
    ): { shift: number; distance: number } => {
      const [after, before] = [1, -1].map((sign) => {
        const room = length / 2 - MARGIN - (sign > 0 ? covered : 0);
        const slope = Math.max(length / 4, room) / this.focalLength;
        const reach = offsets.reduce(
          (most, it) => Math.max(most, sign * dot(it, axis) - slope * dot(it, forward)),
          -Infinity,
        );
        return { slope, reach };
      });
      const distance = (after.reach + before.reach) / (after.slope + before.slope);
      return { shift: after.reach - after.slope * distance, distance };
    };
    const across = touching(right, this.frame.width, this.covered);
    const down = touching(up, this.frame.height);
    return {
      target: along(along(middle, right, across.shift), up, down.shift),
      distance: Math.max(NEAREST, across.distance, down.distance),
    };
  }
}
