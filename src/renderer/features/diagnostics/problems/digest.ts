import { allArt } from '../../../../core/art/art-store';
import { digestArt } from '../../../../core/diagnostics/tileset/art-digest';
import type { ArtDigest } from '../../../../core/diagnostics/tileset/art-digest';
import { convertArt } from '../../../../core/document/images';
import type { Tileset } from '../../../../core/document/model';
import { patch } from '../../../../core/document/patch';
import { updateLayers } from '../../../../core/edits/update';
import type { Raster } from '../../../../core/pixels/raster';

/** Leaves most of a frame to the pointer. */
const SLICE_MILLISECONDS = 6;

const looks = new WeakMap<Raster, ArtDigest>();

/** What the checks take. Each picture is read once, so a stroke costs one tile's worth. */
export async function digest(
  tileset: Tileset,
  signal: AbortSignal,
): Promise<Tileset<ArtDigest> | undefined> {
  let started = performance.now();
  for (const art of tileset.tiles.flatMap(allArt)) {
    if (looks.has(art)) continue;
    looks.set(art, digestArt(art));
    if (performance.now() - started < SLICE_MILLISECONDS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    started = performance.now();
  }
  const baseless = updateLayers(tileset, (map) => patch(map, { base: undefined }));
  return convertArt(baseless, (art) => looks.get(art)!);
}
