import { createContext } from 'svelte';
import type { ModuleSetting } from '../../../core/document/tiles/module-space';
import { Viewport } from '../../canvas/viewport.svelte';
import { Orbit } from '../../scene/orbit.svelte';
import { webgl } from '../../scene/webgl.svelte';
import type { Session } from '../../session/session.svelte';

/** How the selected module is looked at. The camera stays put from one mode to the next. */
export class ModuleView {
  readonly orbit = new Orbit();
  readonly sliceView = new Viewport();
  readonly netView = new Viewport();
  private readonly wantsFlat = $state({ voxels: false, faces: false });

  private readonly tiles: ModuleSetting['tiles'] = $derived.by(() => this.session.tileset.tiles);
  private readonly sockets: ModuleSetting['sockets'] = $derived.by(
    () => this.session.tileset.sockets,
  );
  private readonly cell: ModuleSetting['modelCell'] = $derived.by(
    () => this.session.tileset.modelCell,
  );
  /** The same object through an edit of a map, so that the module is not drawn again for that. */
  readonly setting: ModuleSetting = $derived({
    tiles: this.tiles,
    sockets: this.sockets,
    modelCell: this.cell,
  });

  constructor(private readonly session: Session) {}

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
    return this.session.panes.tileMode === 'draw' ? 'voxels' : 'faces';
  }

  fit(): void {
    for (const camera of [this.orbit, this.sliceView, this.netView]) camera.fit();
  }
}

export const [useModuleView, provideModuleView] = createContext<ModuleView>();
