/** Finds the variants of one of our tilesets that the tiles of a Tiled map stand for. */
import { artByName } from '../../art/art';
import { mapById } from '../../collections';
import type { LevelCell } from '../../document/game-data';
import { orientationOf } from '../../document/game/game-turns';
import type { Tile, Tileset } from '../../document/model';
import { parseVariantName, Variants } from '../../document/tiles/variants';
import type { Orientation } from '../../grid/cell-type';
import { orientRaster, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { RasterMap } from '../../pixels/raster-caches';
import { sameSize } from '../../points';
import { ArtFrame } from './art-frame';
import type { Piece } from './levels';
import type { ImportedTile } from './model';

export class VariantFinder {
  private readonly variants: Variants;
  private readonly tiles: Map<string, Tile>;
  private readonly byArt = new RasterMap<string>();
  private readonly frame?: ArtFrame;

  /** `box` is the cell of the levels, as it is laid. */
  constructor(
    private readonly tileset: Tileset,
    box: LevelCell,
  ) {
    this.variants = new Variants(tileset);
    this.tiles = mapById(tileset.tiles);
    this.frame = ArtFrame.of(tileset, box);
    const { names } = this.variants;
    artByName(tileset, names).forEach((art, at) => this.byArt.getOrInsert(art!, names[at]));
  }

  /** Names come before art, since tiles that look alike may differ in their sockets. */
  find(piece: Piece): string | undefined {
    const { tileset, tile, cellType } = piece;
    const orientation = orientationOf(cellType, piece.orientation);
    const byArt = (): string | undefined => this.byArt.get(this.artOf(tile, piece.orientation));
    if (orientation === undefined) return byArt();
    const namesake = this.variants.find(tile.name, orientation)?.name;
    const image = this.tiles.get(tile.name)?.image;
    // A tile that was imported and then repainted has only its name left.
    const isSameSet = tileset.name === this.tileset.name;
    return (
      (image && sameRaster(image, this.artOf(tile, 0)) ? namesake : undefined) ??
      this.exported(tile, orientation) ??
      byArt() ??
      (isSameSet ? namesake : undefined)
    );
  }

  private artOf(tile: ImportedTile, orientation: Orientation): Raster {
    return this.frame?.framed({ tile, orientation }).image ?? orientRaster(tile.image, orientation);
  }

  private exported(tile: ImportedTile, orientation: Orientation): string | undefined {
    // Sets that have nothing in common may still share names such as "tile 3".
    if (!tile.variant || !sameSize(tile.image, this.tileset.tileSize)) return undefined;
    const { cellType } = this.variants;
    const { tileId, orientation: shown = 0, offset } = parseVariantName(tile.variant);
    if (!cellType.orientations.includes(shown)) return undefined;
    const part = offset && this.variants.find(tileId, shown, offset);
    if (offset) return part && this.variants.turned(part, orientation)?.name;
    return this.variants.find(tileId, cellType.compose(shown, orientation))?.name;
  }
}
