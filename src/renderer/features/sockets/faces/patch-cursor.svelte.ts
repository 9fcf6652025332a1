import type { Tile } from '../../../../core/document/model';
import type { SegmentPlace } from '../../../../core/document/tiles/segments';
import { isCap } from '../../../../core/grid/cube/cube-cell';
import { faceSide } from '../../../../core/grid/cube/face';
import { patchMiddle } from '../../../../core/grid/cube/face-regions';
import { normalOf } from '../../../../core/models/face-space';
import type { Point } from '../../../../core/points';
import type { SurfaceCursor } from '../../../canvas/surface-input.svelte';
import type { Orbit } from '../../../scene/orbit.svelte';
import type { FaceLayout } from './face-layout';
import { CubeNet } from './net';

/** In radians: how far from straight on a face is seen, so that the module still looks solid. */
const ASKEW = 0.4;

/** The keyboard's cursor on a whole cube. It moves as on the net, and the camera follows it. */
export class PatchCursor implements SurfaceCursor {
  readonly takesDiagonals = false;
  private place?: SegmentPlace = $state.raw();

  constructor(
    private readonly orbit: Orbit,
    private readonly shown: () => { tile: Tile; layout: FaceLayout },
  ) {}

  get point(): Point | undefined {
    if (!this.place) return undefined;
    const [{ tile, layout }, { side, index }] = [this.shown(), this.current(this.place)];
    return layout.toScreen(side, patchMiddle(faceSide(tile.edges[side]), index));
  }

  show(pointer: Point = this.orbit.middle): void {
    if (!this.place)
      this.restOn(this.shown().layout.placeAt(pointer) ?? { side: 'south', index: 0 });
  }

  hide(): void {
    this.place = undefined;
  }

  moveBy(direction: Point): void {
    if (this.place)
      this.restOn(new CubeNet(this.shown().tile).next(this.current(this.place), direction));
  }

  moveTo(point: Point): void {
    this.place = this.shown().layout.placeAt(point) ?? this.place;
  }

  /** The face may have fewer patches by now. */
  private current({ side, index }: SegmentPlace): SegmentPlace {
    return { side, index: Math.min(index, this.shown().tile.edges[side].length - 1) };
  }

  private restOn(place: SegmentPlace): void {
    const [x, y, z] = normalOf(place.side);
    const pitch = isCap(place.side) ? y * (Math.PI / 2 - 1.5 * ASKEW) : ASKEW;
    if (place.side !== this.place?.side)
      this.orbit.lookFrom({ yaw: Math.atan2(x, z) + ASKEW, pitch });
    this.place = place;
  }
}
