import { frameAt } from '../../../../core/art/animation';
import type { Frames } from '../../../../core/art/animation';
import type { Raster } from '../../../../core/pixels/raster';

/** No screen shows more. */
const SHORTEST_WAIT = 16;

/** Plays animated tiles. It wakes only when a frame ends. Make it while a component is set up. */
export class TileAnimator {
  private time: number = $state(0);

  constructor(private readonly playing: () => ReadonlyMap<number, Frames>) {
    $effect(() => {
      const waits = Array.from(playing().values(), (frames) => frameAt(frames, this.time).left);
      if (waits.length === 0) return;
      const wait = Math.max(SHORTEST_WAIT, Math.min(...waits));
      const timer = setTimeout(() => (this.time += wait), wait);
      return () => clearTimeout(timer);
    });
  }

  /** `arts` is by variant. */
  shown(arts: readonly (Raster | undefined)[]): readonly (Raster | undefined)[] {
    const playing = this.playing();
    if (playing.size === 0) return arts;
    return arts.map((art, index) =>
      playing.has(index) ? frameAt(playing.get(index)!, this.time).image : art,
    );
  }
}
