import { createContext } from 'svelte';
import { Viewport } from '../../canvas/viewport.svelte';
import { Orbit } from '../../scene/orbit.svelte';
import { webgl } from '../../scene/webgl.svelte';
import type { PaneState } from '../../session/panes.svelte';

/** How the selected module is looked at. The camera stays put from one mode to the next. */
export class ModuleView {
  readonly orbit = new Orbit();
  readonly sliceView = new Viewport();
  readonly netView = new Viewport();
  private readonly wantsFlat = $state({ voxels: false, faces: false });

  constructor(private readonly panes: PaneState) {}

  /** Voxels are then shown a slice at a time, and faces unfolded. Neither needs WebGL. */
  get isFlat(): boolean {
    return webgl.isMissing || this.wantsFlat[this.subject];
  }

  set isFlat(isFlat: boolean) {
    this.wantsFlat[this.subject] = isFlat;
  }

  get isBelow(): boolean {
    return this.orbit.angles.pitch < 0;
  }

  set isBelow(isBelow: boolean) {
    const { yaw, pitch } = this.orbit.angles;
    this.orbit.lookFrom({ yaw, pitch: (isBelow ? -1 : 1) * Math.max(0.5, Math.abs(pitch)) });
  }

  get subject(): 'voxels' | 'faces' {
    return this.panes.tileMode === 'draw' ? 'voxels' : 'faces';
  }

  fit(): void {
    for (const camera of [this.orbit, this.sliceView, this.netView]) camera.fit();
  }
}

export const [useModuleView, provideModuleView] = createContext<ModuleView>();
