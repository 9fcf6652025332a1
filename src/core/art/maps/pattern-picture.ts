import type { ArtSetting } from '../../document/tiles/projection';
import type { Raster } from '../../pixels/raster';
import { Composition } from './compose';

/** A pattern or a window as it would lie on a map, from the art of its cells by rows. */
export function composePattern(
  setting: ArtSetting,
  arts: readonly (Raster | undefined)[],
): Composition {
  const n = Math.sqrt(arts.length);
  const composition = new Composition(setting, { grid: setting.grid, width: n, height: n });
  composition.lay((cell) => arts[cell]);
  return composition;
}
