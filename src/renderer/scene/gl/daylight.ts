import { DirectionalLight, Group, HemisphereLight } from 'three';
import type { Vector } from '../../../core/models/model';
import { along, normalized } from '../../../core/models/space';
import type { Box3 } from '../../../core/models/space';
import { middleOf, radiusOf } from '../space';

/** From the south-west, so that the first view has a lit side, a shaded one, and shadows in sight. */
const TO_SUN: Vector = normalized([-0.72, 1, 0.58]);
const SHADOW_PIXELS = 2048;
/** In cells. */
const SOFTNESS = 0.035;

/** A warm sun and a cool sky, which together show a level surface in about its own colour. */
export class Daylight {
  readonly group = new Group();
  private readonly sun = new DirectionalLight('#fff1dc', 0.62 * Math.PI);

  constructor() {
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
    this.group.add(this.sun, this.sun.target);
    this.group.add(new HemisphereLight('#e2edff', '#b0a498', 0.66 * Math.PI));
  }

  cover(bounds: Box3): void {
    const { sun } = this;
    // Models may reach past their cells.
    const [middle, radius] = [middleOf(bounds), radiusOf(bounds) + 1];
    const pixel = (2 * radius) / SHADOW_PIXELS;
    sun.target.position.set(...middle);
    sun.position.set(...along(middle, TO_SUN, 2 * radius));
    const box = { left: -radius, right: radius, top: radius, bottom: -radius };
    Object.assign(sun.shadow.camera, box, { near: 0, far: 4 * radius }).updateProjectionMatrix();
    sun.shadow.radius = Math.min(4, Math.max(1.5, SOFTNESS / pixel));
    sun.shadow.normalBias = 1.5 * pixel * sun.shadow.radius;
    sun.shadow.bias = -0.5 / SHADOW_PIXELS;
  }

  dispose(): void {
    this.sun.dispose();
  }
}
