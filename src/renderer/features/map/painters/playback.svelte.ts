import { frameAt } from '../../../../core/art/animation';
import type { Frames } from '../../../../core/art/animation';
import { variantFrames } from '../../../../core/art/art';
import type { Tileset } from '../../../../core/document/model';
import type { Variant } from '../../../../core/document/variants';
import type { Raster } from '../../../../core/pixels/raster';

/** No screen shows more. */
const SHORTEST_WAIT = 16;

/** By variant: the frames of those that move. */
export function framesByVariant(
  tileset: Tileset,
  variants: readonly Variant[],
): Map<number, Frames> {
  const moving = new Map(tileset.tiles.filter(({ frames }) => frames).map((it) => [it.id, it]));
  return new Map(
    variants.flatMap((variant, index) => {
      const tile = moving.get(variant.tileId);
      const frames = tile && variantFrames(tileset, tile, variant);
      return frames ? [[index, frames] as const] : [];
    }),
  );
}

/** Plays animated tiles. It wakes only when a frame ends. Make it while a component is set up. */
export class Playback {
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
