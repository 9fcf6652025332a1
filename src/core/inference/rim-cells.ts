/** Edges are compared a cell at a time, so that a big tile's match those of the tiles round it. */
import { drawnArt, drawnCellArt } from '../art/art';
import { rimOf } from '../art/edges/cell-rim';
import type { Tile, Tileset } from '../document/model';
import { footprintOn, isBig } from '../document/tiles/footprint';
import { footprintArtOf } from '../document/tiles/footprint-art';
import { projectionOf } from '../document/tiles/projection';
import type { ArtSetting } from '../document/tiles/projection';
import type { Side } from '../grid/cell-type';
import { CLEAR } from '../pixels/color';
import { blankRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { pointAt } from '../points';

export interface RimCell {
  readonly tileId: string;
  readonly art: Raster;
  /** The sides on which it is outermost, each with its place along that side of the tile, clockwise. */
  readonly stretches: readonly { readonly side: Side; readonly stretch: number }[];
}

export function rimCells(tileset: Tileset): RimCell[] {
  const projection = projectionOf(tileset);
  const { sides } = projection.cellType;
  return tileset.tiles.flatMap((tile): RimCell[] => {
    const [tileId, art] = [tile.id, drawnArt(tileset, tile, 0)];
    if (!art) return [];
    const isClear = tile.empty || (isBig(tile) && standsFree(tileset, tile, art));
    const seen = (cell: Raster): Raster =>
      isClear ? blankRaster(cell) : rimOf(projection).bared(cell);
    if (!isBig(tile)) {
      return [{ tileId, art: seen(art), stretches: sides.map((side) => ({ side, stretch: 0 })) }];
    }
    return sides.flatMap((side) =>
      footprintOn(tileset, tile)
        .outermostCells(side)
        .flatMap((cell, stretch) =>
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
export function spritesAmongTerrain(setting: ArtSetting, tiles: readonly Tile[]): string[] {
  const sprites = tiles.filter((it) => it.image && !it.empty && standsFree(setting, it, it.image));
  const opaque = tiles.filter((tile) => tile.image && isOpaque(setting, tile, tile.image));
  return sprites.some(isBig) && 2 * opaque.length >= tiles.length
    ? sprites.map(({ id }) => id)
    : [];
}

/**
 * A big tile that is clear along most of a side is drawn to stand over other tiles. The ground at
 * its foot must not tie it into the terrain, where it would leave a hole in the picture.
 */
function standsFree(setting: ArtSetting, tile: Tile, art: Raster): boolean {
  const whole = footprintArtOf(setting, tile);
  const rim = rimOf(projectionOf(setting));
  return whole.footprint.cellType.sides.some((side) => {
    const line = whole.footprint
      .outermostCells(side)
      .flatMap((cell) => (cell ? rim.line(art, side, 0, whole.cornerOf(cell)) : []));
    return 2 * line.filter((color) => color === CLEAR).length > line.length;
  });
}

function isOpaque(setting: ArtSetting, tile: Tile, art: Raster): boolean {
  const whole = footprintArtOf(setting, tile);
  return art.pixels.every((color, at) => color !== CLEAR || !whole.covers(pointAt(art, at)));
}
