/** Off squares, a file that names no `cell` may have art larger than its `tileSize`, which is then the cell. */
import { convertArt } from '../document/images';
import type { Tile, Tileset } from '../document/model';
import { isBig } from '../document/tiles/footprint';
import { cellTypeOf } from '../grid/grids';
import { LIMITS } from '../limits';
import { blankRaster, blit } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { sameSize } from '../points';
import type { Size } from '../points';

export function isOverhanging(tileset: Tileset<unknown>, tile: Tile<unknown>, art: Size): boolean {
  const { cell, tileSize } = tileset;
  if (cell || cellTypeOf(tileset).fillsBox || isBig(tile) || sameSize(art, tileSize)) return false;
  const sides = ['width', 'height'] as const;
  return sides.every((side) => art[side] >= tileSize[side] && art[side] <= LIMITS.tileSide);
}

/** The cell stays at the bottom left of the art, as in Tiled. */
export function framedIn<Art>(tileset: Tileset<Art>, room: Size): Tileset<Art> {
  const { width, height } = tileset.tileSize;
  return { ...tileset, tileSize: room, cell: { x: 0, y: room.height - height, width, height } };
}

/** Gives every tile as much room as the largest needs. */
export function withHeadroom(tileset: Tileset, room: Size): Tileset {
  const [across, up] = (['width', 'height'] as const).map((it) => room[it] - tileset.tileSize[it]);
  const padded = convertArt(tileset, (art, _index, _field, size): Raster => {
    const picture = blankRaster({ width: size.width + across, height: size.height + up });
    if (sameSize(art, picture)) return art;
    blit(picture, art, { x: 0, y: picture.height - art.height });
    return picture;
  });
  const tiles = padded.tiles.map((tile, index) => {
    const before = tileset.tiles[index].image;
    const drop = before ? tile.image!.height - before.height : up;
    const collision = tile.collision?.map((it) =>
      it.map((point) => ({ ...point, y: point.y + drop })),
    );
    return collision ? { ...tile, collision } : tile;
  });
  return framedIn({ ...padded, tiles }, room);
}
