/** Art is turned on the ground, which spoils whatever stands up from it. */
import type { Tile } from '../document/model';
import type { ArtSetting } from '../document/tiles/projection';
import { variantOrientations } from '../document/tiles/variants';
import { cellTypeOf } from '../grid/grids';
import { storedArt, storeOf } from './art';
import { artTurnsOf } from './art-turns';

/** Whether some variant shows art that overhangs its cells, turned so that up is no longer up. */
export function topplesArt(setting: ArtSetting, tile: Tile): boolean {
  return variantOrientations(cellTypeOf(setting), tile).some((orientation) => {
    const { key, turn } = storeOf(setting, tile, orientation);
    const [art, turns] = [storedArt(tile, key), artTurnsOf(setting, tile, key)];
    return art !== undefined && !turns.of(turn).isUpright && turns.overhangs(art);
  });
}
