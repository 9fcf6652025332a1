/** Edges are compared a cell at a time, so that a big tile's match those of the tiles round it. */
import { drawnArt, drawnCellArt } from '../art/art';
import { edgeLine } from '../art/edge-profile';
import { isBig, outermostCells } from '../document/footprint';
import type { Tile, Tileset } from '../document/model';
import type { Side } from '../grid/cell-type';
import { SQUARE } from '../grid/square/square-cell';
import { CLEAR } from '../pixels/color';
import { blankRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';

export interface RimCell {
  readonly tileId: string;
  readonly art: Raster;
  /** The sides on which it is outermost, each with its place along that side of the tile, clockwise. */
  readonly stretches: readonly { readonly side: Side; readonly stretch: number }[];
}

export function rimCells(tileset: Tileset): RimCell[] {
  return tileset.tiles.flatMap((tile): RimCell[] => {
    const [tileId, art] = [tile.id, drawnArt(tileset, tile, 0)];
    if (!art) return [];
    const isClear = tile.empty || (isBig(tile) && standsFree(art));
    const seen = (cell: Raster): Raster => (isClear ? blankRaster(cell) : cell);
    if (!isBig(tile)) {
      return [
        { tileId, art: seen(art), stretches: SQUARE.sides.map((side) => ({ side, stretch: 0 })) },
      ];
    }
    return SQUARE.sides.flatMap((side) =>
      outermostCells(tile, side).flatMap((cell, stretch) =>
        cell
          ? {
              tileId,
              art: seen(drawnCellArt(tileset, tile, 0, cell)!),
              stretches: [{ side, stretch }],
            }
          : [],
      ),
    );
  });
}

/** The tiles that are mostly clear on a side, if big ones are among them and most tiles are opaque. */
export function spritesAmongTerrain(tiles: readonly Tile[]): string[] {
  const sprites = tiles.filter(({ image, empty }) => image && !empty && standsFree(image));
  const opaque = tiles.filter(({ image }) => image && !image.pixels.includes(CLEAR));
  return sprites.some(isBig) && 2 * opaque.length >= tiles.length
    ? sprites.map(({ id }) => id)
    : [];
}

/**
 * A big tile that is clear along most of a side is drawn to stand over other tiles. The ground at
 * its foot must not tie it into the terrain, where it would leave a hole in the picture.
 */
function standsFree(art: Raster): boolean {
  return SQUARE.sides.some((side) => {
    const line = edgeLine(art, side);
    return 2 * line.filter((color) => color === CLEAR).length > line.length;
  });
}
